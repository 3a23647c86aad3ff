// A shape as it lies in the world, whatever its kind: what there is to draw, sample or grab.
#pragma once

#include <variant>
#include <vector>

#include "core/geometry/box.hpp"
#include "core/geometry/distance.hpp"
#include "core/geometry/frame.hpp"

namespace hitlab {

/// With a stretch, it is all that the ellipse covers as its centre moves that far in a straight
/// line: two arcs joined by two segments.
struct Ellipse {
    Vec2 center{};
    Vec2 radii{};  ///< Not negative.
    Rotation turn{};
    Vec2 stretch{};
};

/// One part with straight edges. Its vertices are in the order of the shape's own.
struct Area {
    std::vector<Ring> rings{};
    FillRule fill = FillRule::even_odd;
    Box box{};
};

using Region = std::variant<Ellipse, Area>;

/// One region for each part of a shape.
using Outline = std::vector<Region>;

Area area_of(std::span<const Ring> local_rings, FillRule fill, const Frame& frame);
Area area_of(std::span<const Vec2> local_corners, const Frame& frame);

Box box_of(const Region& region);
Box box_of(const Outline& outline);

/// The stretch's direction in the space where the ellipse is the unit circle.
Vec2 unit_heading(const Ellipse& ellipse);

/// The outline, with `count` vertices on its arcs and two more if it has a stretch.
Ring sampled(const Ellipse& ellipse, int count);

ClosestPoint closest_on(const Ellipse& ellipse, Vec2 p);

}  // namespace hitlab
