// hitlab check
#include <fmt/format.h>
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/grading/code_explanation.hpp"
#include "app/grading/source_file.hpp"
#include "app/grading/tasks.hpp"
#include "app/hosts/cli/verb.hpp"
#include "app/hosts/programs/program_run.hpp"
#include "app/io/file_error.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/tables/csv_cell.hpp"

namespace hitlab {

namespace {

enum class ReportFormat : std::uint8_t { text, csv, json };
constexpr Ids<ReportFormat, 3> report_format_ids{{"text", "csv", "json"}};

std::string_view truth_json(bool value) { return value ? "true" : "false"; }

/// A verdict takes the form in which the function answered.
std::string expected_json(CodeTask task, const Failure& failure) {
    const CodeAnswer& right = failure.which->right.front();
    return answer_json(type_of(task).answer,
                       std::holds_alternative<bool>(failure.answer) ? is_yes(right) : right);
}

std::string arguments_text(const Grades& grades, const TaskCase& shown, KeyQuotes quotes) {
    const CallForm form = grades.form.empty() ? usual_form(grades.task) : grades.form;
    return literal_of({arguments_of(form, values_of(grades.task, shown.input))}, quotes);
}

/// Like a key or an id, it is the same in every language.
std::string error_text(const Grades& grades) {
    return grades.error ? Translator()(grades.error->message()) : "";
}

std::string text_report(const std::string& file, const Grades& grades, const Translator& words) {
    std::string text = printable(file) + ": " + words(headline_of(grades)) + "\n";
    for (const std::string& remark : remarks_on(grades, words))
        text += "  " + printable(remark) + "\n";
    if (grades.error && !grades.error->rivals.empty())
        text += "  " + words(tr("Choose one with --function.")) + "\n";
    if (!grades.failures.empty() && grades.form.empty())
        text += "  " +
                words(tr("The line that it read: {0}",
                         case_line(values_of(grades.task, grades.failures.front().which->input)))) +
                "\n";
    if (!grades.failures.empty() && !grades.form.empty())
        text += "  " +
                words(tr("Arguments: {0}",
                         arguments_text(grades, *grades.failures.front().which, KeyQuotes::none))) +
                "\n";
    return text;
}

std::string csv_report(const std::string& file, const Grades& grades, const Translator& words) {
    return fmt::format("{},{},{},{},{},{},{}\n", csv_cell(file), truth_json(grades.passed()),
                       grades.case_count(), grades.wrong_count(),
                       grades.mistake ? grades.mistake->id : "", csv_cell(error_text(grades)),
                       csv_cell(joined(remarks_on(grades, words), " ")));
}

std::string json_report(const std::string& file, const Grades& grades, const Translator& words) {
    std::string example = "null";
    if (!grades.failures.empty()) {
        const Failure& failure = grades.failures.front();
        example = ObjectText()
                      .add("arguments", arguments_text(grades, *failure.which, KeyQuotes::json))
                      .add("expected", expected_json(grades.task, failure))
                      .add("got", answer_json(type_of(grades.task).answer, failure.answer))
                      .text();
    }
    ObjectText groups;
    for (const auto& [group, cases, wrong] : grades.groups)
        groups.add(case_group_ids[group],
                   fmt::format(R"({{"cases":{},"wrong":{}}})", cases, wrong));
    return ObjectText()
        .add_string("file", file)
        .add("passed", std::string(truth_json(grades.passed())))
        .add("cases", std::to_string(grades.case_count()))
        .add("wrong", std::to_string(grades.wrong_count()))
        .add("example", example)
        .add("mistake", grades.mistake ? json_string(grades.mistake->id) : "null")
        .add("error", grades.error ? json_string(error_text(grades)) : "null")
        .add("groups", groups.text())
        .add_string("text", joined(remarks_on(grades, words), " "))
        .text();
}

/// Throws FileError if the file is not there, or if nothing could be started.
Grades grade_by_running(CodeTask task, const RunCommand& command,
                        const std::filesystem::path& path) {
    require_program(path);
    ProgramRun run(command.words_for(path), program_input(task, case_inputs(task)));
    Grades grades = grade_program(task, run.finish());
    if (grades.error && run.outcome().end == ProgramEnd::not_started)
        throw FileError(path_text(path), grades.error->cause);
    return grades;
}

/// A file that cannot be read gets its row like any other, so that the rest of the class is graded.
void run_check(const Arguments& arguments, const Console& console, const Translator& words) {
    const CodeTask task = read_task("check", arguments);
    if (arguments.files().empty()) throw Refusal(tr("check needs at least one file"));
    const std::optional<RunCommand> command = read_run_command(arguments);
    if (command && arguments.has("--function"))
        throw Refusal(tr("--function is for JavaScript, and cannot go with --run"));
    const ReportFormat format =
        read_choice(arguments.last("--format"), report_format_ids).value_or(ReportFormat::text);
    const std::string function = arguments.last("--function").value_or(Given{}).value;

    if (format == ReportFormat::csv) console.out << "file,passed,cases,wrong,mistake,error,text\n";
    std::optional<Text> unread;
    for (const std::filesystem::path& path : arguments.files()) {
        Grades grades{task};
        try {
            grades = command ? grade_by_running(task, *command, path)
                             : grade(task, {load_source(path), function});
        } catch (const FileError& error) {
            grades.error.emplace(error.cause());
            if (unread) tell(console, words, *unread);
            unread = error.message();
        }
        if (format == ReportFormat::json)
            console.out << (&path == arguments.files().data() ? "[" : ",\n ");
        console.out << std::array{text_report, csv_report,
                                  json_report}[static_cast<std::size_t>(format)](path_text(path),
                                                                                 grades, words);
    }
    if (format == ReportFormat::json) console.out << "]\n";
    if (unread) throw Refusal(*unread, ExitStatus::bad_input);
}

}  // namespace

Verb check_verb() {
    return {"check",
            tr("hitlab check FILE... --task ID [OPTIONS]"),
            tr("Marks the JavaScript function in each file, or with --run a program in any "
               "language, and names its mistake if that is a classic one."),
            {task_help(),
             {"--function NAME", tr("the function to mark, where a file leaves it in doubt")},
             {"--run COMMAND", tr("run each file, with your own rights, by a command such as {0}",
                                  std::string(R"("python3 {}")"))},
             {"--format text|csv|json", tr("the form of the answer (default: text)")}},
            run_check};
}

}  // namespace hitlab
