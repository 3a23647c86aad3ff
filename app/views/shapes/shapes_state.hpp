// The part of what is on the screen that belongs to the view A point.
#pragma once

#include "app/canvas/analysis.hpp"
#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/canvas/view_type.hpp"

namespace hitlab {

struct ShapesState {
    static constexpr ViewId view = ViewId::shapes;

    ShapeCanvasState canvas{};
    AnalysisState analysis{};
    int coarseness = 0;            ///< A cell of the microscope is 2 to this power doubles wide.
    bool point_was_moved = false;  ///< Until then, P asks to be dragged.

    [[nodiscard]] std::string json() const;
    static ShapesState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] ShapesState for_another_document() const;
};

ViewType shapes_view_type();

}  // namespace hitlab
