// One run through a lesson, or through practice questions: the step, and what has come of it.
#pragma once

#include "app/canvas/preferences.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/practice/practice_step.hpp"
#include "app/learn/practice/question.hpp"
#include "app/learn/rebuttal.hpp"
#include "app/learn/standing.hpp"
#include "app/learn/step_picture.hpp"

namespace hitlab {

/// A teacher previews a lesson, and that leaves nothing in the student's record.
enum class Purpose : std::uint8_t { study, preview };

struct Feedback {
    /// `helped` is right, but only after a look at the answer.
    enum class Kind : std::uint8_t { right, wrong, shown, helped };
    Kind kind = Kind::shown;
    Situation situation{};  ///< As it was when the answer was given.
    std::optional<double> given{};
    Rebuttal rebuttal{};
    bool keeps_answer =
        false;  ///< A student who is alone is not told the answer after a wrong one.
};

class LessonRun {
public:
    explicit LessonRun(SharedLesson lesson, Purpose purpose = Purpose::study);
    explicit LessonRun(PracticePlan plan);

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] const SharedLesson& shared_lesson() const { return lesson_; }
    [[nodiscard]] const LessonStep& step() const { return lesson_->steps[practice_ ? 0 : index_]; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] bool is_last() const { return !practice_ && index_ + 1 == lesson_->steps.size(); }
    [[nodiscard]] const std::optional<PracticePlan>& practice() const { return practice_; }
    [[nodiscard]] bool is_preview() const { return purpose_ == Purpose::preview; }
    /// The name under which its first answers are kept.
    [[nodiscard]] std::string record_key() const;
    [[nodiscard]] const std::optional<Feedback>& feedback() const { return feedback_; }
    [[nodiscard]] bool shows_hint() const { return hint_; }

    /// Is there a question or a goal still to be settled?
    [[nodiscard]] bool is_open() const { return step().has_task() && !feedback_; }

    [[nodiscard]] bool can_try_again() const { return feedback_ && feedback_->keeps_answer; }

    /// Has the answer been uncovered while the question was open?
    [[nodiscard]] bool has_looked() const { return has_looked_; }
    void note_look() { has_looked_ = true; }

    [[nodiscard]] Standing standing_in(const StudyRecord& record) const;
    /// The part of that which is about this step.
    [[nodiscard]] const StepStanding& own_in(const Standing& standing) const {
        return standing.steps[practice_ ? 0 : index_];
    }

    /// Starts that step afresh.
    void go_to(std::size_t index);
    void toggle_hint() { hint_ = !hint_; }
    void settle(Feedback feedback);

private:
    SharedLesson lesson_;
    std::optional<PracticePlan> practice_;
    Purpose purpose_ = Purpose::study;
    std::size_t index_ = 0;
    std::optional<Feedback> feedback_;
    bool hint_ = false;
    bool has_looked_ = false;
};

}  // namespace hitlab
