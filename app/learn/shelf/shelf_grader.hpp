// Grades the results of a lesson on the shelf, a few in each frame, since running code takes time.
#pragma once

#include "app/canvas/shelf.hpp"
#include "app/learn/homework/class_grades.hpp"

namespace hitlab {

class ShelfGrader {
public:
    /// Call it in each frame. It keeps the grades that a change to the lesson leaves as they were.
    void advance(const SharedShelved& lesson, const Translator& words);

    /// Null until every result has been graded, and if there is trouble.
    [[nodiscard]] const std::shared_ptr<const ClassGrades>& grades() const { return grades_; }
    /// Why there is no lesson to grade against.
    [[nodiscard]] const std::optional<Text>& trouble() const { return trouble_; }
    /// The lesson in the form is not the edition that the grades are for.
    [[nodiscard]] bool differs_from_draft() const { return differs_from_draft_; }
    [[nodiscard]] bool is_busy() const { return of_ && !grades_ && !trouble_; }
    [[nodiscard]] std::size_t count_done() const { return students_.size() + problems_.size(); }

private:
    void start(const ShelvedLesson& lesson);
    /// Returns the work that it took, in answers.
    int grade(const std::string& id, const ReturnedResult& returned);
    void finish(const Translator& words);

    SharedShelved of_;
    std::string language_;
    SharedLesson lesson_;
    std::optional<ResultGrader> grader_;
    std::map<std::string, GradedStudent> students_;  ///< By the id of the result.
    std::map<std::string, ResultProblem> problems_;
    std::shared_ptr<const ClassGrades> grades_;
    std::optional<Text> trouble_;
    bool differs_from_draft_ = false;
};

}  // namespace hitlab
