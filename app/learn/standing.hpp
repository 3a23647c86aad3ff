// What a student's record says about one lesson, or about one set of practice questions.
#pragma once

#include "app/learn/lesson_file.hpp"
#include "app/learn/practice/practice_step.hpp"

namespace hitlab {

/// Only the first answer to a question counts, and a question that was skipped counts as not right.
struct Score {
    std::size_t answered = 0;
    std::size_t right = 0;
    std::size_t out_of = 0;
};

struct StepStanding {
    std::string key{};                   ///< Its name among the record's answers.
    std::optional<FirstAnswer> first{};  ///< As an answer to the step as it is now.
    bool is_done = false;
    bool has_changed = false;  ///< It was answered when it was another question.

    /// The id that the step had when it was answered, which is its name among those that are done.
    [[nodiscard]] std::string id() const { return key.substr(0, key.rfind('#')); }
};

struct Standing {
    std::vector<StepStanding> steps{};
    Score score{};
    bool is_read = false;  ///< To its end, whatever was skipped on the way.

    /// The numbers of the steps that are not done, from 1.
    [[nodiscard]] std::vector<std::size_t> remaining() const;
    [[nodiscard]] bool is_begun() const;
};

/// The name under which the record keeps the steps that are done.
std::string progress_key(const Lesson& lesson);

/// The name under which it keeps the answers.
std::string record_key(const Lesson& lesson);
std::string record_key(const PracticePlan& plan);

/// An answer to an earlier edition of a teacher's lesson stands if its question is still the same.
Standing standing_in(const StudyRecord& record, const Lesson& lesson);
/// Its one step is that question, and its score is out of the furthest question that was reached.
Standing standing_in(const StudyRecord& record, const PracticePlan& plan, std::size_t question);

struct PractisedSet {
    PracticePlan plan{};
    Score score{};
};
std::vector<PractisedSet> practised_sets(const StudyRecord& record);

/// The first lesson of the path that has not been read to its end. Null if they all have.
SharedLesson next_on_path(const StudyRecord& record);

/// The key of the code that is written in a step. It finds that code after the step has moved.
std::string code_key(const CodeByKey& code, const Lesson& lesson, const LessonStep& step);

/// Stores each answer to a question whose key has been corrected as an answer to the corrected
/// question. Later editions then find it, and it need not be marked again in each frame.
void adopt_corrected_answers(StudyRecord& record, const Lesson& lesson);

/// Release 0.2 kept the answers to a teacher's lesson under its edition, with no fingerprints. This
/// moves those for this edition to where later editions find them.
void adopt_released_answers(StudyRecord& record, const Lesson& lesson);

}  // namespace hitlab
