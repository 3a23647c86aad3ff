#include "app/gui/layout.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab {

Layout layout_for(PixelSize window, double density) {
    const Vec2 size{1.0 * window.width, 1.0 * window.height};
    const bool roomy = size.x >= 1700 * density && size.y >= 950 * density;
    const double most_that_fits = std::floor(std::min(size.x / 1024, size.y / 640) * 8) / 8;
    const double scale = std::max(std::min(density * (roomy ? 1.25 : 1), most_that_fits), 0.5);

    const double width = size.x / scale;
    const double top = std::round(48 * scale);
    const double bottom = size.y - std::round(28 * scale);
    const double left = std::round(std::clamp(width * 0.17, 224.0, 260.0) * scale);
    const double right = size.x - std::round(std::clamp(width * 0.275, 328.0, 420.0) * scale);
    return {scale,
            {{0, 0}, {size.x, top}},
            {{0, top}, {left, bottom}},
            {{left, top}, {right, bottom}},
            {{right, top}, {size.x, bottom}},
            {{0, bottom}, size}};
}

}  // namespace hitlab
