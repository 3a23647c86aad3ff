// The panels of the closer looks at a test: steps, mistakes and the microscope.
#pragma once

#include "app/explain/headline.hpp"
#include "app/gui/code_pane.hpp"
#include "app/replay/microscope.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

/// The verdict, and the choice of lens under it.
void study_heading(Ui& ui, const Workbench& workbench, Headline headline);

/// First, back, play, forward, last, and a scrubber.
void step_controls(Ui& ui, const Workbench& workbench);

/// The right-hand pane and the dock, for any lens but the summary.
struct StudyPanelState {
    CodeScroll scrolled_to{};
    std::optional<Microscope> microscope{};
};

void step_panels(Ui& ui, const Box& right, const Box& dock, const Workbench& workbench,
                 StudyPanelState& state);
void mistake_panels(Ui& ui, const Box& right, const Box& dock, const Workbench& workbench,
                    StudyPanelState& state);
void microscope_panels(Ui& ui, const Box& right, const Box& dock, const Workbench& workbench,
                       StudyPanelState& state);

/// A field and a logarithmic slider for ε.
void epsilon_controls(Ui& ui, double epsilon);

struct LocalPaneState {
    Camera camera{};
    std::optional<Vec2> grip{};  ///< From the pointer to P, while P is held.
};

void local_pane(Ui& ui, const Box& box, const Workbench& workbench, LocalPaneState& state);

/// The verdict of the view that is showing.
Headline headline_of(const Workbench& workbench);

}  // namespace hitlab
