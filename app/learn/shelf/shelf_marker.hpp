// Marks the results of a lesson on the shelf, a few in each frame, since running code takes time.
#pragma once

#include "app/canvas/shelf.hpp"
#include "app/learn/homework/class_marks.hpp"

namespace hitlab {

class ShelfMarker {
public:
    /// Call it in each frame. It keeps the marks that a change to the lesson leaves as they were.
    void advance(const SharedShelved& lesson, const Translator& words, ViewTypes views);

    /// Null until every result has been marked, and if there is trouble.
    [[nodiscard]] const std::shared_ptr<const ClassMarks>& marks() const { return marks_; }
    /// Why there is no lesson to mark against.
    [[nodiscard]] const std::optional<Text>& trouble() const { return trouble_; }
    [[nodiscard]] bool is_busy() const { return of_ && !marks_ && !trouble_; }
    [[nodiscard]] std::size_t count_done() const { return students_.size() + problems_.size(); }

private:
    void start(const ShelvedLesson& lesson, ViewTypes views);
    /// Returns the work that it took, in answers.
    int mark(const std::string& id, const ReturnedResult& returned);
    void finish(const Translator& words);

    SharedShelved of_;
    std::string language_;
    SharedLesson lesson_;
    std::optional<ResultMarker> marker_;
    std::map<std::string, MarkedStudent> students_;  ///< By the id of the result.
    std::map<std::string, ResultProblem> problems_;
    std::shared_ptr<const ClassMarks> marks_;
    std::optional<Text> trouble_;
};

}  // namespace hitlab
