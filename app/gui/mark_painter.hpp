// Draws a picture's marks with ImGui's draw list.
#pragma once

#include <span>

#include "app/gui/ui.hpp"

namespace hitlab {

/// `origin` is the canvas's top left on the screen.
void paint_marks(const Ui& ui, std::span<const Mark> marks, Vec2 origin);

}  // namespace hitlab
