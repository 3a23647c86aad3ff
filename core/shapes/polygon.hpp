// Is the point inside a polygon?
//
// Send a ray from the point to the right. Far away it is outside, and every edge that it crosses
// swaps outside and inside, so an odd count means that it began inside. Counting rising edges as +1
// and falling ones as −1 gives the winding number, which the non-zero rule uses instead.
//
// A point on an edge is on neither side of it, so the border is settled first.
#pragma once

#include "core/shapes/kind.hpp"

namespace hitlab {

/// A vertex level with the ray counts as below it. So where the ray meets a vertex, exactly one of
/// its two edges counts if the outline goes through, and both or neither if it turns back.
inline HeightStep compare_heights(const Edge& edge, Vec2 p) {
    const bool starts_above = edge.a.y > p.y;
    const bool ends_above = edge.b.y > p.y;
    if (starts_above == ends_above) return {edge, p.y, Passage::none};
    return {edge, p.y, ends_above ? Passage::up : Passage::down};
}

/// The ray meets a rising edge if the point is on its left, and a falling one if on its right.
inline CrossingStep compare_crossing(const Edge& edge, Passage passage, Vec2 p) {
    const SideStep side = compare_side(edge, p);
    return {side, passage, passage == Passage::up ? side.cross.value > 0 : side.cross.value < 0};
}

template <class Tracer>
bool cast_ray(const Part& part, FillRule fill, Vec2 p, Tracer& trace) {
    int crossings = 0;
    int winding = 0;
    for (const Edge edge : edges_of(part.rings)) {
        const Passage passage = trace(compare_heights(edge, p)).passage;
        if (passage == Passage::none) continue;
        if (!trace(compare_crossing(edge, passage, p)).crosses) continue;
        ++crossings;
        winding += static_cast<int>(passage);
    }
    return trace(FillStep{fill, crossings, winding, is_filled(fill, winding)}).inside;
}

template <class Tracer>
Location locate(const Part& part, FillRule fill, const Probe& probe, Tracer& trace) {
    if (trace(near_edges(edges_of(part.rings), probe)).within) return Location::border;
    return cast_ray(part, fill, probe.local, trace) ? Location::inside : Location::outside;
}

/// Inside one part wins over the border of another.
template <class Tracer>
Location locate(const Polygon& polygon, const Probe& probe, Tracer& trace) {
    Location best = Location::outside;
    for (std::size_t i = 0; i < polygon.parts.size() && best != Location::inside; ++i) {
        const Part& part = polygon.parts[trace(PartStep{i}).part];
        best = std::max(best, locate(part, polygon.fill, probe, trace));
    }
    return best;
}

/// Where the ray meets the edge. It is shown, and never decides: the test has no division.
double crossing_x(const CrossingStep& step);

std::optional<Nearest> nearest(const Polygon& polygon, const Probe& probe);
bool owns(const Polygon& polygon, const NudgedPoint& p);
Box local_bounds(const Polygon& polygon);
Outline outline_of(const Polygon& polygon, const Frame& frame);
std::optional<Fault> find_fault(const Polygon& polygon);
Degeneracy degeneracy_of(const Polygon& polygon);

}  // namespace hitlab
