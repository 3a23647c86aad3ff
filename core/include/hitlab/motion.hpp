// A point or a shape that moves in a straight line: when does it first hit something, and where?
//
// It moves by t·by, for t from 0 to 1, with no turning and no tolerance. Shapes must have no fault,
// and points and moves must be within max_coordinate.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/character.hpp"
#include "hitlab/collide.hpp"
#include "hitlab/hit_test.hpp"

namespace hitlab {

struct Impact {
    double t = 0;
    Vec2 point{};  ///< Where the two meet.
    /// A unit vector out of what was hit. There is none for a start inside.
    std::optional<Vec2> normal{};
};

/// A point hits at the first t at which it is not outside.
[[nodiscard]] std::optional<Impact> cast(const Collider& still, Vec2 from, Vec2 by);

/// A shape hits at the last t before it would overlap. So sliding along, grazing or leaving a
/// contact is no hit, and one that starts overlapping hits at t = 0. For polygons, triangles and
/// rectangles with no transform, whether there is a hit is exact, and t is within 1e-9.
[[nodiscard]] std::optional<Impact> sweep(const Collider& still, const Collider& moving, Vec2 by);

struct SceneImpact {
    std::size_t shape = 0;  ///< Index in the scene.
    Impact impact{};
};

struct SlideResult {
    Shape shape{};  ///< The one that moved, where it ends.
    Vec2 moved{};
    std::vector<SceneImpact> impacts{};  ///< In order. Each t is of what was then left of the move.
};

/// The shapes of a scene under an index, for things to move among. It never changes, so several
/// threads may ask it at once, and copies share the index.
class Obstacles {
public:
    explicit Obstacles(std::span<const SceneShape> scene);

    /// The earliest impact. In a tie a face comes before the buried side of a seam, and otherwise
    /// the first shape wins.
    [[nodiscard]] std::optional<SceneImpact> cast(Vec2 from, Vec2 by) const;
    [[nodiscard]] std::optional<SceneImpact> sweep(const Collider& moving, Vec2 by) const;

    /// The shapes that are not apart from this one, in the scene's order.
    [[nodiscard]] std::vector<std::size_t> meeting(const Collider& other) const;
    [[nodiscard]] bool overlaps(const Collider& other) const;
    [[nodiscard]] const Collider& collider(std::size_t shape) const;

    /// Moves until something is hit, and slides along that with what is left. A shape that starts
    /// clear of the obstacles ends clear of them, and one that starts in one stays where it is.
    [[nodiscard]] SlideResult move_and_slide(const Shape& shape, Vec2 by) const;

    /// The same for a character, which knows floors from walls and first gets out of any overlap.
    /// Move the shape with translated(shape, moved).
    [[nodiscard]] Movement move_and_slide(const Shape& shape, Vec2 by,
                                          const SlideOptions& options) const;

private:
    struct Index;
    std::shared_ptr<const Index> index_;
};

}  // namespace hitlab
