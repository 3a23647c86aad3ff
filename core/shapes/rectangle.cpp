#include "core/shapes/rectangle.hpp"

namespace hitlab {

Gap gap_to_outline(const Rectangle& rectangle, const Probe& probe) {
    const std::array<Vec2, 4> corners = corners_of(local_bounds(rectangle));
    return gap_to(edges_of(corners), probe);
}

bool owns(const Rectangle& rectangle, const NudgedPoint& p) {
    const std::array<Vec2, 4> corners = corners_of(local_bounds(rectangle));
    return encloses(edges_of(corners), FillRule::even_odd, p);
}

Outline outline_of(const Rectangle& rectangle, const Frame& frame) {
    return {area_of(corners_of(local_bounds(rectangle)), frame)};
}

std::optional<Fault> find_fault(const Rectangle& rectangle) {
    return range_fault(std::array{rectangle.corner, rectangle.size});
}

Degeneracy degeneracy_of(const Rectangle& rectangle) {
    const Vec2 size = size_of(local_bounds(rectangle));
    return size.x == 0 || size.y == 0 ? Degeneracy::no_area : Degeneracy::none;
}

}  // namespace hitlab
