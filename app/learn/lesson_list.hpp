// The list of lessons and practice topics, which is a view with no canvas.
#pragma once

#include "app/canvas/view_type.hpp"
#include "app/io/json/json.hpp"
#include "app/learn/shelf/shelf_actions.hpp"

namespace hitlab {

struct LessonListState {
    static constexpr ViewId view = ViewId::lessons;

    std::optional<double> set{};  ///< The seed of the practice questions.
    LessonsPage page = LessonsPage::list;
    // Keys on this device's shelf, which no link carries.
    std::string graded_key{};
    std::string form_key{};
    std::string open_step{};  ///< In the form.

    [[nodiscard]] std::string json() const;
    static LessonListState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] LessonListState for_another_document() const { return {set}; }
};

ViewType lesson_list_type();

}  // namespace hitlab
