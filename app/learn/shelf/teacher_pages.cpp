#include "app/learn/shelf/teacher_pages.hpp"

#include "app/learn/page_pane.hpp"
#include "app/learn/shelf/shelf_page.hpp"
#include "app/learn/shelf/shelving.hpp"

namespace hitlab {
namespace {

constexpr double page_width = 860;

}  // namespace

TeacherPages::TeacherPages(ViewContext context, const LessonListState& state)
    : context_(std::move(context)),
      page_(state.page),
      graded_key_(state.graded_key),
      restored_key_(state.form_key),
      restored_step_(state.open_step) {}

Reply TeacherPages::apply(const Action& action) {
    return route(
        action, [&](LessonsPage page) { page_ = page; },
        [&](const action::ShowGrades& shown) {
            if (std::exchange(graded_key_, shown.key) != shown.key) grades_ = {};
            page_ = LessonsPage::grades;
        },
        [&](action::TypeInForm typing) {
            if (std::exchange(typed_in_, typing.field) != typing.field) form_.end_run();
            is_typing_ = true;
        });
}

Document* TeacherPages::document() {
    if (!is_for_teachers(page_)) return nullptr;
    return page_ == LessonsPage::form ? &form_ : &nothing_to_undo_;
}

void TeacherPages::update() {
    const Profile& profile = context_.profile;
    const SharedShelved lesson = shelved_at(profile.shelf, profile.lesson_in_form);
    if (std::exchange(form_key_, profile.lesson_in_form) != profile.lesson_in_form) {
        form_ = Document({.lesson = lesson->draft});
        editor_ = {};
        if (form_key_ == restored_key_)
            editor_ = {.open_step = restored_step_, .scrolls_to_open_step = true};
    } else if (lesson->draft != form_.scene().lesson && lesson->draft == in_form_->draft) {
        context_.post(action::SetLessonDraft{form_.scene().lesson});  // After an undo or a redo.
    } else if (lesson->draft != form_.scene().lesson) {
        form_.commit({.lesson = lesson->draft},
                     std::exchange(is_typing_, false) ? Edit::type_text : Edit::edit_lesson);
    }
    in_form_ = lesson;
}

void TeacherPages::save(LessonListState& state) const {
    state.page = page_;
    state.graded_key = graded_key_;
    state.form_key = restored_key_;
    state.open_step = editor_.open_step;
}

ViewStatus TeacherPages::status() const {
    if (page_ == LessonsPage::form)
        return {.hint = tr("The lesson is kept on your shelf as you type"),
                .saves = DraftCommand::save};
    return {.hint = tr("Drop lessons or results here to add them to your shelf"),
            .busy = page_ == LessonsPage::grades && grades_.grader.is_busy(),
            .saves = ShelfCommand::save};
}

void TeacherPages::form_page(Ui& ui) {
    results_button(ui, context_.profile.lesson_in_form, *in_form_);
    ImGui::PushID(context_.profile.lesson_in_form.c_str());
    lesson_editor(ui, in_form_->draft, editor_);
    ImGui::PopID();
}

/// Where there is room, the form's last buttons stay in sight under it.
void TeacherPages::draw(Ui& ui, const Box& box) {
    const bool has_footer = page_ == LessonsPage::form && ui.form != Form::phone &&
                            size_of(box).x >= ui.px(page_width + 40);
    const Box footer{{box.min.x, box.max.y - (has_footer ? ui.control() + ui.px(16) : 0)}, box.max};
    // Each page is a pane of its own, so that it keeps its own place when it is scrolled.
    const std::string id = "lessons " + std::string(lessons_page_ids[page_]);
    page_pane(ui, id, {box.min, {box.max.x, footer.min.y}}, page_width, [&] {
        contents(ui);
        if (page_ != LessonsPage::form || has_footer) return;
        heading(ui, tr("TRY IT AND SEND IT"));
        sending_buttons(ui);
    });
    pane("form footer", has_footer ? footer : Box{},
         {std::round((size_of(box).x - ui.px(page_width)) / 2), ui.px(8)}, Scrolling::fixed, [&] {
             ui.fill(footer, Role::card);
             ui.fill({footer.min, {footer.max.x, footer.min.y + 1}}, Role::rule);
             sending_buttons(ui);
         });
}

void TeacherPages::contents(Ui& ui) {
    const Shelf& shelf = context_.profile.shelf;
    const auto graded = shelf.find(graded_key_);
    if (button(ui, tr("All lessons"))) ui.send(LessonsPage::list);
    if (page_ == LessonsPage::shelf || (page_ == LessonsPage::grades && graded == shelf.end())) {
        grades_ = {};
        return shelf_page(ui, shelf);
    }
    flow(ui, tr("Your shelf"));
    if (button(ui, tr("Your shelf"))) ui.send(LessonsPage::shelf);
    if (page_ == LessonsPage::form) return form_page(ui);
    flow(ui, tr("Edit the lesson"));
    if (button(ui, tr("Edit the lesson"))) ui.send(action::EditLesson{graded_key_});
    grades_.grader.advance(graded->second, ui.words);
    grades_page(ui, graded_key_, *graded->second, grades_);
}

}  // namespace hitlab
