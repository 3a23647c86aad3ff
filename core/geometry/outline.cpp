#include "core/geometry/outline.hpp"

#include <cmath>

namespace hitlab {

Area area_of(std::span<const Ring> local_rings, FillRule fill, const Frame& frame) {
    Area area{.rings = {local_rings.begin(), local_rings.end()}, .fill = fill};
    for (Ring& ring : area.rings) {
        for (Vec2& vertex : ring) vertex = frame.to_world(vertex);
        area.box = united(area.box, box_around(ring));
    }
    return area;
}

Area area_of(std::span<const Vec2> local_corners, const Frame& frame) {
    const Ring ring(local_corners.begin(), local_corners.end());
    return area_of({&ring, 1}, FillRule::even_odd, frame);
}

Box box_of(const Region& region) {
    if (const auto* area = std::get_if<Area>(&region)) return area->box;
    const auto& [center, radii, turn] = std::get<Ellipse>(region);
    const Vec2 reach{std::hypot(radii.x * turn.cos, radii.y * turn.sin),
                     std::hypot(radii.x * turn.sin, radii.y * turn.cos)};
    return {center - reach, center + reach};
}

Box box_of(const Outline& outline) {
    Box box;
    for (const Region& region : outline) box = united(box, box_of(region));
    return box;
}

Foot foot_on(const Ellipse& ellipse, Vec2 p) {
    const Foot foot =
        foot_on_ellipse(ellipse.radii, rotated(p - ellipse.center, inverse(ellipse.turn)));
    return {ellipse.center + rotated(foot.point, ellipse.turn), foot.distance};
}

}  // namespace hitlab
