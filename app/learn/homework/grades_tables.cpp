#include "app/learn/homework/grades_tables.hpp"
#include <fmt/format.h>
#include "app/base/strings.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/tables/csv_cell.hpp"
#include "app/render/figure/page.hpp"

namespace hitlab {

namespace {

std::string student_json(const GradedStudent& student, const ClassGrades& grades,
                         const Translator& words) {
    ObjectText answers;
    ObjectText notes;
    for (std::size_t i = 0; i < grades.questions.size(); ++i) {
        const GradedAnswer& answer = student.graded.answers[i];
        answers.add_string(grades.questions[i]->id, outcome_ids[answer.outcome]);
        if (!answer.note.empty())
            notes.add(grades.questions[i]->id,
                      ObjectText().add_string("text", words(answer.note)).text());
    }
    return ObjectText()
        .add_string("name", student.result.name)
        .add_string("file", student.file)
        .add("score", std::to_string(student.graded.score()))
        .add("out_of", std::to_string(student.graded.out_of()))
        .add("provisional", student.graded.is_provisional ? "true" : "false")
        .add("duplicate_of", student.namesake.empty() ? "null" : json_string(student.namesake))
        .add("answers", answers.text())
        .add("notes", notes.text())
        .text();
}

std::string status_cell(const GradedStudent& student) {
    std::vector<std::string> flags;
    if (student.graded.is_provisional) flags.emplace_back("provisional");
    if (!student.namesake.empty()) flags.emplace_back("duplicate");
    return joined(flags, ";");
}

std::string_view csv_grade(Outcome outcome) {
    switch (outcome) {
        case Outcome::unanswered: return "";
        case Outcome::wrong: return "0";
        case Outcome::right: return "1";
        case Outcome::ungraded: return "changed";
        case Outcome::not_asked: return "not-asked";
    }
    return "";
}

/// Every note, each after its student's name.
std::vector<std::string> note_lines(const ClassGrades& grades, const Translator& words) {
    std::vector<std::string> lines;
    for (const GradedStudent& student : grades.students) {
        for (const Text& note : notes_on(student))
            lines.push_back(words(tr("{0}: {1}", student.result.name, note)));
    }
    return lines;
}

std::string question_json(const ClassGrades& grades, std::size_t question,
                          const Translator& words) {
    const auto wrong_json = [](const CommonAnswer& common) {
        return ObjectText()
            .add_string("text", common.answer)
            .add("count", std::to_string(common.count))
            .text();
    };
    return ObjectText()
        .add_string("id", grades.questions[question]->id)
        .add_string("text", question_text(*grades.questions[question], words))
        .add("right", std::to_string(grades.count_right(question)))
        .add("commonest_wrong", list_text(grades.commonest_wrong(question, words), wrong_json))
        .text();
}

}  // namespace

std::string question_text(const LessonStep& step, const Translator& words) {
    return filled(step.prompt, situation_of(step.setup), words);
}

Text question_summary(const ClassGrades& grades, std::size_t question, const Translator& words) {
    const Text right =
        tr("{0} of {1} right.", grades.count_right(question), grades.count_graded(question));
    std::vector<std::string> wrong;
    for (const auto& [answer, count] : grades.commonest_wrong(question, words))
        wrong.push_back(fmt::format("{} ({})", answer, count));
    return wrong.empty() ? right
                         : tr("{0} Commonest wrong answers: {1}.", right, joined(wrong, "; "));
}

std::string_view sign_for(Outcome outcome) {
    switch (outcome) {
        case Outcome::unanswered: return "–";
        case Outcome::wrong: return "✗";
        case Outcome::right: return "✓";
        case Outcome::ungraded: return "?";
        case Outcome::not_asked: return "·";
    }
    return "";
}

std::string score_cell(const GradedStudent& student) {
    return fmt::format("{}/{}{}", student.graded.score(), student.graded.out_of(),
                       student.graded.is_provisional ? "*" : "");
}

std::vector<Text> notes_on(const GradedStudent& student) {
    std::vector<Text> notes;
    if (student.graded.is_provisional)
        notes.push_back(
            tr("This mark is provisional. The result is for an edition that is not here, "
               "and it does not say what its questions were."));
    for (std::size_t i = 0; i < student.graded.answers.size(); ++i) {
        if (const Text& note = student.graded.answers[i].note; !note.empty())
            notes.push_back(tr("Question {0}. {1}", i + 1, note));
    }
    if (student.graded.other_answers > 0)
        notes.push_back(tr("Answers to questions that this edition does not have: {0}.",
                           student.graded.other_answers));
    return notes;
}

std::vector<ResultProblem> problems_in(const ClassGrades& grades) {
    std::vector<ResultProblem> problems = grades.problems;
    const auto add = [&](const GradedStudent& student, const Text& cause) {
        problems.push_back({student.file, FileError(student.file, cause).message()});
    };
    for (const GradedStudent& student : grades.left_out)
        add(student, student.is_chosen ? tr("you have left it out")
                                       : tr("it is the same result as {0}", student.namesake));
    for (const GradedStudent& student : grades.students) {
        if (!student.namesake.empty())
            add(student, tr("it may be a duplicate, since {0} has the same name; both are marked",
                            student.namesake));
    }
    return problems;
}

std::string grades_text(const ClassGrades& grades, const Translator& words) {
    std::string text = printable(grades.lesson->title.in(words)) + "\n\n";
    for (std::size_t i = 0; i < grades.questions.size(); ++i) text += fmt::format("{:>3}", i + 1);
    text += '\n';
    for (const GradedStudent& student : grades.students) {
        for (const GradedAnswer& answer : student.graded.answers)
            text += "  " + std::string(sign_for(answer.outcome));
        text += fmt::format("  {:>5}  {}\n", score_cell(student), printable(student.result.name));
    }
    for (const std::string& line : note_lines(grades, words)) text += printable(line) + '\n';
    for (std::size_t i = 0; i < grades.questions.size(); ++i)
        text += fmt::format("\n{}. {}\n   {}\n", i + 1,
                            printable(question_text(*grades.questions[i], words)),
                            printable(words(question_summary(grades, i, words))));
    return text;
}

std::string grades_csv(const ClassGrades& grades) {
    std::string text = "name,file,score,out_of";
    for (std::size_t i = 0; i < grades.questions.size(); ++i) text += fmt::format(",{}", i + 1);
    const bool has_status = std::ranges::any_of(grades.students, [](const GradedStudent& student) {
        return !status_cell(student).empty();
    });
    if (has_status) text += ",status";
    for (const GradedStudent& student : grades.students) {
        text += fmt::format("\n{},{},{},{}", csv_cell(student.result.name), csv_cell(student.file),
                            student.graded.score(), student.graded.out_of());
        for (const GradedAnswer& answer : student.graded.answers)
            text += fmt::format(",{}", csv_grade(answer.outcome));
        if (has_status) text += "," + csv_cell(status_cell(student));
    }
    return text + '\n';
}

std::string grades_json(const ClassGrades& grades, const Translator& words) {
    std::vector<std::string> questions;
    questions.reserve(grades.questions.size());
    for (std::size_t i = 0; i < grades.questions.size(); ++i)
        questions.push_back(question_json(grades, i, words));
    const auto problem_json = [&](const ResultProblem& problem) {
        return ObjectText()
            .add_string("file", problem.file)
            .add_string("text", words(problem.message))
            .text();
    };
    return ObjectText()
               .add_string("lesson", grades.lesson->id)
               .add_string("title", grades.lesson->title.in(words))
               .add("students", list_text(grades.students,
                                          [&](const GradedStudent& student) {
                                              return student_json(student, grades, words);
                                          }))
               .add("questions", "[" + joined(questions, ", ") + "]")
               .add("problems", list_text(problems_in(grades), problem_json))
               .text() +
           '\n';
}

std::string grades_html(const ClassGrades& grades, const Translator& words) {
    const std::string title = grades.lesson->title.in(words);
    std::string body =
        text_element("h1", title) + "<table><thead><tr>" + text_element("th", words(tr("Name")));
    for (std::size_t i = 0; i < grades.questions.size(); ++i)
        body += text_element("th", std::to_string(i + 1));
    body += text_element("th", words(tr("Score"))) + "</tr></thead>\n";
    for (const GradedStudent& student : grades.students) {
        body += "<tr>" + text_element("td", student.result.name);
        for (const GradedAnswer& answer : student.graded.answers)
            body += text_element("td", sign_for(answer.outcome));
        body += text_element("td", score_cell(student)) + "</tr>\n";
    }
    body += "</table>\n";
    for (const std::string& line : note_lines(grades, words))
        body += text_element("p", line, "note");
    body += "<ol>";
    for (std::size_t i = 0; i < grades.questions.size(); ++i)
        body += "<li>" + text_element("p", question_text(*grades.questions[i], words)) +
                text_element("p", words(question_summary(grades, i, words)), "note") + "</li>\n";
    body += "</ol>\n";
    for (const ResultProblem& problem : problems_in(grades))
        body += text_element("p", words(problem.message), "note");
    return html_page({title, body}, words);
}

}  // namespace hitlab
