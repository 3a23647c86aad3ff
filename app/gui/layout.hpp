// Where the fixed panes are. Everything here is in the screen's own pixels.
#pragma once

#include "app/model/image.hpp"
#include "core/geometry/box.hpp"

namespace hitlab {

struct Layout {
    double scale = 1;  ///< The screen's pixels to one of an ordinary screen.
    Box top_bar{};
    Box left{};
    Box canvas{};
    Box right{};
    Box status{};
};

/// `density` is the scale that the system asks for. A large window gets a little more, and one too
/// small for it gets less.
Layout layout_for(PixelSize window, double density);

}  // namespace hitlab
