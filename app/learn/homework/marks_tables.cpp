#include "app/learn/homework/marks_tables.hpp"
#include <fmt/format.h>
#include "app/base/strings.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/tables/csv_cell.hpp"
#include "app/render/figure/page.hpp"

namespace hitlab {

namespace {

std::string student_json(const MarkedStudent& student, const ClassMarks& marks,
                         const Translator& words) {
    ObjectText answers;
    ObjectText notes;
    for (std::size_t i = 0; i < marks.questions.size(); ++i) {
        const MarkedAnswer& answer = student.marked.answers[i];
        answers.add_string(marks.questions[i]->id, outcome_ids[answer.outcome]);
        if (!answer.note.empty())
            notes.add(marks.questions[i]->id,
                      ObjectText().add_string("text", words(answer.note)).text());
    }
    return ObjectText()
        .add_string("name", student.result.name)
        .add_string("file", student.file)
        .add("score", std::to_string(student.marked.score()))
        .add("out_of", std::to_string(student.marked.out_of()))
        .add("provisional", student.marked.is_provisional ? "true" : "false")
        .add("duplicate_of", student.namesake.empty() ? "null" : json_string(student.namesake))
        .add("answers", answers.text())
        .add("notes", notes.text())
        .text();
}

std::string status_cell(const MarkedStudent& student) {
    std::vector<std::string> flags;
    if (student.marked.is_provisional) flags.emplace_back("provisional");
    if (!student.namesake.empty()) flags.emplace_back("duplicate");
    return joined(flags, ";");
}

std::string_view csv_mark(Outcome outcome) {
    switch (outcome) {
        case Outcome::unanswered: return "";
        case Outcome::wrong: return "0";
        case Outcome::right: return "1";
        case Outcome::unmarked: return "changed";
        case Outcome::not_asked: return "not-asked";
    }
    return "";
}

/// Every note, each after its student's name.
std::vector<std::string> note_lines(const ClassMarks& marks, const Translator& words) {
    std::vector<std::string> lines;
    for (const MarkedStudent& student : marks.students) {
        for (const Text& note : notes_on(student))
            lines.push_back(words(tr("{0}: {1}", student.result.name, note)));
    }
    return lines;
}

std::string question_json(const ClassMarks& marks, std::size_t question, const Translator& words) {
    const auto wrong_json = [](const CommonAnswer& common) {
        return ObjectText()
            .add_string("text", common.answer)
            .add("count", std::to_string(common.count))
            .text();
    };
    return ObjectText()
        .add_string("id", marks.questions[question]->id)
        .add_string("text", question_text(*marks.questions[question], words))
        .add("right", std::to_string(marks.count_right(question)))
        .add("commonest_wrong", list_text(marks.commonest_wrong(question, words), wrong_json))
        .text();
}

}  // namespace

std::string question_text(const LessonStep& step, const Translator& words) {
    return filled(step.prompt, situation_of(step.setup), words);
}

Text question_summary(const ClassMarks& marks, std::size_t question, const Translator& words) {
    const Text right =
        tr("{0} of {1} right.", marks.count_right(question), marks.count_marked(question));
    std::vector<std::string> wrong;
    for (const auto& [answer, count] : marks.commonest_wrong(question, words))
        wrong.push_back(fmt::format("{} ({})", answer, count));
    return wrong.empty() ? right
                         : tr("{0} Commonest wrong answers: {1}.", right, joined(wrong, "; "));
}

std::string_view sign_for(Outcome outcome) {
    switch (outcome) {
        case Outcome::unanswered: return "–";
        case Outcome::wrong: return "✗";
        case Outcome::right: return "✓";
        case Outcome::unmarked: return "?";
        case Outcome::not_asked: return "·";
    }
    return "";
}

std::string score_cell(const MarkedStudent& student) {
    return fmt::format("{}/{}{}", student.marked.score(), student.marked.out_of(),
                       student.marked.is_provisional ? "*" : "");
}

std::vector<Text> notes_on(const MarkedStudent& student) {
    std::vector<Text> notes;
    if (student.marked.is_provisional)
        notes.push_back(
            tr("This mark is provisional. The result is for an edition that is not here, "
               "and it does not say what its questions were."));
    for (std::size_t i = 0; i < student.marked.answers.size(); ++i) {
        if (const Text& note = student.marked.answers[i].note; !note.empty())
            notes.push_back(tr("Question {0}. {1}", i + 1, note));
    }
    if (student.marked.other_answers > 0)
        notes.push_back(tr("Answers to questions that this edition does not have: {0}.",
                           student.marked.other_answers));
    return notes;
}

std::vector<ResultProblem> problems_in(const ClassMarks& marks) {
    std::vector<ResultProblem> problems = marks.problems;
    const auto add = [&](const MarkedStudent& student, const Text& cause) {
        problems.push_back({student.file, FileError(student.file, cause).message()});
    };
    for (const MarkedStudent& student : marks.left_out)
        add(student, student.is_chosen ? tr("you have left it out")
                                       : tr("it is the same result as {0}", student.namesake));
    for (const MarkedStudent& student : marks.students) {
        if (!student.namesake.empty())
            add(student, tr("it may be a duplicate, since {0} has the same name; both are marked",
                            student.namesake));
    }
    return problems;
}

std::string marks_text(const ClassMarks& marks, const Translator& words) {
    std::string text = printable(marks.lesson->title.in(words)) + "\n\n";
    for (std::size_t i = 0; i < marks.questions.size(); ++i) text += fmt::format("{:>3}", i + 1);
    text += '\n';
    for (const MarkedStudent& student : marks.students) {
        for (const MarkedAnswer& answer : student.marked.answers)
            text += "  " + std::string(sign_for(answer.outcome));
        text += fmt::format("  {:>5}  {}\n", score_cell(student), printable(student.result.name));
    }
    for (const std::string& line : note_lines(marks, words)) text += printable(line) + '\n';
    for (std::size_t i = 0; i < marks.questions.size(); ++i)
        text += fmt::format("\n{}. {}\n   {}\n", i + 1,
                            printable(question_text(*marks.questions[i], words)),
                            printable(words(question_summary(marks, i, words))));
    return text;
}

std::string marks_csv(const ClassMarks& marks) {
    std::string text = "name,file,score,out_of";
    for (std::size_t i = 0; i < marks.questions.size(); ++i) text += fmt::format(",{}", i + 1);
    const bool has_status = std::ranges::any_of(
        marks.students, [](const MarkedStudent& student) { return !status_cell(student).empty(); });
    if (has_status) text += ",status";
    for (const MarkedStudent& student : marks.students) {
        text += fmt::format("\n{},{},{},{}", csv_cell(student.result.name), csv_cell(student.file),
                            student.marked.score(), student.marked.out_of());
        for (const MarkedAnswer& answer : student.marked.answers)
            text += fmt::format(",{}", csv_mark(answer.outcome));
        if (has_status) text += "," + csv_cell(status_cell(student));
    }
    return text + '\n';
}

std::string marks_json(const ClassMarks& marks, const Translator& words) {
    std::vector<std::string> questions;
    questions.reserve(marks.questions.size());
    for (std::size_t i = 0; i < marks.questions.size(); ++i)
        questions.push_back(question_json(marks, i, words));
    const auto problem_json = [&](const ResultProblem& problem) {
        return ObjectText()
            .add_string("file", problem.file)
            .add_string("text", words(problem.message))
            .text();
    };
    return ObjectText()
               .add_string("lesson", marks.lesson->id)
               .add_string("title", marks.lesson->title.in(words))
               .add("students", list_text(marks.students,
                                          [&](const MarkedStudent& student) {
                                              return student_json(student, marks, words);
                                          }))
               .add("questions", "[" + joined(questions, ", ") + "]")
               .add("problems", list_text(problems_in(marks), problem_json))
               .text() +
           '\n';
}

std::string marks_html(const ClassMarks& marks, const Translator& words) {
    const std::string title = marks.lesson->title.in(words);
    std::string body =
        text_element("h1", title) + "<table><thead><tr>" + text_element("th", words(tr("Name")));
    for (std::size_t i = 0; i < marks.questions.size(); ++i)
        body += text_element("th", std::to_string(i + 1));
    body += text_element("th", words(tr("Score"))) + "</tr></thead>\n";
    for (const MarkedStudent& student : marks.students) {
        body += "<tr>" + text_element("td", student.result.name);
        for (const MarkedAnswer& answer : student.marked.answers)
            body += text_element("td", sign_for(answer.outcome));
        body += text_element("td", score_cell(student)) + "</tr>\n";
    }
    body += "</table>\n";
    for (const std::string& line : note_lines(marks, words))
        body += text_element("p", line, "note");
    body += "<ol>";
    for (std::size_t i = 0; i < marks.questions.size(); ++i)
        body += "<li>" + text_element("p", question_text(*marks.questions[i], words)) +
                text_element("p", words(question_summary(marks, i, words)), "note") + "</li>\n";
    body += "</ol>\n";
    for (const ResultProblem& problem : problems_in(marks))
        body += text_element("p", words(problem.message), "note");
    return html_page({title, body}, words);
}

}  // namespace hitlab
