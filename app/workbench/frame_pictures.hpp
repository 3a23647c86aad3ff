// A frame under the shapes, and a whole sheet to pick a frame from.
#pragma once

#include "app/fitting/fitting.hpp"
#include "app/picture/mark_sheet.hpp"
#include "app/sprites/sprite_editor.hpp"

namespace hitlab {

inline constexpr Role ghost_role = Role::band;
inline constexpr Role miss_role = Role::lie;

/// Ghosts and misses show what the shapes cover, so they are left out while the answer is hidden.
std::vector<Stamp> draw_underlay(MarkSheet& sheet, const Fitting& fitting, Reveal reveal);

class SheetArtist {
public:
    Picture draw(const SpriteEditor& editor, MarkSheet sheet);

private:
    Sprite sprite_;  ///< That stamp_ shows the sheet of.
    Stamp stamp_;
};

}  // namespace hitlab
