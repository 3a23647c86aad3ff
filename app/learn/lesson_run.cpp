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

bool is_done(const LessonProgress& progress, const Lesson& lesson, const LessonStep& step) {
    const auto found = progress.find(lesson.progress_key());
    return found != progress.end() && found->second.contains(step.id);
}

std::size_t count_done(const LessonProgress& progress, const Lesson& lesson) {
    return static_cast<std::size_t>(std::ranges::count_if(
        lesson.steps, [&](const LessonStep& step) { return is_done(progress, lesson, step); }));
}

SharedLesson next_on_path(const LessonProgress& progress) {
    const auto next = std::ranges::find_if(built_in_lessons(), [&](const SharedLesson& lesson) {
        return !lesson->presenting && count_done(progress, *lesson) < lesson->steps.size();
    });
    return next != built_in_lessons().end() ? *next : nullptr;
}

LessonRun::LessonRun(SharedLesson lesson) : lesson_(std::move(lesson)) {}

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
    if (practice_)
        return "practice/" +
               std::string(practice_->topic ? practice::topic_ids[*practice_->topic] : "") + "/" +
               std::to_string(practice_->seed);
    return lesson_->source.empty() ? lesson_->id : "edition/" + lesson_->edition;
}

Score score_in(const StudyRecord& record, const LessonRun& lesson_run) {
    const auto found = record.answers.find(lesson_run.record_key());
    Score score;
    if (found == record.answers.end()) return score;
    for (const auto& [step, answer] : found->second) {
        ++score.answered;
        if (answer.is_right) ++score.right;
    }
    return score;
}

}  // namespace hitlab
