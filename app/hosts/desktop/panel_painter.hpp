// Paints the panels and marks with OpenGL.
#pragma once

namespace hitlab {

/// Draws what ImGui has rendered, over the backdrop.
void paint_panels();

}  // namespace hitlab
