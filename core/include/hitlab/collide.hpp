// Two shapes: do they meet, how far apart are they, and which way does one get out of the other?
//
// Every shape must be free of faults (see find_fault).
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "hitlab/shapes.hpp"

namespace hitlab {

enum class Relation : std::uint8_t {
    apart,
    touching,     ///< Some point is on both borders, and they do not overlap.
    overlapping,  ///< Some point is inside one and not outside the other.
};

struct SolidSet;

/// A shape made ready for tests against others. Making one takes longer than most tests, so keep it
/// for as long as the shape stays the same. It never changes, and copies share their storage.
class Collider {
public:
    Collider(const Shape& shape);

    /// Their union, as one shape.
    explicit Collider(std::span<const Shape> shapes);

    [[nodiscard]] const SolidSet& solids() const { return *solids_; }

private:
    std::shared_ptr<const SolidSet> solids_;
};

/// Exact for polygons, triangles, rectangles, circles and capsules that have no transform. Each
/// number must be 0 or of magnitude 1e-50 to 1e15.
[[nodiscard]] Relation relation(const Collider& a, const Collider& b);

struct Collision {
    Relation relation = Relation::apart;

    /// The gap when apart, 0 when touching, and minus the length of `push` when overlapping. It is
    /// infinite if either shape has no outline.
    double distance = 0;

    /// A move of B after which they only touch. It is zero unless they overlap. It is the shortest
    /// such move, unless a shape is concave and more than 20,000 pairs of edges have boxes
    /// within its length of each other.
    Vec2 push{};

    /// The nearest points of the two. Where they overlap, these are the points that `push` brings
    /// together.
    Vec2 on_a{};
    Vec2 on_b{};
};

/// Shapes whose distance is within `epsilon` of 0 are touching.
[[nodiscard]] Collision collide(const Collider& a, const Collider& b, double epsilon = 0);

/// The push alone, or nothing unless they overlap. It is much quicker than collide(), and may be
/// longer by a few units in the last place of the coordinates.
[[nodiscard]] std::optional<Vec2> push_out(const Collider& a, const Collider& b);

/// A shape with no transform gets none, and so stays exact.
[[nodiscard]] Shape translated(Shape shape, Vec2 offset);

}  // namespace hitlab
