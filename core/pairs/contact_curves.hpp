// Which moves of B leave it touching A?
//
// When two shapes touch, a vertex of one is on an edge of the other. Sliding the vertex along that
// edge moves B along a segment. If the shapes have radii, the segment is set off by their sum, and
// one vertex rolls round another on a circle. The outline of the Minkowski difference is made of
// pieces of these curves. Their set is known as the convolution of the two outlines.
#pragma once

#include <vector>

#include "core/pairs/solid.hpp"

namespace hitlab {

/// A segment, or with a radius the circle round `path.a`.
struct ContactCurve {
    Segment path{};
    Vec2 outward{};  ///< For a segment, the unit vector that takes B clear of this contact.
    double radius = 0;

    [[nodiscard]] bool is_circle() const { return radius > 0; }
    [[nodiscard]] Vec2 outward_at(Vec2 p) const {
        return is_circle() ? direction(p - path.a) : outward;
    }
    [[nodiscard]] Vec2 nearest_to(Vec2 p) const;
    [[nodiscard]] bool comes_within(Vec2 p, double distance) const;
};

/// Adds the curves of the first vertex of each edge on the other edge. `u` is of A, and `v` of B.
void add_contact_curves(const SolidEdge& u, const SolidEdge& v, double radii,
                        std::vector<ContactCurve>& curves);

/// Where two curves meet, as points of the first. Parallel segments have none.
std::vector<Vec2> crossings_of(const ContactCurve& first, const ContactCurve& second,
                               double tolerance);

/// The moves of B at which one edge of each cross, or are nearer than their radii. They form a
/// parallelogram, grown by the radii, and the shapes overlap everywhere inside it.
class CrossingMoves {
public:
    CrossingMoves(Segment u, Segment v, double radii);

    /// Are all the moves within that distance of p inside it?
    [[nodiscard]] bool covers(Vec2 p, double distance) const;
    /// It may say yes when none is.
    [[nodiscard]] bool may_reach(Vec2 p, double distance) const;

private:
    /// Inside, minus the distance to the nearest side. Outside, no more than the distance.
    [[nodiscard]] double separation(Vec2 p) const;

    Segment u_;
    Segment v_;
    double radii_;
    Box box_;
    Vec2 middle_;
    std::array<HalfPlane, 2> slabs_;  ///< Each is as wide on both sides of the middle.
};

}  // namespace hitlab
