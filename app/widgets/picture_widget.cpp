#include "app/widgets/picture_widget.hpp"
#include "app/render/quantities.hpp"
#include "app/widgets/mark_painter.hpp"

namespace hitlab {

namespace {

/// Three of the screen's pixels, at 1080p.
constexpr double projector_stroke = 1.75;

}  // namespace

MarkSheet sheet_for(const Ui& ui, const Camera& camera) {
    return {camera,
            [&ui](std::string_view text, Face face) { return ui.measure(text, face) / ui.scale; }};
}

void show_marks(Ui& ui, std::vector<Mark> marks, const Box& box) {
    if (ImGui::IsWindowHovered())
        ui.pointed = quantity_at(marks, (from_im(ImGui::GetMousePos()) - box.min) / ui.scale);
    if (!ui.display.is_hidden()) light(marks, ui.lit);
    for (Mark& mark : marks) {
        auto* line = std::get_if<Line>(&mark);
        const bool faint =
            line != nullptr && (line->stroke.role == Role::grid || line->stroke.role == Role::rule);
        if (line != nullptr && !faint && ui.projector)
            line->stroke.width = std::max(line->stroke.width, projector_stroke);
    }
    paint_marks(ui, marks, box.min);
}

void show_image(const Ui& ui, const std::shared_ptr<const Image>& image, const Box& box) {
    if (!ui.texture_of) return;
    ImGui::GetWindowDrawList()->AddImageRounded(imgui::texture_id(ui.texture_of(image)),
                                                im(box.min), im(box.max), {0, 0}, {1, 1},
                                                IM_COL32_WHITE, static_cast<float>(ui.px(6)));
}

}  // namespace hitlab
