// What the Drone view puts round its canvas.
#pragma once

#include "app/gui/ui.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

/// The flight's controls, the zones and the broad phase.
void drone_panel(Ui& ui, const Box& box, const Workbench& workbench);

// Those of them that a lesson can ask for.
void flight_buttons(Ui& ui, const Workbench& workbench);
void speed_slider(Ui& ui, const Drone& drone);
void broad_phase_choice(Ui& ui, BroadPhase current);

/// The verdict, the last query's counters, the measured costs and the log.
void drone_figures(Ui& ui, const Box& box, const Workbench& workbench);

/// For the status line.
Text drone_hint(const Drone& drone);
Text drone_coordinates(const Workbench& workbench, Vec2 pointer);

Cursor drone_cursor(const Drone& drone);

}  // namespace hitlab
