// Putting a sprite under the shapes of a scene.
#pragma once

#include <optional>

#include "app/canvas/messages.hpp"
#include "app/scene/examples.hpp"

namespace hitlab {

/// Are the shapes all over the frame, and of about its size?
bool belongs_on(const Box& frame, const ShapeList& shapes);

struct Underlaid {
    Scene scene;
    std::size_t hidden = 0;  ///< How many shapes were hidden for not being the sprite's own.
};

/// `next` is `before` with any change to its sprites. Shapes that had no sprite stay over this one
/// if they fit it and `may_belong` is true.
Underlaid with_underlay(const Scene& before, Scene next, const std::optional<Underlay>& underlay,
                        bool may_belong);

Notice hidden_shapes_notice(std::size_t count);

/// An image that is opened straight into this view starts under the shapes.
void lay_image_under(Work& work);

/// Sprite A of the user's scene, with its convex hull for a hitbox.
std::vector<Example> hitbox_examples(const Scene& users, const Translator& words);

}  // namespace hitlab
