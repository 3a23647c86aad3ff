#include "app/learn/shelf/shelving.hpp"

#include <chrono>
#include <random>

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/kinds/files/lesson_draft_json.hpp"
#include "app/learn/digest.hpp"
#include "app/learn/form/draft_lesson.hpp"
#include "app/learn/form/drafting.hpp"

namespace hitlab {
namespace {

std::string own_lesson_id(std::string_view seed) { return "own-" + digest_of(seed); }

std::optional<std::string> find_shelved(const Shelf& shelf,
                                        const std::function<bool(const ShelvedLesson&)>& fits) {
    for (const auto& [key, lesson] : shelf) {
        if (fits(*lesson)) return key;
    }
    return std::nullopt;
}

/// Two drafts may differ only in how they came to the form.
bool give_same_lesson(const LessonDraft& a, const LessonDraft& b) {
    try {
        return a == b || lesson_file_text(a) == lesson_file_text(b);
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

/// The time in milliseconds, and random digits for two windows that ask at once.
std::string new_shelf_key(const Shelf& shelf) {
    using namespace std::chrono;
    auto time = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
    if (!shelf.empty())
        time = std::max<decltype(time)>(
            time, std::strtoll(shelf.rbegin()->first.substr(0, 12).c_str(), nullptr, 16) + 1);
    return fmt::format("{:012x}{:08x}", time, std::random_device()());
}

SharedShelved shelved_at(const Shelf& shelf, const std::string& key) {
    const auto found = shelf.find(key);
    if (found != shelf.end()) return found->second;
    return std::make_shared<const ShelvedLesson>(
        ShelvedLesson{.draft = {.id = own_lesson_id(key)}});
}

void change_shelved(Shelf& shelf, const std::string& key,
                    const std::function<void(ShelvedLesson&)>& change) {
    const SharedShelved before = shelved_at(shelf, key);
    ShelvedLesson lesson = *before;
    change(lesson);
    if (lesson != *before) shelf[key] = std::make_shared<const ShelvedLesson>(std::move(lesson));
}

Text shelf_title(const LessonDraft& draft) {
    return trimmed(draft.title).empty() ? tr("Untitled lesson") : Text(printable(draft.title));
}

std::string file_stem(const std::string& title) {
    constexpr std::size_t max_characters = 60;
    const std::string plain = printable(title);
    const std::vector<std::string_view> words = split(plain, "/\\:*?\"<>|., ");
    const std::string whole = joined(std::vector<std::string>(words.begin(), words.end()), "-");
    std::string stem;
    for (const char32_t c : characters_of(whole).substr(0, max_characters)) append_utf8(stem, c);
    return stem.empty() ? "hitlab" : stem;
}

void add_step(ShelvedLesson& lesson, DraftStep step) {
    const auto is_taken = [&](const std::string& id) {
        return std::ranges::count(lesson.draft.steps, id, &DraftStep::id) > 0 ||
               std::ranges::any_of(lesson.editions, [&](const auto& entry) {
                   return entry.second.source.str().find('"' + id + '"') != std::string::npos;
               });
    };
    std::size_t number = lesson.draft.steps.size();
    do {
        step.id = "s" + std::to_string(++number);
    } while (is_taken(step.id));
    lesson.draft.steps.push_back(std::move(step));
}

void add_edition(ShelvedLesson& lesson, const std::string& edition, const SharedText& source) {
    int last = 0;
    for (const auto& [id, earlier] : lesson.editions) last = std::max(last, earlier.number);
    lesson.editions.try_emplace(edition, Edition{last + 1, source});
    if (lesson.graded_edition.empty()) lesson.graded_edition = edition;
}

bool is_draft_of(const LessonDraft& draft, const Lesson& lesson, const Translator& words) {
    LessonDraft own = draft_of(lesson, words.language());
    own.id = draft.id;
    return give_same_lesson(own, draft);
}

std::multimap<int, std::string> editions_by_number(const ShelvedLesson& lesson) {
    std::multimap<int, std::string> ids;
    for (const auto& [id, edition] : lesson.editions) ids.emplace(edition.number, id);
    return ids;
}

bool is_earlier_edition(const ShelvedLesson& lesson, const std::string& edition) {
    const auto found = lesson.editions.find(edition);
    return found != lesson.editions.end() &&
           std::ranges::any_of(lesson.editions, [&](const auto& entry) {
               return entry.second.number > found->second.number;
           });
}

std::optional<std::string> find_on_shelf(const Shelf& shelf, const LessonIdentity& wanted) {
    if (auto key = find_shelved(shelf, [&](const ShelvedLesson& lesson) {
            return lesson.editions.contains(wanted.edition);
        }))
        return key;
    return find_shelved(shelf, [&](const ShelvedLesson& lesson) {
        if (!is_name_of_file_or_link(wanted.id)) return lesson.draft.id == wanted.id;
        return is_name_of_file_or_link(lesson.draft.id) && lesson.draft.title == wanted.title;
    });
}

std::string shelve_copy(Shelf& shelf, LessonDraft draft, std::string_view seed,
                        const Translator& words) {
    draft.id = own_lesson_id(seed);
    if (auto key = find_on_shelf(shelf, {draft.id})) return *key;
    draft.title = words(tr("{0} (copy)", shelf_title(draft)));
    std::string key = new_shelf_key(shelf);
    change_shelved(shelf, key, [&](ShelvedLesson& copy) { copy.draft = std::move(draft); });
    return key;
}

std::string shelve(Shelf& shelf, const ShelvedLesson& lesson, const Translator& words) {
    const std::optional<std::string> known =
        find_on_shelf(shelf, {lesson.draft.id, lesson.draft.title});
    std::string key = known.value_or(new_shelf_key(shelf));
    change_shelved(shelf, key, [&](ShelvedLesson& kept) {
        if (!known) kept = lesson;
        if (kept.draft.id.empty()) kept.draft.id = own_lesson_id(key);
        for (const auto& [id, edition] : lesson.editions) add_edition(kept, id, edition.source);
        kept.results.insert(lesson.results.begin(), lesson.results.end());
        kept.counted.insert(lesson.counted.begin(), lesson.counted.end());
    });
    if (known && shelf.at(key)->draft != lesson.draft)
        shelve_copy(shelf, lesson.draft, lesson_draft_json(lesson.draft), words);
    return key;
}

std::string shelve_edition(Shelf& shelf, const Lesson& lesson, const Translator& words) {
    const std::optional<std::string> known =
        find_on_shelf(shelf, {lesson.id, lesson.title.in(words), lesson.edition});
    std::string key = known.value_or(new_shelf_key(shelf));
    change_shelved(shelf, key, [&](ShelvedLesson& kept) {
        if (!known) kept.draft = draft_of(lesson, words.language());
        add_edition(kept, lesson.edition, lesson.source);
    });
    return key;
}

std::string shelve_for_editing(Shelf& shelf, const Lesson& lesson, const Translator& words) {
    std::string key = shelve_edition(shelf, lesson, words);
    const SharedShelved before = shelf.at(key);
    if (is_draft_of(before->draft, lesson, words)) return key;
    LessonDraft draft = draft_of(lesson, words.language());
    if (is_earlier_edition(*before, lesson.edition))
        return shelve_copy(shelf, draft, lesson.edition, words);
    draft.id = before->draft.id;
    shelve_copy(shelf, before->draft, lesson_draft_json(before->draft), words);
    change_shelved(shelf, key, [&](ShelvedLesson& kept) { kept.draft = std::move(draft); });
    return key;
}

}  // namespace hitlab
