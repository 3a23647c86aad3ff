// One run through a lesson, or through practice questions: the step, and what has come of it.
#pragma once

#include "app/canvas/preferences.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/practice/practice_step.hpp"
#include "app/learn/practice/question.hpp"
#include "app/learn/rebuttal.hpp"
#include "app/learn/step_picture.hpp"

namespace hitlab {

bool is_done(const LessonProgress& progress, const Lesson& lesson, const LessonStep& step);
std::size_t count_done(const LessonProgress& progress, const Lesson& lesson);

/// The first built-in lesson that is not finished. Null if they all are.
SharedLesson next_on_path(const LessonProgress& progress);

/// Only the first answer to a question counts.
struct Score {
    std::size_t answered = 0;
    std::size_t right = 0;
};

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
    explicit LessonRun(SharedLesson lesson);
    explicit LessonRun(PracticePlan plan);

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] const SharedLesson& shared_lesson() const { return lesson_; }
    [[nodiscard]] const LessonStep& step() const { return lesson_->steps[practice_ ? 0 : index_]; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] bool is_last() const { return !practice_ && index_ + 1 == lesson_->steps.size(); }
    [[nodiscard]] const std::optional<PracticePlan>& practice() const { return practice_; }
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

    /// Starts that step afresh.
    void go_to(std::size_t index);
    void toggle_hint() { hint_ = !hint_; }
    void settle(Feedback feedback);

private:
    SharedLesson lesson_;
    std::optional<PracticePlan> practice_;
    std::size_t index_ = 0;
    std::optional<Feedback> feedback_;
    bool hint_ = false;
    bool has_looked_ = false;
};

Score score_in(const StudyRecord& record, const LessonRun& lesson_run);

}  // namespace hitlab
