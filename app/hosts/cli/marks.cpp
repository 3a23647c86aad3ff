// hitlab grades
#include "app/base/utf8.hpp"
#include "app/hosts/cli/verb.hpp"
#include "app/io/files.hpp"
#include "app/learn/homework/grades_tables.hpp"

namespace hitlab {

namespace {

enum class GradesFormat : std::uint8_t { text, csv, json };
constexpr Ids<GradesFormat, 3> grades_format_ids{{"text", "csv", "json"}};

SharedLesson lesson_argument(const std::filesystem::path& path) {
    std::error_code unknown;
    SharedLesson lesson =
        std::filesystem::exists(path, unknown) ? nullptr : find_built_in_lesson(path_text(path));
    if (!lesson) lesson = load_assignment(path);
    if (lesson) return lesson;
    read_file(path,
              max_lesson_mebibytes);  // Which throws if the trouble is that it cannot be read.
    throw FileError(path_text(path),
                    tr("it holds no lesson; give the assignment first, and then the results"));
}

void run_marks(const Arguments& arguments, const Console& console, const Translator& words) {
    const GradesFormat format =
        read_choice(arguments.last("--format"), grades_format_ids).value_or(GradesFormat::text);
    const std::span<const std::filesystem::path> files = arguments.files();
    if (files.size() < 2) throw Refusal(tr("marks needs a lesson and at least one result"));
    const ClassGrades grades = grade_files(lesson_argument(files.front()), files.subspan(1));
    for (const ResultProblem& problem : problems_in(grades))
        tell(console, words, tr("warning: {0}", problem.message));
    for (const GradedStudent& student : grades.students) {
        for (const Text& note :
             format == GradesFormat::csv ? notes_on(student) : std::vector<Text>())
            tell(console, words, tr("warning: {0}", FileError(student.file, note).message()));
    }
    if (grades.students.empty())
        throw Refusal(tr("none of the results could be marked"), ExitStatus::bad_input);
    if (format == GradesFormat::text) console.out << grades_text(grades, words);
    if (format == GradesFormat::csv) console.out << grades_csv(grades);
    if (format == GradesFormat::json) console.out << grades_json(grades, words);
}

}  // namespace

Verb marks_verb() {
    return {"marks",
            tr("hitlab marks LESSON RESULT... [OPTIONS]"),
            tr("Marks the results of an assignment, by student and by question."),
            {{"--format text|csv|json", tr("the form of the answer (default: text)")}},
            run_marks};
}

}  // namespace hitlab
