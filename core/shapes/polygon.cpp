#include "core/shapes/polygon.hpp"

namespace hitlab {
namespace {

/// Are all the vertices on one line?
bool is_flat(const Ring& ring) {
    const auto other = std::ranges::find_if(ring, [&](Vec2 v) { return v != ring.front(); });
    if (other == ring.end()) return true;
    const Segment line{ring.front(), *other};
    return std::ranges::all_of(ring, [&](Vec2 v) { return side_of(line, v).value == 0; });
}

}  // namespace

double crossing_x(const CrossingStep& step) {
    const auto& [edge, point, cross, passage, crosses] = step;
    if (edge.a.y == point.y || edge.a.x == edge.b.x) return edge.a.x;
    if (edge.b.y == point.y) return edge.b.x;
    return point.x + cross.value / (edge.b.y - edge.a.y);
}

bool owns(const Polygon& polygon, const NudgedPoint& p) {
    return std::ranges::any_of(polygon.parts, [&](const Part& part) {
        return encloses(edges_of(part.rings), polygon.fill, p);
    });
}

Box local_bounds(const Polygon& polygon) {
    Box box;
    for (const Part& part : polygon.parts) {
        for (const Ring& ring : part.rings) box = united(box, box_around(ring));
    }
    return box;
}

Outline outline_of(const Polygon& polygon, const Frame& frame) {
    Outline outline;
    outline.reserve(polygon.parts.size());
    for (const Part& part : polygon.parts) {
        outline.emplace_back(area_of(part.rings, polygon.fill, frame));
    }
    return outline;
}

std::optional<Fault> find_fault(const Polygon& polygon) {
    for (const Part& part : polygon.parts) {
        for (const Ring& ring : part.rings) {
            if (const auto fault = range_fault(ring)) return fault;
        }
    }
    return std::nullopt;
}

Degeneracy degeneracy_of(const Polygon& polygon) {
    if (is_empty(local_bounds(polygon))) return Degeneracy::empty;
    bool all_flat = true;
    bool repeats = false;
    for (const Part& part : polygon.parts) {
        all_flat = all_flat && std::ranges::all_of(part.rings, is_flat);
        for (const Edge edge : edges_of(part.rings)) repeats = repeats || edge.a == edge.b;
    }
    if (all_flat) return Degeneracy::no_area;
    return repeats ? Degeneracy::repeated_vertices : Degeneracy::none;
}

}  // namespace hitlab
