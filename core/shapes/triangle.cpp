#include "core/shapes/triangle.hpp"

namespace hitlab {
namespace {

double twice_area(const Triangle& triangle) {
    const auto& [a, b, c] = triangle.vertices;
    return exact_cross({a, b}, {a, c});
}

}  // namespace

std::optional<std::array<double, 3>> barycentric_weights(const Triangle& triangle,
                                                         const std::array<double, 3>& crosses) {
    const double whole = twice_area(triangle);
    if (whole == 0) return std::nullopt;
    const auto& [ab, bc, ca] = crosses;
    return std::array{bc / whole, ca / whole, ab / whole};
}

Gap gap_to_outline(const Triangle& triangle, const Probe& probe) {
    return gap_to(edges_of(triangle.vertices), probe);
}

bool owns(const Triangle& triangle, const NudgedPoint& p) {
    return encloses(edges_of(triangle.vertices), FillRule::even_odd, p);
}

Box local_bounds(const Triangle& triangle) { return box_around(triangle.vertices); }

Outline outline_of(const Triangle& triangle, const Frame& frame) {
    return {area_of(triangle.vertices, frame)};
}

std::optional<Fault> find_fault(const Triangle& triangle) { return range_fault(triangle.vertices); }

Degeneracy degeneracy_of(const Triangle& triangle) {
    return twice_area(triangle) == 0 ? Degeneracy::no_area : Degeneracy::none;
}

}  // namespace hitlab
