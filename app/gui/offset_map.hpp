// The map of all offsets, which floats over the canvas. A click in it moves B.
#pragma once

#include "app/gui/ui.hpp"
#include "app/sprites/comparison.hpp"

namespace hitlab {

/// Makes the map again if the masks have changed, and says where it will go.
Box place_offset_map(const Ui& ui, const Box& canvas, const Comparison& comparison, OffsetMap& map);

void offset_map(Ui& ui, const Box& box, const Comparison& comparison, const OffsetMap& map);

}  // namespace hitlab
