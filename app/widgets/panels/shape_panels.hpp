// The panels of any view that edits shapes.
#pragma once

#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/canvas/view_type.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

struct InspectorState {
    std::optional<Handle> scrolled_to{};
    double height = 0;  ///< What its contents needed in the last frame.
};

struct ScenePanelState {
    InspectorState inspector{};
    std::optional<std::size_t> scrolled_to{};
    std::optional<std::size_t> renaming{};
    bool starts_renaming = false;
};

/// A menu of the user's scene and the view's own examples. In a lesson it draws nothing.
void stand_in_picker(Ui& ui, const ViewContext& context, const StandIns& stand_ins);

/// The examples, and then the shape tools.
void scene_panel(Ui& ui, const Box& box, const ShapeCanvas& canvas, const Origin& origin,
                 ScenePanelState& state);

/// New shapes, the list of shapes, and P.
void shape_tools(Ui& ui, const ShapeCanvas& canvas, ScenePanelState& state);

/// Each shape's row selects it, and buttons under them act on the selection.
void shape_list(Ui& ui, const ShapeCanvas& canvas, double max_height, ScenePanelState& state);

/// The controls that a lesson can ask for. Those that are not about shapes draw nothing.
void shape_control(Ui& ui, const ShapeCanvas& canvas, Control control);

/// A field and a logarithmic slider for ε.
void epsilon_controls(Ui& ui, double epsilon);

/// Draws nothing unless the shape is a polygon.
void fill_choice(Ui& ui, std::size_t index, const Shape& shape);

/// Every number of the selected shape, at the foot of a box. Returns the rest of the box.
Box inspector(Ui& ui, const Box& whole, const Editor& editor, InspectorState& state);

/// The same with no pane of its own. Away from the desk it is among the tools.
void shape_fields(Ui& ui, const Editor& editor, InspectorState& state);

}  // namespace hitlab
