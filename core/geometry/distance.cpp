#include "core/geometry/distance.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace hitlab {
namespace {

/// The nearest point for p in the first quadrant, on the ellipse with radii 1 and b <= 1.
///
/// At the nearest point Q the segment QP is normal to the ellipse. With f = 1 − b², that makes
/// Q = (u, b·v) where u = p.x / (s + f) and v = b·p.y / s, for the one s > 0 at which
/// u² + v² = 1. The function 1 / |(u, v)| is concave and nearly straight in s, so Newton's method
/// started below the root climbs to it and never overshoots.
Vec2 nearest_in_quadrant(double b, Vec2 p) {
    const double f = (1 - b) * (1 + b);
    if (b * p.y < 1e-150) {  // On the long axis s may be 0, and Q has a closed form.
        const double u = p.x < f ? p.x / f : 1;
        return {u, b * std::sqrt(1 - u * u)};
    }
    constexpr int max_iterations = 200;  // A handful, except right at a centre of curvature.
    double s = std::max(b * p.y, p.x - f);
    Vec2 unit;
    for (int i = 0; i < max_iterations; ++i) {
        unit = {p.x / (s + f), b * p.y / s};
        const double squared_size = dot(unit, unit);
        const double slope = unit.x * unit.x / (s + f) + unit.y * unit.y / s;
        const double step = (std::sqrt(squared_size) - 1) * squared_size / slope;
        if (step <= 4 * unit_roundoff * s) break;
        s += step;
    }
    return {unit.x, b * unit.y};
}

Vec2 swapped(Vec2 p) { return {p.y, p.x}; }

/// A point near the long axis has a second point that is nearer than its neighbours, across that
/// axis. It solves the equation of nearest_in_quadrant() with s between −f and 0, where u² + v² is
/// convex, so bisection from its least value finds the root.
std::optional<Vec2> second_nearest(Vec2 radii, Vec2 p) {
    if (radii.x < radii.y) {
        const std::optional<Vec2> found = second_nearest(swapped(radii), swapped(p));
        return found ? std::optional(swapped(*found)) : std::nullopt;
    }
    const double b = radii.y / radii.x;
    const double f = (1 - b) * (1 + b);
    const double x = std::abs(p.x) / radii.x;
    const double by = b * std::abs(p.y) / radii.x;
    const double x_root = std::cbrt(x * x);
    const double y_root = std::cbrt(by * by);
    if (!(x_root + y_root < std::cbrt(f * f))) return std::nullopt;  // P is outside the evolute.

    double low = y_root > 0 ? -f * y_root / (x_root + y_root) : 0;
    double high = 0;
    for (int i = 0; i < 100 && low < 0; ++i) {
        const double s = (low + high) / 2;
        (std::hypot(x / (s + f), by / s) < 1 ? low : high) = s;
    }
    const double u = x > 0 ? std::min(x / (high + f), 1.0) : 0;
    return Vec2{std::copysign(u, p.x), -std::copysign(std::sqrt(1 - u * u), p.y)} * radii;
}

/// The outline is one radius out from the segment, so its nearest point is too.
ClosestPoint closest_on_stretched_circle(double radius, Vec2 stretch, Vec2 p) {
    const Segment path{{}, stretch};
    const ClosestPoint spine = closest_on(path, p);
    const bool at_end = spine.distance > 0 && (spine.point == path.a || spine.point == path.b);
    const Vec2 across = perpendicular(direction(stretch)) * (side_of(path, p).value < 0 ? -1 : 1);
    return {spine.point + (at_end ? direction(p - spine.point) : across) * radius,
            std::abs(spine.distance - radius)};
}

}  // namespace

ClosestPoint closest_on(Segment segment, Vec2 p) {
    const auto [a, b] = segment;
    const Vec2 along = b - a;
    if (dot(along, p - a) <= 0) return {a, length(p - a)};
    if (dot(along, p - b) >= 0) return {b, length(p - b)};
    // Level and upright edges need no rounding at all, and people expect none.
    if (along.y == 0) return {{p.x, a.y}, std::abs(p.y - a.y)};
    if (along.x == 0) return {{a.x, p.y}, std::abs(p.x - a.x)};
    const double size = length(along);
    const double height = exact_cross(segment, {a, p}) / size;
    const Vec2 heading = along / size;
    // Start from whichever is smaller, since its rounding is.
    const Vec2 closest = magnitude(p) < magnitude(a) ? p - perpendicular(heading) * height
                                                     : a + heading * dot(heading, p - a);
    return {closest, std::abs(height)};
}

ClosestPoint closest_on(const Circle& circle, Vec2 p) {
    const Vec2 offset = p - circle.center;
    const double from_center = length(offset);
    double gap = from_center - circle.radius;
    if (std::abs(gap) < 1e-6 * circle.radius) {
        // The subtraction has cancelled most digits; d − r = (d² − r²) / (d + r) keeps them.
        gap = exact_power(circle, 0, p) / (from_center + circle.radius);
    }
    return {circle.center + direction(offset) * circle.radius, std::abs(gap)};
}

ClosestPoint closest_on_ellipse(Vec2 radii, Vec2 p) {
    const bool upright = radii.x < radii.y;
    const auto [major, minor] = upright ? swapped(radii) : radii;
    if (major <= 1e-100 * magnitude(p)) return {{}, length(p)};  // From P it is a single point.

    const Vec2 folded = absolute(upright ? swapped(p) : p);
    const Vec2 found = nearest_in_quadrant(minor / major, folded / major) * major;
    const Vec2 unfolded = upright ? swapped(found) : found;
    const Vec2 point{std::copysign(unfolded.x, p.x), std::copysign(unfolded.y, p.y)};
    const Vec2 gap = p - point;
    return {point, std::sqrt(dot(gap, gap))};
}

/// The nearest point is on one of the two straight sides, or on the outer half of an end.
ClosestPoint closest_on_stretched(Vec2 radii, Vec2 stretch, Vec2 p) {
    if (radii.x == radii.y || radii.x == 0 || radii.y == 0)
        return closest_on_stretched_circle(radii.x, stretch, p);
    const Vec2 ahead =
        direction(direction(stretch) * swapped(radii));  // Where the ellipse is a circle.
    const Vec2 side = perpendicular(ahead) * radii;
    ClosestPoint best = std::ranges::min(closest_on(Segment{side, side + stretch}, p),
                                         closest_on(Segment{-side, stretch - side}, p), {},
                                         &ClosestPoint::distance);
    for (const auto& [center, outward] : {std::pair(Vec2{}, -ahead), std::pair(stretch, ahead)}) {
        const Vec2 own = p - center;
        for (const std::optional<Vec2> point :
             {std::optional(closest_on_ellipse(radii, own).point), second_nearest(radii, own)}) {
            if (point && dot(*point / radii, outward) >= 0 && length(own - *point) < best.distance)
                best = {center + *point, length(own - *point)};
        }
    }
    return best;
}

}  // namespace hitlab
