// Which of a scene's shapes are the hitboxes that Fit looks after?
#pragma once

#include <algorithm>

#include "app/canvas/shapes/shape_canvas.hpp"

namespace hitlab {

inline bool is_hitbox(const ListedShape& entry) {
    return entry.named.name() == hitbox_name && !entry.traits.hidden;
}

/// It belongs to one frame, and is not shared by all of them.
inline bool is_frames_own_hitbox(const ListedShape& entry) {
    return is_hitbox(entry) && entry.traits.frame;
}

inline bool has_hitbox(const ShapeList& shapes) {
    return std::ranges::any_of(shapes.entries(), is_hitbox);
}

}  // namespace hitlab
