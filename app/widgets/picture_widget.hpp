// A picture's marks, in a pane.
#pragma once

#include "app/render/mark_sheet.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

/// An empty sheet that measures with the window's fonts.
MarkSheet sheet_for(const Ui& ui, const Camera& camera);

/// Paints marks in a box of the current pane, with the quantity under the pointer lit.
void show_marks(Ui& ui, std::vector<Mark> marks, const Box& box);

/// Paints an image so that it fills a box of the current pane.
void show_image(const Ui& ui, const std::shared_ptr<const Image>& image, const Box& box);

}  // namespace hitlab
