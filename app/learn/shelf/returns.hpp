// Students' result files, each put on the shelf with the lesson that it answers.
#pragma once

#include "app/canvas/preferences.hpp"
#include "app/learn/lesson_file.hpp"

namespace hitlab {

/// The id under which the shelf keeps a result.
std::string result_id(const ReturnedResult& result);

struct ShelvedResults {
    std::string key{};          ///< Of the lesson that most of them are for.
    std::vector<Text> notes{};  ///< About the files that have not been added to that lesson.
};

/// A lesson among the files is shelved as an edition. So is one that has been opened on this
/// device, if a result needs it. Throws FileError if no result has a lesson to go to.
ShelvedResults shelve_results(Profile& profile, std::span<const std::filesystem::path> files);

}  // namespace hitlab
