// Grades a student's result question by question, whichever edition of the assignment they had.
#pragma once

#include "app/learn/homework/result_file.hpp"
#include "app/learn/lesson_file.hpp"

namespace hitlab {

enum class Outcome : std::uint8_t {
    unanswered,
    wrong,
    right,
    ungraded,  ///< The answer is damaged, or is to an edition that differs and is missing.
    not_asked  ///< The student's edition did not have it.
};
inline constexpr Ids<Outcome, 5> outcome_ids{
    {"unanswered", "wrong", "right", "unmarked", "not-asked"}};

struct GradedAnswer {
    Outcome outcome = Outcome::unanswered;
    Phrase answer{};  ///< What was given, if it was wrong.
    Text note{};  ///< Why it has no grade, or why its grade is not for the question as it is now.

    [[nodiscard]] bool counts() const {
        return outcome != Outcome::ungraded && outcome != Outcome::not_asked;
    }
};

struct GradedResult {
    std::vector<GradedAnswer> answers{};  ///< One for each step that has a task.
    /// It has no fingerprints and its edition is missing, so it was graded by the steps' ids.
    bool is_provisional = false;
    std::size_t other_answers = 0;  ///< To questions that the assignment no longer has.

    [[nodiscard]] std::size_t score() const;
    [[nodiscard]] std::size_t out_of() const;
};

/// Is the result for some edition of this lesson?
bool is_result_of(const StudentResult& result, const Lesson& lesson);

enum class EditionOrder : std::uint8_t { unknown, oldest_first };

class ResultGrader {
public:
    /// `editions` are other editions of the lesson, which students may have had. If they are
    /// in order, they include `lesson`.
    ResultGrader(SharedLesson lesson, std::vector<SharedLesson> editions,
                 EditionOrder order = EditionOrder::unknown);

    GradedResult grade(const StudentResult& result);

private:
    GradedAnswer grade_answer(const LessonStep& step, const HandedAnswer& handed);
    /// The latest step, from after the student's edition up to the one being marked against, that
    /// is the question as it was asked.
    [[nodiscard]] const LessonStep* with_corrected_key(const AskedQuestion& asked,
                                                       const LessonStep& step,
                                                       const Lesson* edition) const;
    GradedAnswer grade_matched(const LessonStep& step, AskedQuestion asked,
                               const HandedAnswer& handed, const Lesson* edition);
    const Situation& situation_in(const LessonStep& step);

    SharedLesson lesson_;
    std::vector<SharedLesson> editions_;
    EditionOrder order_;
    std::map<const LessonStep*, Situation> situations_;
};

}  // namespace hitlab
