// Which polygons does Box2D 3 take as they are? Its b2ComputeHull welds two points that are within
// 2 cm of each other, and drops a vertex that is within 1 cm of a chord. If fewer than three are
// left, making a polygon of them stops the game.
#pragma once

#include "hitlab/shapes.hpp"

namespace hitlab {

enum class Box2dChange : std::uint8_t { none, merged_vertices, thickened };

struct Box2dPolygon {
    Ring vertices{};
    Box2dChange change = Box2dChange::none;
};

/// The nearest polygon to a convex one that Box2D keeps whole. It is in metres and
/// counter-clockwise, and its coordinates are those that will be written.
Box2dPolygon box2d_polygon(Ring convex);

}  // namespace hitlab
