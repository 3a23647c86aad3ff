// Is the point inside a rotated rectangle?
//
// Look at it from the rectangle's own point of view: subtract the centre and rotate the point by
// the opposite angle. There the rectangle is upright again, and two intervals decide.
#pragma once

#include "core/shapes/rectangle.hpp"

namespace hitlab {

/// The space in which the rectangle is upright and centred.
inline Frame own_frame(const RotatedRectangle& rectangle) {
    return Frame({.rotate = rectangle.angle, .translate = rectangle.center});
}

inline Box own_sides(const RotatedRectangle& rectangle) {
    return box_between(rectangle.size / -2, rectangle.size / 2);
}

template <class Tracer>
Location classic_test(const RotatedRectangle& rectangle, Vec2 p, Tracer& trace) {
    const Vec2 upright = trace(own_frame(rectangle).to_local(p)).local;
    return two_intervals(own_sides(rectangle), upright, trace);
}

BorderStep near_outline(const RotatedRectangle& rectangle, const Probe& probe);

std::array<Vec2, 4> corners_of(const RotatedRectangle& rectangle);

std::optional<Nearest> nearest(const RotatedRectangle& rectangle, const Probe& probe);
bool owns(const RotatedRectangle& rectangle, const NudgedPoint& p);
Box local_bounds(const RotatedRectangle& rectangle);
Outline outline_of(const RotatedRectangle& rectangle, const Frame& frame);
std::optional<Fault> find_fault(const RotatedRectangle& rectangle);
Degeneracy degeneracy_of(const RotatedRectangle& rectangle);

}  // namespace hitlab
