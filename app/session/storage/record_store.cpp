#include "app/session/storage/record_store.hpp"

#include "app/session/storage/record_merging.hpp"
#include "app/session/storage/study_record_json.hpp"

namespace hitlab {

void RecordStore::exchange(StudyRecord& record, const Translator& words) {
    const auto is_current = [&](const Part& part) {
        return part.stamp == storage_.stamp(part.name);
    };
    const bool has_changes = record != base_ || (!answers_.text && record != StudyRecord{});
    if (!has_changes && is_current(progress_) && is_current(answers_)) return;

    const auto lock = has_changes ? storage_.lock() : nullptr;
    read_if_changed(progress_, [&](const Json& root) { stored_.done = read_progress(root); });
    read_if_changed(answers_, [&](const Json& root) {
        StudyRecord read = read_study_record(root);
        read.done = stored_.done;
        stored_ = std::move(read);
    });
    record = with_changes(stored_, base_, record, words);
    base_ = stored_;
    const bool has_gone =
        (!answers_.text && record != StudyRecord{}) || (!progress_.text && !record.done.empty());
    if (record == stored_ && !has_gone) return;

    // The answers and the code matter most, so they go first.
    StudyRecord with_answers = record;
    with_answers.done = stored_.done;
    if (with_answers != stored_ || !answers_.text) write(answers_, study_record_json(record));
    base_ = stored_ = std::move(with_answers);
    if (record.done != stored_.done || (!progress_.text && !record.done.empty()))
        write(progress_, progress_json(record.done));
    base_ = stored_ = record;
}

/// A text that is damaged or has gone takes nothing out of this window's record.
void RecordStore::read_if_changed(Part& part, const std::function<void(const Json&)>& read) {
    const std::int64_t stamp = storage_.stamp(part.name);
    std::optional<std::string> text = storage_.read(part.name);
    if (text && text != part.text) {
        if (const auto warning =
                read_or_set_aside(storage_, {part.name, part.format, *text}, read)) {
            warning_ = warning_ ? tr("{0} {1}", *warning_, *warning) : warning;
            text.reset();
        }
    }
    part.text = std::move(text);
    part.stamp = stamp;
}

void RecordStore::write(Part& part, std::string text) {
    storage_.write(part.name, text);
    part.text = std::move(text);
    part.stamp = storage_.stamp(part.name);
}

}  // namespace hitlab
