// A sprite's pixels, with what has been painted on it.
#pragma once

#include <span>
#include "app/scene/sprite.hpp"
#include "core/queries/scan.hpp"

namespace hitlab {

std::span<const Color> row_of(const Sprite& sprite, int row);

/// `index` is the image's.
Color pixel_of(const Sprite& sprite, std::size_t index);

/// The sprite's own image, unless it has paint, and then a copy.
std::shared_ptr<const Image> painted_image(const Sprite& sprite);

/// Makes the pixels solid or clear. Those that are so already keep their colour.
Sprite with_paint(Sprite sprite, std::span<const Span> spans, bool solid, const SolidRule& rule);

/// With clear pixels added so that the image holds that one, and the rest in their places. It no
/// longer follows its file. The sprite has no sheet, and stays as it is if it would be too large.
Sprite grown_to_hold(Sprite sprite, Pixel pixel);

/// Where two sprites of the same image differ.
std::vector<Pixel> repainted_pixels(const Sprite& before, const Sprite& after);

}  // namespace hitlab
