// Is the point inside a triangle?
//
// Walk round the triangle. A point inside stays on the same hand all the way, and the sign of a
// cross product says which hand. Asking only that the signs agree works in either direction.
#pragma once

#include "core/shapes/kind.hpp"

namespace hitlab {

template <class Tracer>
Location classic_test(const Triangle& triangle, Vec2 p, Tracer& trace) {
    int on_left = 0;
    int on_right = 0;
    for (const Edge edge : edges_of(triangle.vertices)) {
        const double side = trace(compare_side(edge, p)).cross.value;
        if (side > 0) ++on_left;
        if (side < 0) ++on_right;
    }
    if (on_left == 3 || on_right == 3) return Location::inside;
    if (on_left > 0 && on_right > 0) return Location::outside;
    if (on_left > 0 || on_right > 0) return Location::border;

    // Three zeros: the triangle is flat and the point is on its line, but perhaps far along it.
    const FlatStep flat = trace(FlatStep{holds(box_around(triangle.vertices), p)});
    return flat.between_ends ? Location::border : Location::outside;
}

/// How much of each vertex the point is made of, from the test's cross products for AB, BC and CA.
/// Each product is twice the area that the point makes with an edge, and a vertex's weight is the
/// share of the area opposite it. A flat triangle has no weights. They are shown, and never decide.
std::optional<std::array<double, 3>> barycentric_weights(const Triangle& triangle,
                                                         const std::array<double, 3>& crosses);

BorderStep near_outline(const Triangle& triangle, const Probe& probe);
std::optional<Nearest> nearest(const Triangle& triangle, const Probe& probe);
bool owns(const Triangle& triangle, const NudgedPoint& p);
Box local_bounds(const Triangle& triangle);
Outline outline_of(const Triangle& triangle, const Frame& frame);
std::optional<Fault> find_fault(const Triangle& triangle);
Degeneracy degeneracy_of(const Triangle& triangle);

}  // namespace hitlab
