#include "app/learn/shelf/shelf_grader.hpp"

#include "app/learn/form/draft_lesson.hpp"
#include "app/learn/shelf/shelving.hpp"

namespace hitlab {
namespace {

constexpr int answers_per_frame = 200;
/// Grading a function takes as long as grading this many other answers.
constexpr int answers_in_running_code = 100;

bool is_graded_alike(const ShelvedLesson& a, const ShelvedLesson& b) {
    return a.draft.id == b.draft.id && a.editions == b.editions &&
           a.graded_edition == b.graded_edition && (!a.editions.empty() || a.draft == b.draft);
}

}  // namespace

void ShelfGrader::advance(const SharedShelved& lesson, const Translator& words) {
    if (std::exchange(language_, words.language()) != words.language()) grades_.reset();
    if (lesson != of_) {
        if (!of_ || !is_graded_alike(*of_, *lesson)) start(*lesson);
        of_ = lesson;
        differs_from_draft_ =
            lesson_ && !lesson->editions.empty() && !is_draft_of(lesson->draft, *lesson_, words);
        grades_.reset();
    }
    if (!is_busy()) return;
    int work = 0;
    for (const auto& [id, returned] : of_->results) {
        if (!returned.damage.empty() || students_.contains(id) || problems_.contains(id)) continue;
        if (work >= answers_per_frame) return;
        work += grade(id, returned);
    }
    finish(words);
}

/// A lesson that has no edition on the shelf is graded as it stands in the form.
void ShelfGrader::start(const ShelvedLesson& lesson) {
    *this = {};
    std::vector<SharedLesson> editions;
    for (const auto& [number, id] : editions_by_number(lesson)) {
        try {
            editions.push_back(
                lesson_kept_as({lesson.draft.id, "", lesson.editions.at(id).source}));
            if (!lesson_ || id == lesson.graded_edition) lesson_ = editions.back();
        } catch (const FileError&) {
            continue;  // A result that needs this edition says that it is missing.
        }
    }
    try {
        if (!lesson_) lesson_ = lesson_from(lesson.draft);
        grader_.emplace(lesson_, std::move(editions), EditionOrder::oldest_first);
    } catch (const FileError& error) {
        trouble_ = tr("The results cannot be marked, because the lesson is not ready: {0}.",
                      error.cause());
    }
}

int ShelfGrader::grade(const std::string& id, const ReturnedResult& returned) {
    int work = 1;
    try {
        const StudentResult result = parse_result({returned.file, returned.text.str()});
        for (const auto& [step, answer] : result.answers)
            work += answer.code ? answers_in_running_code : 1;
        GradedResult graded = grader_.value().grade(result);
        students_[id] = {returned.file, result, std::move(graded), id};
    } catch (const FileError& error) {
        problems_[id] = {returned.file, error.message(), id};
    }
    return work;
}

void ShelfGrader::finish(const Translator& words) {
    std::vector<GradedStudent> students;
    std::vector<ResultProblem> problems;
    for (const auto& [id, returned] : of_->results) {
        const auto chosen = of_->counted.find(id);
        if (const auto student = students_.find(id); student != students_.end()) {
            students.push_back(student->second);
            if (chosen != of_->counted.end()) students.back().is_chosen = chosen->second;
        } else if (chosen == of_->counted.end()) {
            const Phrase damage{returned.damage};
            problems.push_back(
                damage.empty()
                    ? problems_.at(id)
                    : ResultProblem{returned.file,
                                    FileError(returned.file, damage.in(words)).message(), id});
        }
    }
    std::ranges::stable_sort(students, {}, [](const GradedStudent& student) {
        return std::pair(student.file.size(), student.file);
    });
    grades_ = std::make_shared<const ClassGrades>(
        tabulate(lesson_, std::move(students), std::move(problems)));
}

}  // namespace hitlab
