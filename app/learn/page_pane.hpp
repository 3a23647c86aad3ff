// The pane of a page in the Lessons view.
#pragma once

#include "app/widgets/widgets.hpp"

namespace hitlab {

/// It scrolls, and keeps its contents in the middle, at most `width` wide on an ordinary screen.
inline void page_pane(const Ui& ui, const std::string& id, const Box& box, double width,
                      const Contents& contents) {
    const double least = ui.px(ui.form == Form::phone ? 12 : 20);
    const double margin = std::round(std::max((size_of(box).x - ui.px(width)) / 2, least));
    pane(id.c_str(), box, {margin, ui.px(12)}, Scrolling::scrolls, [&] {
        // The background stops short of the scroll bar, which has already been drawn.
        const double bar = ImGui::GetScrollMaxY() > 0 ? ImGui::GetStyle().ScrollbarSize : 0;
        ui.fill({box.min, box.max - Vec2{bar, 0}}, Role::panel);
        contents();
    });
}

}  // namespace hitlab
