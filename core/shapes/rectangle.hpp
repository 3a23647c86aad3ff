// Is the point inside an upright rectangle?
//
// It is if x lies between the left and right sides and y between the bottom and top. The two axes
// are separate questions, and comparing doubles never rounds.
#pragma once

#include "core/shapes/kind.hpp"

namespace hitlab {

inline IntervalStep compare_interval(Axis axis, double low, double value, double high) {
    Location location = Location::border;
    if (low < value && value < high) location = Location::inside;
    if (value < low || high < value) location = Location::outside;
    return {axis, low, value, high, location};
}

template <class Tracer>
Location two_intervals(const Box& sides, Vec2 p, Tracer& trace) {
    const IntervalStep x = trace(compare_interval(Axis::x, sides.min.x, p.x, sides.max.x));
    const IntervalStep y = trace(compare_interval(Axis::y, sides.min.y, p.y, sides.max.y));
    return std::min(x.location, y.location);  // The worse of the two answers.
}

inline Box local_bounds(const Rectangle& rectangle) {
    return box_between(rectangle.corner, rectangle.corner + rectangle.size);
}

template <class Tracer>
Location classic_test(const Rectangle& rectangle, Vec2 p, Tracer& trace) {
    return two_intervals(local_bounds(rectangle), p, trace);
}

BorderStep near_outline(const Rectangle& rectangle, const Probe& probe);
std::optional<Nearest> nearest(const Rectangle& rectangle, const Probe& probe);
bool owns(const Rectangle& rectangle, const NudgedPoint& p);
Outline outline_of(const Rectangle& rectangle, const Frame& frame);
std::optional<Fault> find_fault(const Rectangle& rectangle);
Degeneracy degeneracy_of(const Rectangle& rectangle);

}  // namespace hitlab
