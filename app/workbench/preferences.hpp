// How the user wants things shown. None of it is part of a scene.
#pragma once

#include "app/editor/snapping.hpp"
#include "app/picture/theme.hpp"

namespace hitlab {

struct Layers {
    bool grid = true;
    bool boxes = true;
    bool ray = true;
    bool construction = true;
    bool band = false;
    bool field = false;
};

struct Preferences {
    Layers layers{};
    Theme theme = Theme::light;
    Snapping snapping = Snapping::on;
    bool working = false;  ///< Are the cards' formulas unfolded?
};

}  // namespace hitlab
