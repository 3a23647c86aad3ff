// Can the precise test be skipped?
//
// A point outside a shape's box is outside the shape, and a box takes four comparisons however many
// edges the shape has. The box is a filter only: it may let a miss through, never turn a hit away.
#pragma once

#include "core/shapes/shape.hpp"

namespace hitlab {

/// The box round every point that is not outside at this ε. Where a test rounds, bounds() has made
/// room for that; the extra here is for the rounding of a distance of the size of ε.
inline Box broad_box(const SceneShape& shape, double epsilon) {
    return grown(shape.bounds(), epsilon + distance_doubt(epsilon));
}

inline BoxStep compare_box(const Box& box, Vec2 p) { return {box, p, holds(box, p)}; }

template <class Tracer>
Location locate(const SceneShape& shape, Vec2 point, double epsilon, Tracer& trace) {
    if (!trace(compare_box(broad_box(shape, epsilon), point)).passes) return Location::outside;
    return locate(shape.shape(), point, epsilon, trace);
}

}  // namespace hitlab
