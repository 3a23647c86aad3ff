#include "core/geometry/predicates.hpp"

#include "core/geometry/box.hpp"

namespace hitlab {
namespace {

/// The displacement along a segment, with nothing rounded away.
struct ExactVector {
    explicit ExactVector(Segment s)
        : x(exact(s.b.x) - exact(s.a.x)), y(exact(s.b.y) - exact(s.a.y)) {}
    Expansion<2> x;
    Expansion<2> y;
};

Expansion<16> dot(const ExactVector& u, const ExactVector& v) { return u.x * v.x + u.y * v.y; }
Expansion<16> cross(const ExactVector& u, const ExactVector& v) { return u.x * v.y - u.y * v.x; }

}  // namespace

double exact_cross(Segment u, Segment v) { return cross(ExactVector(u), ExactVector(v)).rounded(); }

double exact_dot(Vec2 center, Vec2 p, Vec2 heading) {
    return dot(ExactVector({center, p}), ExactVector({{}, heading})).rounded();
}

double exact_power(const Circle& circle, double margin, Vec2 p) {
    const ExactVector offset({circle.center, p});
    return (dot(offset, offset) - squared(exact(circle.radius) + exact(margin))).rounded();
}

bool is_within(Segment segment, Vec2 p, double reach) {
    if (!holds(grown(box_between(segment.a, segment.b), reach), p)) return false;
    if (reach == 0) return side_of(segment, p).value == 0;

    // Beyond either end, that end is the nearest point.
    const ExactVector along(segment);
    const ExactVector from_a({segment.a, p});
    const ExactVector from_b({segment.b, p});
    if (dot(along, from_a).rounded() <= 0) return exact_power({segment.a, reach}, 0, p) <= 0;
    if (dot(along, from_b).rounded() >= 0) return exact_power({segment.b, reach}, 0, p) <= 0;

    // Between them the distance is |cross| / length. Squaring removes the division and the root.
    const auto excess = squared(cross(along, from_a)) - squared(exact(reach)) * dot(along, along);
    return excess.rounded() <= 0;
}

bool is_within(const Circle& circle, Vec2 p, double reach) {
    const bool in_outer_circle = exact_power(circle, reach, p) <= 0;
    const bool in_inner_circle = circle.radius > reach && exact_power(circle, -reach, p) < 0;
    return in_outer_circle && !in_inner_circle;
}

}  // namespace hitlab
