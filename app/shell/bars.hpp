// The bars along the top and the bottom of the window, in each layout.
#pragma once

#include "app/learn/lesson_panels.hpp"
#include "app/session/workspace.hpp"
#include "app/shell/layout.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

void top_bar(Ui& ui, const Box& box, const Workspace& workspace);

/// What the pointer can do, where it is, and the buttons for the camera. `pointer` is on the
/// canvas, if it is there.
void status_line(Ui& ui, const Box& box, const Workspace& workspace, std::optional<Vec2> pointer);

/// `lesson` is null outside one.
void phone_top_bar(Ui& ui, const Box& box, const Workspace& workspace, const LessonContent* lesson);
void phone_tabs(Ui& ui, const Box& box, const Workspace& workspace, SheetState& sheet);

/// While the controls sleep they can still be reached by key, under a caption.
enum class SlideControls : std::uint8_t { asleep, awake };
void slide_bar(Ui& ui, const Box& box, const Workspace& workspace, const LessonContent* lesson,
               SheetState& sheet, SlideControls controls);

}  // namespace hitlab
