#include "core/pairs/push.hpp"
#include <algorithm>
#include "core/geometry/edges.hpp"
#include "core/pairs/escape.hpp"
#include "core/pairs/shortest_escape.hpp"
#include "hitlab/outlines.hpp"

namespace hitlab {

namespace {

/// The separation is least where the other's lowest vertex is highest. That vertex only moves on as
/// the sides go round (rotating calipers), so this takes the sum of the sizes and not their
/// product.
void find_least_overlap(const Ring& own, const Ring& other, double way, double& depth,
                        Vec2& normal) {
    std::size_t lowest = 0;
    for (const Edge side : edges_of(own)) {
        if (side.a == side.b) continue;
        const auto height = [&](std::size_t i) {
            return cross(other[i % other.size()] - side.a, side.b - side.a);
        };
        if (side.id.index == 0) {
            for (std::size_t i = 1; i < other.size(); ++i)
                lowest = height(i) < height(lowest) ? i : lowest;
        }
        for (std::size_t moves = 0; moves < other.size(); ++moves) {
            const double rise =
                exact_cross({other[lowest], other[(lowest + 1) % other.size()]}, side);
            if (rise > 0 || (rise == 0 && other.size() < 3)) break;
            lowest = (lowest + 1) % other.size();
        }
        const Vec2 out = -perpendicular(direction(side.b - side.a));
        const double overlap = dot(out, side.a - other[lowest]);
        if (overlap < depth) std::tie(depth, normal) = std::pair(overlap, out * way);
    }
}

WayOut convex_escape(const Ring& a, const Ring& b, double radii) {
    double depth = std::numeric_limits<double>::infinity();
    Vec2 normal{1, 0};
    find_least_overlap(a, b, 1, depth, normal);
    find_least_overlap(b, a, -1, depth, normal);
    return {normal * ((std::isinf(depth) ? 0 : depth) + radii), normal};
}

/// Where only the radii overlap, the way out is along the line between the nearest points.
WayOut convex_escape(const SolidSet& a, const SolidSet& b) {
    const double radii = a.radius + b.radius;
    const WayOut by_sides = convex_escape(a.convex, b.convex, radii);
    if (radii == 0 || locate({a.solids[0]}, {b.convex[0]}) == Location::inside ||
        locate({b.solids[0]}, {a.convex[0]}) == Location::inside)
        return by_sides;
    NearestPair nearest;
    for (const Edge of_a : edges_of(a.convex)) {
        for (const Edge of_b : edges_of(b.convex))
            nearest =
                std::ranges::min(nearest, nearest_between(of_a, of_b), {}, &NearestPair::distance);
    }
    const bool are_points = a.convex.size() == 1 && b.convex.size() == 1;
    const bool is_on_a_side = length(by_sides.move) <= radii - nearest.distance + 1e-14 * radii;
    if (nearest.distance == 0 || nearest.on_a == nearest.on_b || (!are_points && is_on_a_side))
        return by_sides;
    const Vec2 normal = direction(nearest.on_b - nearest.on_a);
    return {normal * (radii - nearest.distance), normal};
}

/// Shapes whose convex hulls do not overlap do not overlap either.
WayOut escape_of_hulls(const SolidSet& a, const SolidSet& b) {
    double radii = 0;
    const auto hull_of = [&](const SolidSet& set) {
        Ring points;
        for (const Solid& solid : set.solids) {
            for (const SolidEdge& edge : solid.edges) points.push_back(edge.a);
        }
        radii += std::ranges::max(set.solids, {}, &Solid::radius).radius;
        return convex_hull(std::move(points));
    };
    const Ring hull_of_a = hull_of(a);
    const Ring hull_of_b = hull_of(b);
    return convex_escape(hull_of_a, hull_of_b, radii);
}

/// Halves the way between no move and a clear one, and keeps to the clear side.
WayOut bisected(const SolidSet& a, const SolidSet& b, Vec2 heading, double clear, int rounds) {
    double blocked = 0;
    for (int i = 0; i < rounds; ++i) {
        const double middle = (blocked + clear) / 2;
        (is_clear_after(a, b, heading * middle) ? clear : blocked) = middle;
    }
    return {heading * clear, heading};
}

/// Looks along twelve directions for a shorter move. It may leave a gap.
WayOut searched_escape(const SolidSet& a, const SolidSet& b, WayOut best) {
    const Vec2 first = best.outward;
    for (int i = 0; i < 12; ++i) {
        const Vec2 heading = rotated(first, rotation_of(30.0 * i));
        for (const double share : {1.0 / 256, 1.0 / 16, 0.25, 0.5, 0.95}) {
            const double far = share * length(best.move);
            if (!is_clear_after(a, b, heading * far)) continue;
            best = bisected(a, b, heading, far, 4);
            break;
        }
    }
    return best;
}

Vec2 concave_push(const SolidSet& a, const SolidSet& b) {
    const WayOut sure = escape_of_hulls(a, b);
    if (const auto move = shortest_escape(a, b, length(sure.move))) return *move;
    // With a shorter move to beat, fewer edges matter. If too many still do, a nearer way out may
    // yet be found.
    const WayOut near = searched_escape(a, b, sure);
    if (const auto move = shortest_escape(a, b, affordable_bound(a, b, length(near.move))))
        return *move;
    for (const WayOut& clear : {near, sure}) {
        const WayOut touching = bisected(a, b, clear.outward, length(clear.move), 40);
        if (const auto move = clear_of_rounding(a, b, touching, 14)) return *move;
    }
    return clear_of_rounding(a, b, sure, 600).value_or(sure.move);
}

}  // namespace

Vec2 push_between(const SolidSet& a, const SolidSet& b) {
    if (a.convex.empty() || b.convex.empty()) return concave_push(a, b);
    const WayOut escape = convex_escape(a, b);
    return clear_of_rounding(a, b, escape, 600).value_or(escape.move);
}

}  // namespace hitlab
