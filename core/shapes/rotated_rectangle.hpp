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
    const Vec2 upright = own_frame(rectangle).to_local(p, trace).local;
    return two_intervals(own_sides(rectangle), upright, trace);
}

std::array<Vec2, 4> corners_of(const RotatedRectangle& rectangle);

/// The probe where the rectangle is upright and its sides are exact. An unequal scale skews the
/// rectangle, so that lengths there are not the world's, and its rounded corners have to serve.
std::optional<Probe> own_probe(const RotatedRectangle& rectangle, const Probe& probe);

template <class Tracer>
std::optional<Nearest> nearest(const RotatedRectangle& rectangle, const Probe& probe,
                               Tracer& trace) {
    const std::optional<Probe> own = own_probe(rectangle, probe);
    const std::array<Vec2, 4> corners =
        own ? corners_of(own_sides(rectangle)) : corners_of(rectangle);
    std::optional<Nearest> found = nearest_on(edges_of(corners), own.value_or(probe),
                                              exact_location(rectangle, probe.local), trace);
    if (own && found)
        found->point = own_frame(rectangle).to_world(found->point / own->scale) * probe.scale;
    return found;
}

Gap gap_to_outline(const RotatedRectangle& rectangle, const Probe& probe);
bool owns(const RotatedRectangle& rectangle, const NudgedPoint& p);
Box local_bounds(const RotatedRectangle& rectangle);
Outline outline_of(const RotatedRectangle& rectangle, const Frame& frame);
std::optional<Fault> find_fault(const RotatedRectangle& rectangle);
Degeneracy degeneracy_of(const RotatedRectangle& rectangle);

}  // namespace hitlab
