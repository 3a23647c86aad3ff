// How the user wants things shown. None of it is part of a scene.
#pragma once

#include <set>

#include "app/editor/snapping.hpp"
#include "app/picture/theme.hpp"
#include "app/workbench/commands.hpp"

namespace hitlab {

struct Preferences {
    std::set<Layer> layers{Layer::grid,         Layer::boxes,        Layer::ray,
                           Layer::construction, Layer::sprite_boxes, Layer::bits};
    Theme theme = Theme::light;
    Snapping snapping = Snapping::on;
    bool working = false;  ///< Are the cards' formulas unfolded?
};

}  // namespace hitlab
