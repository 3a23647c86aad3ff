// Outlines with curves in them, and the polygons that stand for them.
#pragma once

#include <variant>
#include <vector>

#include "app/io/drawing/affine.hpp"
#include "core/geometry/box.hpp"

namespace hitlab {

struct Straight {};

/// The two control points of a cubic Bézier curve.
struct Bezier {
    Vec2 first{};
    Vec2 second{};
};

/// A part of the unit circle, taken by a map to an ellipse. Angles are in radians.
struct EllipticArc {
    Affine ellipse{};
    double start = 0;
    double extent = 0;
};

/// It starts where the one before it ends.
struct PathSegment {
    Vec2 end{};
    std::variant<Straight, Bezier, EllipticArc> course{};
};

struct Subpath {
    Vec2 start{};
    std::vector<PathSegment> segments{};
    bool closed = false;  ///< A command closed it. It may also just end at its start.

    [[nodiscard]] Vec2 end() const { return segments.empty() ? start : segments.back().end; }
};

using CurvedPath = std::vector<Subpath>;

Subpath polyline(std::span<const Vec2> points);

/// The radii are at most half the size.
Subpath rounded_rectangle(const Rectangle& rectangle, Vec2 radii);

void transform_path(CurvedPath& path, const Affine& map);

/// Round the ends and the middles of the segments, so never larger than the true bounding box.
Box inner_bounds(const CurvedPath& path);

/// No point of a curve is farther than `tolerance` from the result. It stops once it has more than
/// `max_size` vertices.
Ring flattened(const Subpath& subpath, double tolerance, std::size_t max_size);

}  // namespace hitlab
