// How the user wants things shown. None of it is part of a scene.
#pragma once

#include <set>

#include "app/editor/snapping.hpp"
#include "app/picture/theme.hpp"
#include "app/workbench/commands.hpp"

namespace hitlab {

inline constexpr double least_text_size = 0.75;
inline constexpr double most_text_size = 2;

struct Preferences {
    std::set<Layer> layers{Layer::grid,         Layer::boxes,        Layer::ray,
                           Layer::construction, Layer::sprite_boxes, Layer::bits};
    Theme theme = Theme::light;
    double text_size = 1;
    bool projector = false;
    bool full_screen = false;
    Snapping snapping = Snapping::on;
    bool working = false;  ///< Are the cards' formulas unfolded?
};

}  // namespace hitlab
