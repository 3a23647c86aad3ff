#include "app/learn/response.hpp"

namespace hitlab {
namespace {

using Kind = Feedback::Kind;

Role role_of(Kind kind) {
    if (kind == Kind::right) return Role::first;
    return kind == Kind::wrong ? Role::third : Role::ink;
}

Text outcome_text(const LessonStep& step, const Feedback& feedback, const Translator& words) {
    const auto* prediction = std::get_if<Prediction>(&step.task);
    if (feedback.kind == Kind::helped)
        return tr("✓ Right, but after a look at the answer, so it does not score.");
    if (feedback.keeps_answer) return tr("✗ Not quite.");
    if (prediction == nullptr)
        return feedback.kind == Kind::right ? tr("✓ You did it.") : tr("Here is one way.");
    const std::string answer = answer_text(*prediction, feedback.situation, words);
    if (feedback.kind == Kind::right) return tr("✓ Right: {0}", answer);
    return feedback.kind == Kind::wrong ? tr("✗ Not quite. The answer: {0}", answer)
                                        : tr("The answer: {0}", answer);
}

/// The measure that a question's answer is a value of, if there is one.
const Measure* measure_asked(const LessonStep& step) {
    const auto* prediction = std::get_if<Prediction>(&step.task);
    if (prediction == nullptr) return nullptr;
    return prediction->measure != nullptr ? prediction->measure : prediction->about;
}

/// The step's own explanation while that is true, and otherwise the library's reason.
void explain(Response& response, const LessonStep& step, const StepPicture& picture,
             const Translator& words) {
    const SharedExplanation& explanation = picture.now.explanation;
    if (picture.fits_words && !step.explanation.empty()) {
        response.sentences.push_back(filled(step.explanation, picture.now, words));
    } else if (measure_asked(step) != nullptr && explanation && explanation->has_steps()) {
        response.sentences.push_back(reason_for(*measure_asked(step), *explanation, words));
    }
}

Response response_after_moving(const LessonStep& step, const Feedback& feedback,
                               const StepPicture& picture, const Translator& words) {
    if (step.sets_code()) return {words(tr("As it is now, the code does not pass.")), Role::third};
    if (std::holds_alternative<Goal>(step.task))
        return {words(tr("As the picture is now, the goal is not met."))};
    Response response{words(outcome_text(step, feedback, words)), role_of(feedback.kind)};
    if (feedback.keeps_answer) return response;
    if (const Measure* measure = measure_asked(step)) {
        const Value value = measure->read(picture.now);
        response = {words(value ? tr("As the picture is now: {0}", measure->text_of(value))
                                : tr("As the picture is now, this question has no answer."))};
    } else if (!picture.fits_words) {
        response.outcome =
            words(tr("For the picture as it was: {0}",
                     answer_text(std::get<Prediction>(step.task), feedback.situation, words)));
        response.role = Role::ink;
    }
    explain(response, step, picture, words);
    return response;
}

}  // namespace

bool has_moved_on(const LessonStep& step, const Feedback& feedback, const StepPicture& picture) {
    if (const auto* goal = std::get_if<Goal>(&step.task)) return !is_met(*goal, picture.now);
    return !picture.fits_words ||
           (step.is_live && !have_same_measures(feedback.situation, picture.now));
}

Response response_to(const LessonStep& step, const Feedback& feedback, const StepPicture& picture,
                     const Translator& words) {
    if (has_moved_on(step, feedback, picture))
        return response_after_moving(step, feedback, picture, words);
    Response response{words(outcome_text(step, feedback, words)), role_of(feedback.kind)};
    if (!feedback.rebuttal.why.empty())
        response.sentences.push_back(filled(feedback.rebuttal.why, feedback.situation, words));
    if (!feedback.keeps_answer) explain(response, step, picture, words);
    return response;
}

void mark_lesson(MarkSheet& sheet, const LessonRun& lesson_run, const StepPicture& picture,
                 const Display& display, const Translator& words) {
    if (!picture.fits_words) return;
    const LessonStep& step = lesson_run.step();
    const std::optional<Feedback>& feedback = lesson_run.feedback();
    const bool has_moved = feedback && has_moved_on(step, *feedback, picture);
    const bool is_revealed = !display.is_hidden() && !lesson_run.can_try_again() &&
                             (!step.has_task() || (feedback && (step.is_live || !has_moved)));
    // What an answer adds to the picture waits until its animation has ended.
    const bool has_ended = display.moment.value_or(Moment{}).t == 1;
    const bool is_as_asked = !is_revealed && picture.change == PictureChange::none;
    for (const Annotation& mark : step.marks) {
        if (mark.showing == Showing::always ||
            (mark.showing == Showing::revealed ? is_revealed && has_ended : is_as_asked))
            mark_annotation(sheet, mark, picture.now, words);
    }
    if (!lesson_run.can_try_again() || has_moved) return;
    for (const Annotation& mark : feedback->rebuttal.marks)
        mark_annotation(sheet, mark, feedback->situation, words);
}

}  // namespace hitlab
