// hitlab check
#include <fmt/format.h>
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/grading/code_explanation.hpp"
#include "app/grading/source_file.hpp"
#include "app/grading/tasks.hpp"
#include "app/hosts/cli/verb.hpp"
#include "app/io/file_error.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/tables/csv_cell.hpp"

namespace hitlab {

namespace {

enum class ReportFormat : std::uint8_t { text, csv, json };
constexpr Ids<ReportFormat, 3> report_format_ids{{"text", "csv", "json"}};

std::string_view truth_json(bool value) { return value ? "true" : "false"; }

/// In the form in which the function answered.
std::string verdict_json(CodeTask task, Location verdict, const CodeAnswer& like) {
    return like.is_word() ? json_string(verdict_id(task, verdict))
                          : std::string(truth_json(verdict != Location::outside));
}

std::string arguments_text(CodeTask task, const Failure& failure, KeyQuotes quotes) {
    return literal_of({arguments_of(task, failure.which->input)}, quotes);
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
    if (!grades.failures.empty())
        text += "  " +
                words(tr("Arguments: {0}",
                         arguments_text(grades.task, grades.failures.front(), KeyQuotes::none))) +
                "\n";
    return text;
}

std::string csv_report(const std::string& file, const Grades& grades, const Translator& words) {
    return fmt::format("{},{},{},{},{},{},{}\n", csv_cell(file), truth_json(grades.passed()),
                       grades.case_count(), grades.wrong_count(),
                       grades.mistake ? id_of(*grades.mistake) : "", csv_cell(error_text(grades)),
                       csv_cell(joined(remarks_on(grades, words), " ")));
}

std::string json_report(const std::string& file, const Grades& grades, const Translator& words) {
    std::string example = "null";
    if (!grades.failures.empty()) {
        const Failure& failure = grades.failures.front();
        example =
            ObjectText()
                .add("arguments", arguments_text(grades.task, failure, KeyQuotes::json))
                .add("expected", verdict_json(grades.task, failure.which->right, failure.answer))
                .add("got", verdict_json(grades.task, failure.answer.location(), failure.answer))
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
        .add("mistake", grades.mistake ? json_string(id_of(*grades.mistake)) : "null")
        .add("error", grades.error ? json_string(error_text(grades)) : "null")
        .add("groups", groups.text())
        .add_string("text", joined(remarks_on(grades, words), " "))
        .text();
}

/// A file that cannot be read gets its row like any other, so that the rest of the class is graded.
void run_check(const Arguments& arguments, const Console& console, const Translator& words) {
    const std::optional<CodeTask> task = read_choice(arguments.last("--task"), code_task_ids);
    if (!task) throw Refusal(tr("check needs --task; {0}", suggestion("", code_task_ids.all)));
    if (arguments.files().empty()) throw Refusal(tr("check needs at least one JavaScript file"));
    const ReportFormat format =
        read_choice(arguments.last("--format"), report_format_ids).value_or(ReportFormat::text);
    const std::string function = arguments.last("--function").value_or(Given{}).value;

    if (format == ReportFormat::csv) console.out << "file,passed,cases,wrong,mistake,error,text\n";
    std::optional<Text> unread;
    for (const std::filesystem::path& path : arguments.files()) {
        Grades grades{*task};
        try {
            grades = grade(*task, {load_source(path), function});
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
    return {
        "check",
        tr("hitlab check FILE.js... --task ID [OPTIONS]"),
        tr("Marks the JavaScript function in each file, and names its mistake if that is a classic "
           "one."),
        {{"--task ID",
          tr("what the function is for: {0}",
             joined(std::vector<std::string>(code_task_ids.all.begin(), code_task_ids.all.end()),
                    ", "))},
         {"--function NAME", tr("the function to mark, where a file leaves it in doubt")},
         {"--format text|csv|json", tr("the form of the answer (default: text)")}},
        run_check};
}

}  // namespace hitlab
