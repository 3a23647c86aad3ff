// The canvas: the picture's marks, the controls that float over it, and the pointer.
#pragma once

#include "app/gui/offset_map.hpp"
#include "app/gui/ui.hpp"
#include "app/workbench/view_artist.hpp"

namespace hitlab {

struct CanvasState {
    ViewArtist artist;
    OffsetMapState offsets{};
    bool hovered = false;
};

/// What the user is doing that the canvas cannot learn from ImGui.
struct CanvasInput {
    Pointer pointer{};
    Vec2 scroll{};
    Detail detail = Detail::fine;
};

/// An empty sheet that measures with the window's fonts.
MarkSheet sheet_for(const Ui& ui, const Camera& camera);

/// Paints marks in a box of the current pane, with the quantity under the pointer lit.
void show_marks(Ui& ui, std::vector<Mark> marks, const Box& box, const Workbench& workbench);

/// Draws the marks, and returns the backdrop for the platform to draw beneath them.
Backdrop canvas(Ui& ui, const Box& box, const Workbench& workbench, const CanvasInput& input,
                CanvasState& state);

}  // namespace hitlab
