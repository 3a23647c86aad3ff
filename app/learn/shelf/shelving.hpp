// Putting lessons on the shelf. Nothing here loses a draft: where two differ, both are kept.
#pragma once

#include "app/canvas/shelf.hpp"
#include "app/learn/lesson_file.hpp"

namespace hitlab {

/// A key that sorts after all that are on the shelf.
std::string new_shelf_key(const Shelf& shelf);

/// A blank lesson with an id of its own, if nothing has that key yet.
SharedShelved shelved_at(const Shelf& shelf, const std::string& key);

/// Lets `change` edit the lesson with that key.
void change_shelved(Shelf& shelf, const std::string& key,
                    const std::function<void(ShelvedLesson&)>& change);

/// Its title, or words that say it has none.
Text shelf_title(const LessonDraft& draft);

/// The start of a title or a name, as every system takes it in a file's name.
std::string file_stem(const std::string& title);

/// With an id that no step has, now or in any edition, since results go by those ids.
void add_step(ShelvedLesson& lesson, DraftStep step);

/// Does nothing if the lesson has that edition.
void add_edition(ShelvedLesson& lesson, const std::string& edition, const SharedText& source);

/// Would the draft give that lesson?
bool is_draft_of(const LessonDraft& draft, const Lesson& lesson, const Translator& words);

/// The ids of the lesson's editions, by their numbers.
std::multimap<int, std::string> editions_by_number(const ShelvedLesson& lesson);

/// The lesson has that edition, and a later one too.
bool is_earlier_edition(const ShelvedLesson& lesson, const std::string& edition);

/// How a lesson is known again, from its own file or from a result.
struct LessonIdentity {
    std::string id{};
    std::string title{};  ///< It stands in for the id of a lesson that has none of its own.
    std::string edition{};
};
std::optional<std::string> find_on_shelf(const Shelf& shelf, const LessonIdentity& wanted);

// Each of these returns the key of the lesson.

/// As a new lesson with no results, whose id is `seed`'s digest. If that is there, it does nothing.
std::string shelve_copy(Shelf& shelf, LessonDraft draft, std::string_view seed,
                        const Translator& words);

/// Joins it to the lesson that has its id. A draft that differs from that lesson's becomes a copy.
std::string shelve(Shelf& shelf, const ShelvedLesson& lesson, const Translator& words);

/// Keeps a lesson file as an edition. It is the draft too only if the lesson is new to the shelf.
std::string shelve_edition(Shelf& shelf, const Lesson& lesson, const Translator& words);

/// The same, but it becomes the draft. A draft that was different is kept as a copy. An earlier
/// edition of a lesson on the shelf becomes a copy itself.
std::string shelve_for_editing(Shelf& shelf, const Lesson& lesson, const Translator& words);

}  // namespace hitlab
