#include "app/session/storage/record_merging.hpp"

#include <algorithm>

namespace hitlab {
namespace {

bool holds(const std::vector<KeptLesson>& lessons, const KeptLesson& lesson) {
    return std::ranges::find(lessons, lesson.id, &KeptLesson::id) != lessons.end();
}

/// `attempt`, with whatever `other` has that it lacks.
Attempt with_both(const Attempt& attempt, const Attempt& other, const std::string& heading) {
    const std::string& source = attempt.source.str();
    if (other.source.str().starts_with(source)) return other;
    if (source.starts_with(other.source.str())) return attempt;
    return {with_commented(source, heading, other.source.str()), attempt.function};
}

std::string key_of(const std::string& item) { return item; }
const std::string& key_of(const FirstAnswers::value_type& item) { return item.first; }

/// For a set, or a map whose values never change.
template <class Items>
void apply_changes(Items& stored, const Items& before, const Items& now) {
    for (const auto& item : before) {
        if (!now.contains(key_of(item))) stored.erase(key_of(item));
    }
    for (const auto& item : now) {
        if (!before.contains(key_of(item))) stored.insert(item);
    }
}

template <class Items>
void apply_changes_by_lesson(std::map<std::string, Items>& stored,
                             const std::map<std::string, Items>& before,
                             const std::map<std::string, Items>& now) {
    for (const auto& [lesson, items] : before) {
        if (!now.contains(lesson)) stored.erase(lesson);
    }
    for (const auto& [lesson, items] : now) {
        const auto earlier = before.find(lesson);
        if (earlier == before.end()) {
            apply_changes(stored[lesson], {}, items);
        } else if (earlier->second != items) {
            apply_changes(stored[lesson], earlier->second, items);
        }
    }
}

void apply_code_changes(CodeByKey& stored, const CodeByKey& before, const CodeByKey& now,
                        const Translator& words) {
    for (const auto& [key, attempt] : before) {
        if (!now.contains(key)) stored.erase(key);
    }
    for (const auto& [key, attempt] : now) {
        const auto earlier = before.find(key);
        if (earlier != before.end() && earlier->second == attempt) continue;
        const auto theirs = stored.find(key);
        const bool both_changed = theirs != stored.end() &&
                                  (earlier == before.end() || theirs->second != earlier->second);
        stored[key] =
            both_changed ? with_both(attempt, theirs->second, words(tr("What another window had:")))
                         : attempt;
    }
}

}  // namespace

StudyRecord with_changes(StudyRecord stored, const StudyRecord& before, const StudyRecord& now,
                         const Translator& words) {
    if (now.student != before.student) stored.student = now.student;
    if (now.lessons != before.lessons) {
        std::erase_if(stored.lessons, [&](const KeptLesson& lesson) {
            return holds(before.lessons, lesson) || holds(now.lessons, lesson);
        });
        stored.lessons.insert(stored.lessons.begin(), now.lessons.begin(), now.lessons.end());
    }
    apply_changes_by_lesson(stored.done, before.done, now.done);
    apply_changes_by_lesson(stored.answers, before.answers, now.answers);
    apply_changes(stored.read, before.read, now.read);
    apply_changes(stored.moved, before.moved, now.moved);
    apply_code_changes(stored.code, before.code, now.code, words);
    return stored;
}

StudyRecord with_imported(StudyRecord own, const StudyRecord& imported, const Translator& words) {
    if (own.student.empty()) own.student = imported.student;
    for (const KeptLesson& lesson : imported.lessons) {
        if (!holds(own.lessons, lesson)) own.lessons.push_back(lesson);
    }
    apply_changes_by_lesson(own.done, {}, imported.done);
    apply_changes_by_lesson(own.answers, {}, imported.answers);
    apply_changes(own.read, {}, imported.read);
    for (const auto& [key, attempt] : imported.code) {
        Attempt& kept = own.code.emplace(key, attempt).first->second;
        kept = with_both(attempt, kept, words(tr("What this device had:")));
    }
    return own;
}

}  // namespace hitlab
