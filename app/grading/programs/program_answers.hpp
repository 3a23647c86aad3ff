// Marks a program in any language from what it printed.
//
// It reads one case a line, and prints one answer a line. Starting it is the job of a host.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/grading/grades.hpp"

namespace hitlab {

enum class ProgramEnd : std::uint8_t {
    exited,
    signalled,
    not_started,
    silent,  ///< It was stopped, as are the next two.
    too_slow,
    too_much_output
};

struct ProgramOutcome {
    ProgramEnd end = ProgramEnd::exited;
    int status = 0;        ///< The exit status, or the seconds that were waited.
    std::string reason{};  ///< The system's words for a signal, or for a failure to start.
    std::string output{};
    std::string errors{};  ///< The end of its standard error.
    /// Many languages hold back what they write to a pipe, and lose that when they are cut short.
    bool wrote_to_pipe = false;
};

struct ProgramAnswers {
    std::vector<CodeAnswer> answers{};  ///< Up to the error, if there is one.
    std::optional<CodeError> error{};
    bool has_two_words = false;
};

/// The lines for the program to read.
std::string program_input(CodeTask task, std::span<const TaskInput> inputs);
std::vector<TaskInput> case_inputs(CodeTask task);

ProgramAnswers read_answers(CodeTask task, std::span<const TaskInput> inputs,
                            const ProgramOutcome& outcome);

/// The outcome is that of a run on case_inputs().
Grades grade_program(CodeTask task, const ProgramOutcome& outcome);

}  // namespace hitlab
