// How is a sprite sheet cut, if nobody has said? The frames are parted by empty gutters, so the
// best guess is the grid that parts the most frames, with lines that cross no solid pixel.
#pragma once

#include <optional>

#include "app/scene/sprite.hpp"

namespace hitlab {

/// Nothing if the image looks like one frame.
std::optional<FrameGrid> suggested_grid(const Image& sheet, const SolidRule& rule);

}  // namespace hitlab
