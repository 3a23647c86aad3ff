// The window's panels. Each is a function of what it shows and of its own small state, and changes
// nothing else except by sending actions.
#pragma once

#include <set>

#include "app/explain/cards.hpp"
#include "app/gui/ui.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

void top_bar(Ui& ui, const Box& box, const Workbench& workbench);

/// `pointer` is in canvas coordinates, if it is over the canvas.
void status_line(Ui& ui, const Box& box, const Workbench& workbench, std::optional<Vec2> pointer);

struct ScenePanelState {
    bool tolerance_open = false;
    std::optional<std::size_t> scrolled_to{};
};

/// Examples, new shapes, the list of shapes, the point and the layers.
void scene_panel(Ui& ui, const Box& box, const Workbench& workbench, ScenePanelState& state);

void rule_choice(Ui& ui, BorderRule current);

/// For a polygon.
void fill_choice(Ui& ui, std::size_t index, const Shape& shape);

struct VerdictPanelState {
    bool working = false;             ///< The preference that `exceptions` are to.
    std::set<CardKind> exceptions{};  ///< The cards folded or unfolded one by one.
};

void verdict_panel(Ui& ui, const Box& box, const Workbench& workbench, VerdictPanelState& state);

struct InspectorState {
    bool open = true;
    bool transform_open = false;
    std::optional<Handle> scrolled_to{};
    double height = 0;  ///< That its contents needed in the last frame.
};

/// Every number of the selected shape.
void inspector(Ui& ui, const Box& box, const Workbench& workbench, std::size_t index,
               InspectorState& state);

/// The tools, the two sprites, what counts as solid, and the layers.
void sprite_panel(Ui& ui, const Box& box, const Workbench& workbench);

struct ComparisonPanelState {
    struct Diagnosis {
        std::shared_ptr<const Mask> mask{};
        std::optional<Text> trouble{};
    };
    Both<Diagnosis> diagnoses{};
};

void comparison_panel(Ui& ui, const Box& box, const Workbench& workbench,
                      ComparisonPanelState& state);

void swarm_panel(Ui& ui, const Box& box, const Workbench& workbench);
void swarm_figures(Ui& ui, const Box& box, const Swarm& swarm);

/// In place of any view's right-hand pane, while the answer is hidden.
void hidden_panel(Ui& ui, const Box& box, const Workbench& workbench);

void help_page(Ui& ui, View view);

}  // namespace hitlab
