#include "app/grading/programs/program_answers.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"

namespace hitlab {

namespace {

std::optional<CodeAnswer> answer_in_line(std::string_view line, AnswerKind kind) {
    const std::string word = lower_case(line);
    if (is_verdict(kind)) {
        if (is_one_of(word, {"true", "1", "false", "0"})) return is_one_of(word, {"true", "1"});
        const std::optional<Location> verdict = verdict_named(word);
        return verdict ? std::optional<CodeAnswer>(*verdict) : std::nullopt;
    }
    if (word == "none" && (kind == AnswerKind::time || kind == AnswerKind::sweep_hit))
        return NoHit{};
    std::vector<double> numbers;
    for (const std::string_view piece : split(line, " \t")) {
        const std::optional<double> number = parse_number(piece);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return answer_from(kind, numbers);
}

Text what_to_print(AnswerKind kind) {
    switch (kind) {
        case AnswerKind::number: return tr("one number");
        case AnswerKind::vector: return tr("x and y");
        case AnswerKind::shadow: return tr("the least and the greatest number");
        case AnswerKind::time: return tr("t, or else “none”");
        case AnswerKind::sweep_hit: return tr("t and the normal's x and y, or else “none”");
        default: return tr("“true” or “false”");
    }
}

std::vector<std::string_view> filled_lines(std::string_view text) {
    std::vector<std::string_view> lines = split(text, "\r\n");
    std::ranges::transform(lines, lines.begin(), trimmed);
    std::erase(lines, "");
    return lines;
}

std::string last_words_in(std::string_view text, std::size_t max_lines) {
    constexpr std::size_t max_line_bytes = 160;
    const std::vector<std::string_view> lines = filled_lines(text);
    std::vector<std::string> last;
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), max_lines))) {
        // A line of ^^^ only points into the line above.
        if (line.find_first_not_of("^~ ") != std::string_view::npos)
            last.push_back(printable(line.substr(0, max_line_bytes)));
    }
    return joined(last, " / ");
}

/// Empty if it ended well.
Text how_it_ended(const ProgramOutcome& outcome) {
    switch (outcome.end) {
        case ProgramEnd::exited:
            return outcome.status == 0
                       ? Text()
                       : tr("the program ended with the status {0}", outcome.status);
        case ProgramEnd::signalled: return tr("the program crashed ({0})", outcome.reason);
        case ProgramEnd::not_started:
            return tr("the program could not be started ({0})", printable(outcome.reason));
        case ProgramEnd::silent:
            return tr("the program gave no answer for {0} s, and was stopped", outcome.status);
        case ProgramEnd::too_slow:
            return tr("the program had not finished after {0} s, and was stopped", outcome.status);
        case ProgramEnd::too_much_output:
            return tr("the program printed too much, and was stopped");
    }
    return {};
}

/// `line` is the first that is no answer, or that is one too many.
std::optional<CodeError> error_in(const ProgramOutcome& outcome,
                                  std::optional<std::string_view> line, std::size_t answered,
                                  std::size_t cases, AnswerKind kind) {
    CodeError error(how_it_ended(outcome));
    error.hint =
        tr("For each line that it reads, it has to print one line, with {0}. Anything else can go "
           "to standard error.",
           what_to_print(kind));
    if (line && outcome.end != ProgramEnd::too_much_output) {
        error.cause =
            answered < cases
                ? tr("the program printed “{0}”, which is no answer to this task", excerpt(*line))
                : tr("the program printed more lines than there are cases, such as “{0}”",
                     excerpt(*line));
    } else if (error.cause.empty()) {
        if (answered == cases) return std::nullopt;
        error.cause = tr("the program ended without an answer");
    } else if (outcome.end == ProgramEnd::not_started) {
        error.hint =
            tr("Check the command after --run. A program in C++ or C# has to be compiled first.");
    } else if (outcome.end != ProgramEnd::too_much_output) {
        const bool was_stopped = outcome.end >= ProgramEnd::silent;
        error.hint = was_stopped ? tr("Look for a loop that never ends.") : Text();
        if (answered == cases)
            error.hint = tr("It had answered every case. It has to end when its input does.");
    }
    return error;
}

}  // namespace

std::string program_input(CodeTask task, std::span<const TaskInput> inputs) {
    std::string text;
    for (const TaskInput& input : inputs)
        text.append(case_line(values_of(task, input))).append("\n");
    return text;
}

std::vector<TaskInput> case_inputs(CodeTask task) {
    std::vector<TaskInput> inputs;
    for (const TaskCase& each : cases_of(task)) inputs.push_back(each.input);
    return inputs;
}

ProgramAnswers read_answers(CodeTask task, std::span<const TaskInput> inputs,
                            const ProgramOutcome& outcome) {
    const AnswerKind kind = type_of(task).answer;
    ProgramAnswers read;
    std::optional<std::string_view> bad_line;
    for (const std::string_view line : filled_lines(outcome.output)) {
        const auto answer =
            read.answers.size() < inputs.size() ? answer_in_line(line, kind) : std::nullopt;
        if (!answer) {
            bad_line = line;
            break;
        }
        read.answers.push_back(*answer);
    }
    read.error = error_in(outcome, bad_line, read.answers.size(), inputs.size(), kind);
    if (read.error) {
        Text& cause = read.error->cause;
        if (const std::size_t at = read.answers.size();
            at < inputs.size() && outcome.end != ProgramEnd::not_started) {
            const std::string line = case_line(values_of(task, inputs[at]));
            cause = outcome.wrote_to_pipe && outcome.end != ProgramEnd::exited && !bad_line
                        ? tr("on case {0}, “{1}” (or on a later case, unless it flushes each "
                             "answer), {2}",
                             at + 1, line, cause)
                        : tr("on case {0}, “{1}”, {2}", at + 1, line, cause);
        }
        const bool has_flooded = outcome.end == ProgramEnd::too_much_output;
        const std::string words =
            has_flooded ? last_words_in(outcome.output.substr(0, outcome.output.rfind('\n')), 1)
                        : last_words_in(outcome.errors, 4);
        if (!words.empty()) cause = tr("{0}; its last words were “{1}”", cause, words);
    }
    const auto is_word = [](const CodeAnswer& answer) {
        return std::holds_alternative<Location>(answer);
    };
    const auto is_border = [&](const CodeAnswer& answer) {
        return is_word(answer) && std::get<Location>(answer) == Location::border;
    };
    read.has_two_words =
        std::ranges::any_of(read.answers, is_word) && std::ranges::none_of(read.answers, is_border);
    if (read.has_two_words) std::ranges::transform(read.answers, read.answers.begin(), is_yes);
    return read;
}

Grades grade_program(CodeTask task, const ProgramOutcome& outcome) {
    const ProgramAnswers read = read_answers(task, case_inputs(task), outcome);
    if (read.error) {
        Grades grades{.task = task, .error = read.error, .hint = read.error->hint};
        if (read.answers.size() < grades.case_count() && outcome.end != ProgramEnd::not_started)
            grades.error_case = &cases_of(task)[read.answers.size()];
        return grades;
    }
    // The program cannot be changed and run again, as JavaScript is, so this stays a question.
    bool may_count_whole_line = false;
    Grades grades = grade_answers(task, read.answers, [&] {
        may_count_whole_line = std::ranges::any_of(read.answers, is_yes);
        return false;
    });
    if (may_count_whole_line)
        grades.hint =
            tr("Away from the border it always says false. Does it count the crossings on both "
               "sides of the point?");
    if (read.has_two_words) grades.notes.push_back(two_words_note());
    return grades;
}

}  // namespace hitlab
