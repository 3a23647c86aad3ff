// A student's source, with the function in it that answers a task.
#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>
#include "app/base/text.hpp"
#include "app/grading/script.hpp"
#include "app/scene/code_work.hpp"

namespace hitlab {

/// Why the code gave no answer.
struct CodeError : std::exception {
    explicit CodeError(Text why, int at = 0) : cause(std::move(why)), line(at) {}

    Text cause;
    int line;  ///< 0 if no line is to blame.
    Text hint{};
    std::vector<std::string> rivals{};  ///< The functions to choose from, if that is the trouble.
    bool is_limit = false;

    /// "line 3: …"
    [[nodiscard]] Text message() const {
        return line > 0 ? tr("{0}: {1}", tr("line {0}", line), cause) : cause;
    }
};

/// A function's answer: a yes or a no, or the three-way verdict.
class CodeAnswer {
public:
    explicit CodeAnswer(bool yes)
        : location_(yes ? Location::inside : Location::outside), is_word_(false) {}
    explicit CodeAnswer(Location location) : location_(location), is_word_(true) {}

    /// A yes is inside.
    [[nodiscard]] Location location() const { return location_; }
    [[nodiscard]] bool is_yes() const { return location_ != Location::outside; }
    [[nodiscard]] bool is_word() const { return is_word_; }

    [[nodiscard]] bool agrees_with(Location verdict) const {
        return is_word_ ? location_ == verdict : is_yes() == (verdict != Location::outside);
    }

private:
    Location location_;
    bool is_word_;
};

class Submission {
public:
    /// Runs the top level, and finds the function. Throws CodeError.
    Submission(CodeTask task, const Attempt& attempt);

    /// Throws CodeError.
    CodeAnswer answer(const TaskInput& input);

    [[nodiscard]] CodeTask task() const { return task_; }
    [[nodiscard]] Script& script() const { return *script_; }

    /// About something that JavaScript lets pass, such as a misspelt field. Empty if there is none.
    [[nodiscard]] Text slip_hint() const;

private:
    CodeTask task_;
    SharedText source_;
    std::unique_ptr<Script> script_;
    std::string function_;
    int function_line_ = 0;
};

}  // namespace hitlab
