// The part of what is on the screen that belongs to Your code. The code itself is in the
// student's record.
#pragma once

#include "app/canvas/analysis.hpp"
#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/canvas/view_type.hpp"
#include "app/grading/tasks.hpp"

namespace hitlab {

struct CodeState {
    static constexpr ViewId view = ViewId::code;

    ShapeCanvasState canvas{};
    AnalysisState analysis{};
    Starter starter{};  ///< What the editor holds until the record has an attempt at the task.
    bool shows_mended_line = false;
    /// The task, and the shapes that the code is tried on. With none, they are the scene's.
    std::optional<CodeWork> trial{};

    [[nodiscard]] std::string json() const;
    static CodeState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] static CodeState for_another_document() { return {}; }
};

ViewType code_view_type();

inline CodeTask task_in(const ScreenState& state) {
    return state.part<CodeState>().trial.value_or(state.scene.code).task;
}

}  // namespace hitlab
