// Scenes for the animations, and what their pictures hold.
#pragma once

#include <algorithm>
#include <cmath>

#include "app/session/exports.hpp"
#include "tests/support/app.hpp"

namespace hitlab {

inline const Animation& animation_named(std::string_view id) {
    return *std::ranges::find(all_animations(), id, &Animation::id);
}

inline Picture moment_of(const App& app, std::string_view id, double t) {
    app.apply(action::Watch{&animation_named(id)});
    app.apply(action::ShowMoment{t});
    return figure_of(app.workspace().view());
}

inline std::vector<std::string> labels_in(const Picture& picture) {
    std::vector<std::string> texts;
    for (const Mark& mark : picture.marks) {
        if (const auto* label = std::get_if<Label>(&mark)) texts.push_back(label->text);
    }
    return texts;
}

/// Runs the body on every step of the built-in lessons, as asked and as revealed.
template <class Body>
void on_each_screen(Vec2 canvas, const Body& body) {
    const App app;
    app.apply(action::ReduceMotion{true});
    app.apply(action::Resize{canvas});
    for (const SharedLesson& lesson : built_in_lessons()) {
        for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
            if (lesson->steps[i].sets_code()) continue;
            app.apply(action::StartLesson{lesson, i});
            body(app, lesson->id + "/" + lesson->steps[i].id);
            if (!lesson->steps[i].has_task()) continue;
            app.apply(LessonCommand::show_solution);
            body(app, lesson->id + "/" + lesson->steps[i].id + " revealed");
        }
    }
}

}  // namespace hitlab
