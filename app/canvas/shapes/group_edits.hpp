// Edits to all that is selected, as functions from one list of shapes to another.
#pragma once

#include "app/canvas/action.hpp"
#include "app/canvas/canvas_action.hpp"
#include "app/canvas/shapes/selection.hpp"

namespace hitlab {

/// A mirror, a change of size and a turn about the pivot, and then a move.
struct GroupMove {
    Vec2 pivot{};
    Vec2 signs{1, 1};
    double factor = 1;
    double degrees = 0;
    Vec2 offset{};
};

/// The middle of a box, without the noise of a box that was rounded outward.
Vec2 pivot_of(const Box& box);

/// The results may have faults.
ShapeList with_group_moved(const ShapeList& shapes, const Selection& selection,
                           const GroupMove& move);

/// Brings to one line along the axis the low sides (`share` 0), the middles (0.5) or the high sides
/// (1).
ShapeList with_group_aligned(const ShapeList& shapes, const Selection& selection, Axis axis,
                             double share);

/// Each selected shape passes its neighbour in the list. The selection follows them.
std::pair<ShapeList, Selection> with_group_reordered(const ShapeList& shapes,
                                                     const Selection& selection, Way way);

/// A ring that is left with under three vertices goes whole. Nothing if that was a shape's last.
std::optional<ShapeList> without_group(const ShapeList& shapes, const Selection& selection);

EditError find_group_fault(const ShapeList& shapes, const Selection& selection);

/// Says why one of these shapes cannot be changed, if that is so.
std::optional<Text> find_locked(const ShapeList& shapes, const std::vector<std::size_t>& chosen);

}  // namespace hitlab
