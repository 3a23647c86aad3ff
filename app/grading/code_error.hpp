// Why a student's code gave no answer.
#pragma once

#include <exception>
#include <string>
#include <vector>

#include "app/base/text.hpp"

namespace hitlab {

struct CodeError : std::exception {
    explicit CodeError(Text why, int at = 0) : cause(std::move(why)), line(at) {}

    Text cause;
    int line;  ///< 0 if no line is to blame.
    Text hint{};
    std::vector<std::string> rivals{};  ///< The functions to choose from, if that is the trouble.
    bool is_limit = false;
    bool is_in_answer = false;  ///< The code ran, and `line` is where its function starts.

    /// "line 3: …"
    [[nodiscard]] Text message() const {
        return line > 0 ? tr("{0}: {1}", tr("line {0}", line), cause) : cause;
    }
};

}  // namespace hitlab
