// A lesson that a teacher is making in the form.
#pragma once

#include <string>
#include <variant>
#include <vector>
#include "app/scene/code_work.hpp"

namespace hitlab {

struct DraftChoices {
    std::vector<std::string> texts{};
    std::optional<std::size_t> right{};
    bool operator==(const DraftChoices&) const = default;
};

/// The library works the answer out.
struct DraftMeasure {
    std::string id{};
    bool operator==(const DraftMeasure&) const = default;
};

struct DraftPractice {
    std::string topic{};
    int count = 3;
    int set = 1;
    bool operator==(const DraftPractice&) const = default;
};

/// The student has to give a measure one of its named values, as in "location" and "inside". Both
/// are empty for a goal that only a lesson file can express.
struct DraftGoal {
    std::string measure{};
    std::string value{};
    bool operator==(const DraftGoal&) const = default;
};

/// A step of a built-in lesson, which the draft step's id names.
struct DraftBorrowed {
    bool operator==(const DraftBorrowed&) const = default;
};

using DraftTask = std::variant<std::monostate, DraftChoices, DraftMeasure, CodeTask, DraftPractice,
                               DraftGoal, DraftBorrowed>;

struct DraftStep {
    std::string id{};
    SharedText screen{};  ///< As JSON. Code and practice bring their own, and have none.
    DraftTask task{};
    std::string question{};
    std::string text{};
    std::string explanation{};
    std::string hint{};                  ///< It is also the reason that a wrong choice gets.
    std::vector<std::string> askable{};  ///< The measures that have a value on its screen.
    std::string title{};                 ///< If it is empty, the question is the title too.
    /// The step as its lesson file had it, in JSON, if it has more than the form shows.
    SharedText original{};
    bool operator==(const DraftStep&) const = default;
};

struct LessonDraft {
    std::string id{};
    std::string title{};
    bool is_assignment = false;
    std::vector<DraftStep> steps{};
    SharedText original{};   ///< The same for the lesson itself, without its steps.
    std::string language{};  ///< Where an original has several languages, the one in the form.
    bool operator==(const LessonDraft&) const = default;
};

}  // namespace hitlab
