// What a teacher can ask of the shelf and of the form.
#pragma once

#include "app/base/input.hpp"
#include "app/canvas/shelf.hpp"

namespace hitlab {

/// What the Lessons view shows. As a command, it shows that.
enum class LessonsPage : std::uint8_t { list, practice, shelf, form, grades };
inline constexpr Ids<LessonsPage, 5> lessons_page_ids{
    {"list", "practice", "shelf", "form", "marks"}};

constexpr bool is_for_teachers(LessonsPage page) {
    return page != LessonsPage::list && page != LessonsPage::practice;
}

enum class ShelfCommand : std::uint8_t {
    new_lesson,
    save,
    edit_running  ///< Puts the lesson that is running in the form.
};

/// These are about the lesson in the form.
enum class DraftCommand : std::uint8_t {
    add_step,
    use_screen,  ///< As the picture of the step that is being replaced or previewed.
    preview,
    save,
    copy_link,
    save_page,
    save_package,
    save_sheet
};

namespace action {
// clang-format off
// A `key` names a lesson on the shelf.
struct EditLesson { std::string key; };
struct DuplicateLesson { std::string key; };
struct DeleteLesson { std::string key; bool is_confirmed = false; };
struct ShowGrades { std::string key; };
struct CountResults { std::string key; std::map<std::string, bool> counted{}; };
struct GradeEdition { std::string key; std::string edition; };
struct GradeDraft { std::string key; };  ///< It becomes an edition, if it is not one yet.
struct ReplaceShelf { Shelf shelf; };  ///< With what has been stored.

// For the lesson in the form.
struct SetLessonDraft { LessonDraft draft; };
struct TypeInForm { WidgetId field; };  ///< The next draft comes of typing there.
struct AddStep { DraftStep step; };
struct PreviewFrom { std::string step; };
struct ReplacePicture { std::string step; };
// clang-format on
}  // namespace action

}  // namespace hitlab
