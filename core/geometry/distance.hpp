// Which point of a segment, or of an ellipse, is nearest to P?
#pragma once

#include "core/geometry/predicates.hpp"

namespace hitlab {

/// The nearest point of a curve, and how far away it is.
struct ClosestPoint {
    Vec2 point{};
    double distance = 0;
};

/// Enough to compare edges with each other, with no square root.
inline double squared_distance(Segment segment, Vec2 p) {
    const Vec2 along = segment.b - segment.a;
    const Vec2 from_a = p - segment.a;
    const Vec2 from_b = p - segment.b;
    if (dot(along, from_a) <= 0) return dot(from_a, from_a);
    if (dot(along, from_b) >= 0) return dot(from_b, from_b);
    const double area = cross(along, from_a);
    const double squared_length = dot(along, along);
    return squared_length > 0 ? area * (area / squared_length) : dot(from_a, from_a);
}

/// The distance is zero only for a point that is exactly on the segment.
ClosestPoint closest_on(Segment segment, Vec2 p);

/// The distance is zero only for a point that is exactly on the circle.
ClosestPoint closest_on(const Circle& circle, Vec2 p);

/// For an axis-aligned ellipse about the origin. Neither radius is negative.
ClosestPoint closest_on_ellipse(Vec2 radii, Vec2 p);

/// For all that such an ellipse covers as its centre moves from the origin to `stretch`.
ClosestPoint closest_on_stretched(Vec2 radii, Vec2 stretch, Vec2 p);

}  // namespace hitlab
