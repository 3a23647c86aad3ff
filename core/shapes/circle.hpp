// Is the point inside a circle?
//
// It is if its distance from the centre is less than the radius. Neither can be negative, so
// squaring both keeps their order and saves the square root.
#pragma once

#include "core/shapes/kind.hpp"

namespace hitlab {

inline RadiusStep compare_squares(const Circle& circle, Vec2 p) {
    const Vec2 offset = p - circle.center;
    const double squared_distance = dot(offset, offset);
    const double squared_radius = circle.radius * circle.radius;
    Certain difference{squared_distance - squared_radius, Arithmetic::doubles};
    if (std::abs(difference.value) <= 6 * unit_roundoff * (squared_distance + squared_radius)) {
        difference = {exact_power(circle, 0, p), Arithmetic::exact};
    }
    return {offset, circle.radius, squared_distance, squared_radius, difference};
}

template <class Tracer>
Location classic_test(const Circle& circle, Vec2 p, Tracer& trace) {
    const double excess = trace(compare_squares(circle, p)).difference.value;
    if (excess < 0) return Location::inside;
    return excess > 0 ? Location::outside : Location::border;
}

/// Under an unequal scale the outline is an ellipse.
BorderStep near_outline(const Circle& circle, const Probe& probe);

std::optional<Nearest> nearest(const Circle& circle, const Probe& probe);
bool owns(const Circle& circle, const NudgedPoint& p);
Box local_bounds(const Circle& circle);
Outline outline_of(const Circle& circle, const Frame& frame);
std::optional<Fault> find_fault(const Circle& circle);
Degeneracy degeneracy_of(const Circle& circle);

}  // namespace hitlab
