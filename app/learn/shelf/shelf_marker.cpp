#include "app/learn/shelf/shelf_marker.hpp"

#include "app/learn/form/draft_lesson.hpp"

namespace hitlab {
namespace {

constexpr int answers_per_frame = 200;
/// Marking a function takes as long as marking this many other answers.
constexpr int answers_in_running_code = 100;

bool is_marked_alike(const ShelvedLesson& a, const ShelvedLesson& b) {
    return a.draft.id == b.draft.id && a.editions == b.editions &&
           a.marked_edition == b.marked_edition && (!a.editions.empty() || a.draft == b.draft);
}

}  // namespace

void ShelfMarker::advance(const SharedShelved& lesson, const Translator& words, ViewTypes views) {
    if (std::exchange(language_, words.language()) != words.language()) marks_.reset();
    if (lesson != of_) {
        if (!of_ || !is_marked_alike(*of_, *lesson)) start(*lesson, views);
        of_ = lesson;
        marks_.reset();
    }
    if (!is_busy()) return;
    int work = 0;
    for (const auto& [id, returned] : of_->results) {
        if (!returned.damage.empty() || students_.contains(id) || problems_.contains(id)) continue;
        if (work >= answers_per_frame) return;
        work += mark(id, returned);
    }
    finish(words);
}

/// A lesson that has no edition on the shelf is marked as it stands in the form.
void ShelfMarker::start(const ShelvedLesson& lesson, ViewTypes views) {
    *this = {};
    std::vector<SharedLesson> editions;
    for (const auto& [id, edition] : lesson.editions) {
        try {
            editions.push_back(lesson_kept_as({lesson.draft.id, "", edition.source}, views));
            if (!lesson_ || id == lesson.marked_edition) lesson_ = editions.back();
        } catch (const FileError&) {
            continue;  // A result that needs this edition says that it is missing.
        }
    }
    try {
        if (!lesson_) lesson_ = lesson_from(lesson.draft, views);
        marker_.emplace(lesson_, std::move(editions), views);
    } catch (const FileError& error) {
        trouble_ = tr("The results cannot be marked, because the lesson is not ready: {0}.",
                      error.cause());
    }
}

int ShelfMarker::mark(const std::string& id, const ReturnedResult& returned) {
    int work = 1;
    try {
        const StudentResult result = parse_result({returned.file, returned.text.str()});
        for (const auto& [step, answer] : result.answers)
            work += answer.code ? answers_in_running_code : 1;
        MarkedResult marked = marker_.value().mark(result);
        students_[id] = {returned.file, result, std::move(marked), id};
    } catch (const FileError& error) {
        problems_[id] = {returned.file, error.message(), id};
    }
    return work;
}

void ShelfMarker::finish(const Translator& words) {
    std::vector<MarkedStudent> students;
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
    std::ranges::stable_sort(students, {}, [](const MarkedStudent& student) {
        return std::pair(student.file.size(), student.file);
    });
    marks_ = std::make_shared<const ClassMarks>(
        tabulate(lesson_, std::move(students), std::move(problems)));
}

}  // namespace hitlab
