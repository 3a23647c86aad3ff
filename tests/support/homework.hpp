// A teacher's assignment, and students who do it.
#pragma once

#include "app/base/utf8.hpp"
#include "app/grading/tasks.hpp"
#include "tests/support/app.hpp"

namespace hitlab {

inline void edit_draft(const App& app, const std::function<void(LessonDraft&)>& edit) {
    LessonDraft draft = app.draft();
    edit(draft);
    app.apply(action::SetLessonDraft{draft});
}

/// Where is P, two practice questions, and a function to write.
inline void make_assignment(const App& app, const std::string& title = "Week <1>") {
    app.apply(ShelfCommand::new_lesson);
    app.apply(ViewId::shapes);
    app.apply(DraftCommand::add_step);
    edit_draft(app, [&](LessonDraft& draft) {
        draft.title = title;
        draft.is_assignment = true;
        draft.steps.at(0).question = "Where is {P}?";
        draft.steps.at(0).task = DraftMeasure{"location"};
    });
    app.apply(action::AddStep{{.task = DraftPractice{"push", 2, 5}}});
    app.apply(action::AddStep{{.task = CodeTask::circles, .question = "Write it"}});
}

inline std::string saved_as(const App& app, const Action& request,
                            const std::filesystem::path& path) {
    app.apply(request);
    app.apply(action::SaveTo{path});
    return path_text(path);
}

enum class Care : std::uint8_t { careful, careless };

/// A careless student is wrong about P and in the code, and skips a question.
inline std::string hand_in(const std::string& lesson, const std::string& name, Care care,
                           const std::filesystem::path& path) {
    const bool is_careful = care == Care::careful;
    const App app;
    app.apply(action::OpenFiles{{lesson}});
    app.apply(action::GiveAnswer{is_careful ? 0.0 : 2.0});
    app.apply(LessonCommand::reset);
    app.apply(action::GiveAnswer{0});
    for (int i = 0; i < 2; ++i) {
        app.apply(LessonCommand::next);
        if (is_careful || i == 0)
            app.apply(action::GiveAnswer{
                std::get<Prediction>(app.lesson_run().value().step().task).fixed});
    }
    app.apply(LessonCommand::next);
    app.apply(action::SetEditorText{starter_source(
        CodeTask::circles, starter_from(is_careful ? "listing" : "squared-radii"), Translator())});
    app.apply(LessonCommand::next);
    app.apply(action::SetStudent{name});
    return saved_as(app, LessonCommand::save_result, path);
}

}  // namespace hitlab
