// The panels for a game's own material: frames, hitboxes, copying, and what the game said.
#pragma once

#include "app/gui/widgets.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

/// The right-hand pane of the Fit lens.
void fit_panel(Ui& ui, const Box& box, const Workbench& workbench);

/// The cell size and the frame of the sprite that the view is about, folded away until it has
/// cells.
void sheet_controls(Ui& ui, const Workbench& workbench);

/// Pasting, and copying a shape or its test.
void clipboard_card(Ui& ui, const Workbench& workbench);

/// "My game said…", folded away.
void suspects_section(Ui& ui, const Workbench& workbench);

/// A fold that ImGui remembers, for a panel with no state of its own.
bool remembered_fold(Ui& ui, const Text& label, bool open_at_first = false);

}  // namespace hitlab
