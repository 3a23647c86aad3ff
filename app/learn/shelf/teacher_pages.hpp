// The pages of the Lessons view that are a teacher's: the shelf, the form and the table of grades.
#pragma once

#include "app/learn/form/lesson_editor.hpp"
#include "app/learn/lesson_list.hpp"
#include "app/learn/shelf/grades_page.hpp"

namespace hitlab {

class TeacherPages {
public:
    TeacherPages(ViewContext context, const LessonListState& state);

    Reply apply(const Action& action);
    /// Catches up with the shelf, which another window may have changed.
    void update();
    void save(LessonListState& state) const;
    [[nodiscard]] ViewStatus status() const;

    Document* document();  ///< For Undo. Null on the list.
    [[nodiscard]] LessonsPage page() const { return page_; }
    /// For any page but the list.
    void draw(Ui& ui, const Box& box);

private:
    void contents(Ui& ui);
    void form_page(Ui& ui);

    ViewContext context_;
    LessonsPage page_;
    std::string graded_key_;
    GradesPageMemory grades_;
    // What the form showed before a reload. The session puts that lesson back in the form.
    std::string restored_key_;
    std::string restored_step_;

    // The form is a document, whose scene holds nothing but the draft.
    std::optional<std::string> form_key_;
    SharedShelved in_form_;  ///< As it was at the last update.
    Document form_;
    Document nothing_to_undo_;
    std::optional<WidgetId> typed_in_;  ///< The field of the run of typing, if one is going on.
    bool is_typing_ = false;            ///< Does the next draft come of typing?
    LessonEditorMemory editor_;
};

}  // namespace hitlab
