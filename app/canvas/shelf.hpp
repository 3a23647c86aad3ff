// A teacher's shelf: their lessons, each edition that was sent, and the results that came back. It
// belongs to no document.
#pragma once

#include "app/scene/lesson_draft.hpp"

namespace hitlab {

/// A lesson file as students got it.
struct Edition {
    int number = 0;  ///< From 1, in the order in which they came to the shelf.
    SharedText source{};
    bool operator==(const Edition&) const = default;
};

struct ReturnedResult {
    std::string file{};
    SharedText text{};
    /// For a file that could not be read, what was wrong with it, by language. It then has no text.
    std::map<std::string, std::string> damage{};
    int repeat = 0;  ///< How many files with the same text came before it, in the same drop.
    bool operator==(const ReturnedResult&) const = default;
};

/// An edition or a result has a digest of its contents as its id, so it never changes.
struct ShelvedLesson {
    LessonDraft draft{};
    std::map<std::string, Edition> editions{};
    std::map<std::string, ReturnedResult> results{};
    std::string graded_edition{};  ///< Its questions are the columns of the table of marks.
    std::map<std::string, bool> counted{};  ///< The teacher's choices, by the id of the result.
    bool operator==(const ShelvedLesson&) const = default;
};

/// A change to a lesson gives it a new pointer, so two shelves are quick to compare.
using SharedShelved = std::shared_ptr<const ShelvedLesson>;

/// By keys that sort from the oldest lesson to the newest.
using Shelf = std::map<std::string, SharedShelved>;

}  // namespace hitlab
