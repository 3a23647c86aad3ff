#include "core/geometry/outline.hpp"

#include <cmath>

namespace hitlab {

Area area_of(std::span<const Ring> local_rings, FillRule fill, const Frame& frame) {
    Area area{.rings = {local_rings.begin(), local_rings.end()}, .fill = fill};
    for (Ring& ring : area.rings) {
        for (Vec2& vertex : ring) vertex = frame.to_world(vertex);
        area.box = merged(area.box, box_around(ring));
    }
    return area;
}

Area area_of(std::span<const Vec2> local_corners, const Frame& frame) {
    const Ring ring(local_corners.begin(), local_corners.end());
    return area_of({&ring, 1}, FillRule::even_odd, frame);
}

Box box_of(const Region& region) {
    if (const auto* area = std::get_if<Area>(&region)) return area->box;
    const auto& [center, radii, turn, stretch] = std::get<Ellipse>(region);
    const Vec2 reach{std::hypot(radii.x * turn.cos, radii.y * turn.sin),
                     std::hypot(radii.x * turn.sin, radii.y * turn.cos)};
    const Box path = box_between(center, center + stretch);
    return {path.min - reach, path.max + reach};
}

Box box_of(const Outline& outline) {
    Box box;
    for (const Region& region : outline) box = merged(box, box_of(region));
    return box;
}

Vec2 unit_heading(const Ellipse& ellipse) {
    if (ellipse.stretch == Vec2{}) return {0, 1};
    // Multiplying each side by the other's radius divides by its own, and a radius may be zero.
    const Vec2 upright = direction(rotated(ellipse.stretch, inverse(ellipse.turn)));
    const auto [x, y] = ellipse.radii;
    return x == y ? upright : direction(upright * Vec2{y, x});
}

Ring sampled(const Ellipse& ellipse, int count) {
    const Vec2 start = -perpendicular(unit_heading(ellipse));
    const int half = count / 2;
    Ring ring;
    for (const int side : {0, 1}) {
        const Vec2 center = side == 0 ? ellipse.center + ellipse.stretch : ellipse.center;
        for (int i = 0; i < (ellipse.stretch == Vec2{} ? half : half + 1); ++i) {
            const Vec2 unit = rotated(start, rotation_of(180.0 * (side * half + i) / half));
            ring.push_back(center + rotated(unit * ellipse.radii, ellipse.turn));
        }
    }
    return ring;
}

ClosestPoint closest_on(const Ellipse& ellipse, Vec2 p) {
    const Rotation back = inverse(ellipse.turn);
    const Vec2 upright = rotated(p - ellipse.center, back);
    const ClosestPoint closest =
        ellipse.stretch == Vec2{}
            ? closest_on_ellipse(ellipse.radii, upright)
            : closest_on_stretched(ellipse.radii, rotated(ellipse.stretch, back), upright);
    return {ellipse.center + rotated(closest.point, ellipse.turn), closest.distance};
}

}  // namespace hitlab
