// A teacher's own material: making lessons, sending them, and keeping what comes back.
#pragma once

#include "app/learn/shelf/shelf_actions.hpp"
#include "app/session/document_controller.hpp"
#include "app/session/lesson_controller.hpp"

namespace hitlab {

class ShelfController {
public:
    ShelfController(const WorkspaceContext& context, Profile& profile, const Host& host,
                    DocumentController& documents, const LessonController& lessons);

    Reply apply(const Action& action);
    void add_commands(CommandList& commands) const;

    /// Is the shelf, the form or a table of marks on the screen?
    [[nodiscard]] bool is_showing() const { return is_for_teachers(page()); }
    [[nodiscard]] bool is_showing_form() const { return page() == LessonsPage::form; }

    /// Says what to do next, for as long as a step is waiting for another picture.
    [[nodiscard]] std::optional<Notice> instruction() const;

    /// Call it when the lesson that is being previewed goes into a link or a page.
    void keep_previewed_edition();

private:
    [[nodiscard]] LessonsPage page() const;
    [[nodiscard]] const Workspace& showing() const;
    [[nodiscard]] SharedShelved in_form() const;
    /// The place of the step that would get this screen as its picture.
    [[nodiscard]] std::optional<std::size_t> step_for_screen() const;

    void change_in_form(const std::function<void(ShelvedLesson&)>& change);
    void change(const std::string& key, const std::function<void(ShelvedLesson&)>& change);
    void edit(const std::string& key);
    void show(LessonsPage page) const;
    void remove(const action::DeleteLesson& request);
    void perform(ShelfCommand command);
    void perform(DraftCommand command);
    void add_screen();
    void use_screen();
    void preview_from(const std::string& step);
    /// Null if it is not ready, and then a notice says why.
    [[nodiscard]] SharedLesson finished_lesson(const ShelvedLesson& shelved) const;
    void grade_draft(const std::string& key);
    void keep_as_sent(const Lesson& lesson);

    // shelf_files.cpp
    Reply open(const action::OpenFiles& files);
    bool take(std::span<const std::filesystem::path> paths);
    void take_results(std::span<const std::filesystem::path> paths);
    bool take_lessons(std::span<const std::filesystem::path> paths);
    void take_shelf(const std::filesystem::path& path);

    WorkspaceContext context_;
    Profile& profile_;
    const Host& host_;
    DocumentController& documents_;
    const LessonController& lessons_;
    std::optional<std::string> replacing_;  ///< The id of the step that waits for a picture.
};

}  // namespace hitlab
