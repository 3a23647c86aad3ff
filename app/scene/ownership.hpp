// A sprite's hitboxes belong to that sprite. When another sprite is put under the shapes, the
// shapes that are not its own are hidden, so that they are neither exported with it nor lost.
#pragma once

#include "app/scene/scene.hpp"

namespace hitlab {

struct Handover {
    ShapeList shapes{};
    std::size_t hidden = 0;  ///< How many have been hidden by it.
};

/// Hides every shape. If they were a sprite's, that sprite's name goes after theirs, in brackets.
/// Those that have the name of the `next` sprite there come back.
Handover handed_over(const ShapeList& shapes, const std::optional<std::string>& previous,
                     const std::string& next);

/// If the sprite under the shapes has been replaced by another, the shapes are handed over.
Scene with_owner_changed(const Scene& before, Scene after);

}  // namespace hitlab
