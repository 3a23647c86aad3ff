// Keeps a student's record and the stored one the same, however many windows are open.
#pragma once

#include "app/base/translator.hpp"
#include "app/canvas/study_record.hpp"
#include "app/session/storage/storage.hpp"

namespace hitlab {

class RecordStore {
public:
    explicit RecordStore(Storage& storage) : storage_(storage) {}

    /// Stores what has changed in `record`, and brings into it what other windows have stored. It
    /// is cheap when nothing has changed. Throws FileError, and then the next call tries again.
    void exchange(StudyRecord& record, const Translator& words);

    /// Says that something stored was damaged.
    std::optional<Text> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    /// One of the record's two stored texts.
    struct Part {
        std::string name;
        std::string_view format;
        std::optional<std::string> text{};  ///< As it was last read or written.
        std::optional<std::int64_t> stamp{};
    };

    void read_if_changed(Part& part, const std::function<void(const Json&)>& read);
    void write(Part& part, std::string text);

    Storage& storage_;
    Part progress_{"progress.json", "hitlab-progress"};
    Part answers_{"answers.json", "hitlab-answers"};
    StudyRecord stored_;  ///< What those texts hold.
    StudyRecord base_;    ///< The version that this window's changes were made to.
    std::optional<Text> warning_;
};

}  // namespace hitlab
