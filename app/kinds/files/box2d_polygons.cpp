#include "app/kinds/files/box2d_polygons.hpp"

#include <algorithm>
#include <tuple>

#include "app/base/numbers.hpp"
#include "core/geometry/box.hpp"
#include "core/geometry/edges.hpp"

namespace hitlab {
namespace {

// Box2D's own limits, with a hundredth to spare for its arithmetic in floats.
constexpr double box2d_weld_distance = 0.0202;
constexpr double box2d_chord_distance = 0.0101;

Vec2 as_floats(Vec2 p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }

/// The vertex that Box2D would drop and that matters least, if there is one.
std::optional<std::size_t> find_doomed_vertex(const Ring& ring) {
    std::optional<std::size_t> doomed;
    double least_area = HUGE_VAL;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 before = as_floats(ring[(i + ring.size() - 1) % ring.size()]);
        const Vec2 at = as_floats(ring[i]);
        const Vec2 after = as_floats(ring[(i + 1) % ring.size()]);
        const double area = cross(at - before, after - before);
        const bool is_welded = std::ranges::count_if(ring, [&](Vec2 other) {
                                   return length(as_floats(other) - at) < box2d_weld_distance;
                               }) > 1;
        if ((is_welded || area <= box2d_chord_distance * length(after - before)) &&
            area < least_area) {
            doomed = i;
            least_area = area;
        }
    }
    return doomed;
}

/// The narrowest rectangle round it, with each side made at least that long.
Ring thickened(const Ring& convex, double least_side) {
    Box best;
    Vec2 axis{1, 0};
    for (const Edge edge : edges_of(convex)) {
        const Vec2 along = direction(edge.b - edge.a);
        Box box;
        for (const Vec2 p : convex) box = merged(box, Vec2{dot(p, along), cross(along, p)});
        if (is_empty(best) || size_of(box).y < size_of(best).y)
            std::tie(best, axis) = std::pair(box, along);
    }
    const Vec2 half{std::max(size_of(best).x, least_side) / 2,
                    std::max(size_of(best).y, least_side) / 2};
    Ring corners;
    for (const Vec2 p : corners_of(Box{center_of(best) - half, center_of(best) + half}))
        corners.push_back(tidy(axis * p.x + perpendicular(axis) * p.y, 2e-6));
    return corners;
}

}  // namespace

Box2dPolygon box2d_polygon(Ring convex) {
    for (Vec2& vertex : convex) vertex = tidy(vertex, 2e-6);
    Box2dPolygon polygon{convex};
    while (const std::optional<std::size_t> doomed = find_doomed_vertex(polygon.vertices)) {
        polygon.vertices.erase(polygon.vertices.begin() + static_cast<std::ptrdiff_t>(*doomed));
        polygon.change = Box2dChange::merged_vertices;
    }
    // Merging must not cut a thin piece down to a fraction of itself.
    if (polygon.vertices.size() >= 3 && signed_area(polygon.vertices) >= 0.8 * signed_area(convex))
        return polygon;
    // Far from the origin, floats are coarse enough to need more than the least.
    for (double side = 0.021;
         polygon.change != Box2dChange::thickened || find_doomed_vertex(polygon.vertices);
         side *= 1.5)
        polygon = {thickened(convex, side), Box2dChange::thickened};
    return polygon;
}

}  // namespace hitlab
