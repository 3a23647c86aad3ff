// What a student hands in: the answers, and no grades.
#pragma once

#include <filesystem>
#include "app/io/source.hpp"
#include "app/learn/fingerprint.hpp"

namespace hitlab {

/// All empty for a question whose answer was looked at first.
struct HandedAnswer {
    std::optional<double> given{};
    std::string screen{};  ///< For a goal, as JSON.
    std::optional<Attempt> code{};
    bool operator==(const HandedAnswer&) const = default;
};

struct StudentResult {
    std::string lesson{};  ///< Its id.
    std::string title{};
    std::string edition{};
    std::string name{};
    std::map<std::string, HandedAnswer> answers{};  ///< By the id of the step.
    /// All that were set, answered or not. A result from release 0.2 lists none.
    std::vector<AskedQuestion> questions{};
};

std::vector<AskedQuestion> questions_of(const Lesson& lesson);

/// Each question also has its shown_digest(), which is slower to make.
std::vector<AskedQuestion> questions_to_hand_in(const Lesson& lesson);

std::string result_json(const StudentResult& result);

/// Each throws FileError.
StudentResult parse_result(const Source& source);
Source read_result_file(const std::filesystem::path& path);

bool looks_like_result(const std::filesystem::path& path);

}  // namespace hitlab
