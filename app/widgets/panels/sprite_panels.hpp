// The panels of any view that shows sprites.
#pragma once

#include "app/canvas/sprites/sprite_canvas.hpp"
#include "app/widgets/panels/offset_map.hpp"

namespace hitlab {

/// The cell size and the frame of a sprite.
void sheet_controls(Ui& ui, const Scene& scene, Side side);

/// The fields for the offset of B from A.
void offset_row(Ui& ui, const Text& label, const SpriteEditor& editor);

/// The map of all offsets, as a view's overlay.
std::optional<Box> place_offset_map(const Ui& ui, const Box& canvas, const SpriteCanvas& pair,
                                    OffsetMapState& state);
void offset_map(Ui& ui, const Box& box, const SpriteCanvas& pair, OffsetMapState& state);

}  // namespace hitlab
