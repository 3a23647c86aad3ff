#include "app/learn/lesson_run.hpp"

#include <algorithm>

#include "app/base/rng.hpp"

namespace hitlab {
namespace {

/// A lesson of one question.
SharedLesson practice_lesson(const PracticePlan& plan, std::size_t index) {
    LessonStep step = practice_step(plan, index);
    step.id = std::to_string(index + 1);
    return std::make_shared<const Lesson>(Lesson{
        .title = {.built_in = tr("Practice, set {0}", plan.seed)}, .steps = {std::move(step)}});
}

}  // namespace

LessonRun::LessonRun(SharedLesson lesson, Purpose purpose)
    : lesson_(std::move(lesson)), purpose_(purpose) {}

LessonRun::LessonRun(PracticePlan plan) : lesson_(practice_lesson(plan, 0)), practice_(plan) {}

void LessonRun::go_to(std::size_t index) {
    index_ = practice_ ? index : std::min(index, lesson_->steps.size() - 1);
    if (practice_) lesson_ = practice_lesson(*practice_, index);
    feedback_.reset();
    hint_ = false;
    has_looked_ = false;
}

void LessonRun::settle(Feedback feedback) {
    feedback_ = std::move(feedback);
    hint_ = false;
}

std::string LessonRun::record_key() const {
    return practice_ ? hitlab::record_key(*practice_) : hitlab::record_key(*lesson_);
}

Standing LessonRun::standing_in(const StudyRecord& record) const {
    return practice_ ? hitlab::standing_in(record, *practice_, index_)
                     : hitlab::standing_in(record, *lesson_);
}

}  // namespace hitlab
