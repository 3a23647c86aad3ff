// The controls of an animation.
#pragma once

#include "app/widgets/widgets.hpp"

namespace hitlab {

/// Play, pause or replay, a slider for t, and outside a lesson a button that closes it.
void player_bar(Ui& ui, const Box& box);

/// Is there an animation of the view that is showing?
bool offers_animations(const Ui& ui);

/// A menu's items: the animations that apply to the picture as it is.
void animation_items(Ui& ui);

}  // namespace hitlab
