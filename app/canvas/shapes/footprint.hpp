// Where a frame lies under the shapes.
#pragma once

#include "app/scene/scene.hpp"
#include "core/geometry/box.hpp"

namespace hitlab {

/// Where a frame's pixels are in the world.
struct Footprint {
    Vec2 corner{};  ///< The top left, as seen.
    YAxis y_axis = YAxis::up;
    PixelSize size{};
    bool operator==(const Footprint&) const = default;

    [[nodiscard]] Vec2 to_world(Vec2 in_frame) const {
        return corner + in_frame * Vec2{1, downward(y_axis)};
    }
    [[nodiscard]] Box box() const {
        return box_between(corner, to_world({1.0 * size.width, 1.0 * size.height}));
    }
};

Footprint footprint_of(const Sprite& sprite, Anchor anchor, YAxis y_axis);

/// If the frame has moved between the two scenes, as when its origin or the y axis changes, the
/// shapes and P go with it.
Scene with_shapes_following(const Scene& before, Scene after);

}  // namespace hitlab
