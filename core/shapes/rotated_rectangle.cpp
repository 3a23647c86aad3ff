#include "core/shapes/rotated_rectangle.hpp"

namespace hitlab {

std::optional<Probe> own_probe(const RotatedRectangle& rectangle, const Probe& probe) {
    const Vec2 scale = absolute(probe.scale);
    if (scale.x != scale.y) return std::nullopt;
    const Vec2 upright = own_frame(rectangle).to_local(probe.local).local;
    return Probe{upright, upright * scale, scale, probe.epsilon};
}

std::array<Vec2, 4> corners_of(const RotatedRectangle& rectangle) {
    const Frame frame = own_frame(rectangle);
    std::array<Vec2, 4> corners = corners_of(own_sides(rectangle));
    for (Vec2& corner : corners) corner = frame.to_world(corner);
    return corners;
}

Gap gap_to_outline(const RotatedRectangle& rectangle, const Probe& probe) {
    const std::optional<Probe> own = own_probe(rectangle, probe);
    const std::array<Vec2, 4> corners =
        own ? corners_of(own_sides(rectangle)) : corners_of(rectangle);
    return gap_to(edges_of(corners), own.value_or(probe));
}

bool owns(const RotatedRectangle& rectangle, const NudgedPoint& p) {
    const std::array<Vec2, 4> corners = corners_of(own_sides(rectangle));
    return encloses(edges_of(corners), FillRule::even_odd, to_local(own_frame(rectangle), p));
}

Box local_bounds(const RotatedRectangle& rectangle) {
    // The corners round on their way out and the point on its way in, each in its own direction.
    // The plain box of the corners would reject a few points that the test accepts.
    const Box box = box_around(corners_of(rectangle));
    return grown(box, distance_doubt(magnitude(box)));
}

Outline outline_of(const RotatedRectangle& rectangle, const Frame& frame) {
    return {area_of(corners_of(rectangle), frame)};
}

std::optional<Fault> find_fault(const RotatedRectangle& rectangle) {
    if (!in_range(rectangle.angle)) return Fault::out_of_range;
    return range_fault(std::array{rectangle.center, rectangle.size});
}

Degeneracy degeneracy_of(const RotatedRectangle& rectangle) {
    return degeneracy_of(Rectangle{.size = rectangle.size});
}

}  // namespace hitlab
