#include "app/views/fit/frame_strip.hpp"

#include "app/canvas/sprites/sheet_tools.hpp"
#include "app/render/figure/figure.hpp"
#include "app/widgets/picture_widget.hpp"
#include "app/widgets/widgets.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

Image FrameStrip::image_for(const Thumbnail& thumbnail, int frame, double scale) {
    const Box box = thumbnail.footprint.box();
    const double side = thumbnail.side / scale;
    const auto colors =
        std::make_shared<const Image>(cropped(*thumbnail.sheet, frame_box(thumbnail.grid, frame)));
    Drawing drawing{{center_of(box),
                     (side - 8) / magnitude(size_of(box)),
                     {side, side},
                     thumbnail.footprint.y_axis}};
    drawing.stamps = {{std::make_shared<const Mask>(colors->size.width, colors->size.height),
                       thumbnail.footprint.corner, Role::ink, colors}};
    for (const Shape& shape : thumbnail.shapes)
        drawing.paths.push_back(
            {std::make_shared<const Outline>(outline_of(shape)), Role::none, Role::inside, 1.25});
    return figure_image({{.drawing = std::move(drawing)}}, {thumbnail.theme, scale});
}

void FrameStrip::draw(Ui& ui, const Fitting& fitting, Side side) {
    constexpr int most = 24;
    const Fitting::Inputs& inputs = fitting.inputs();
    if (!inputs.sprite.sheet) return;
    const Sheet& sheet = *inputs.sprite.sheet;
    const int first = sheet.frame / most * most;
    const int end = std::min(first + most, sheet.grid.count());
    std::erase_if(drawn_,
                  [&](const auto& entry) { return entry.first < first || entry.first >= end; });

    const double spacing = ImGui::GetStyle().ItemSpacing.x;
    const int columns =
        std::max(static_cast<int>((ui.room() + spacing) / (ui.px(46) + spacing)), 1);
    const double size = std::floor((ui.room() + spacing) / columns - spacing);
    const std::vector<ListedShape> entries = inputs.shapes.entries();
    for (int frame = first; frame < end; ++frame) {
        Thumbnail wanted{sheet.image, sheet.grid, inputs.footprint, {}, size, ui.theme};
        for (const auto& [named, traits] : entries) {
            if (!traits.hidden && traits.frame.value_or(frame) == frame)
                wanted.shapes.push_back(named.shape());
        }
        if ((frame - first) % columns > 0) ImGui::SameLine();
        const Spot area = spot(ui,
                               option(ui.words(tr("Frame {0}", frame + 1)), frame == sheet.frame,
                                      ui.words(wanted.shapes.empty() ? tr("no hitbox") : Text{})),
                               {size, size});
        if (area.clicked) ui.send(action::SetFrame{side, 1.0 * frame});
        if (!ImGui::IsItemVisible()) continue;
        auto& [thumbnail, image] = drawn_[frame];
        if (!image || thumbnail != wanted) {
            image = std::make_shared<const Image>(image_for(wanted, frame, ui.scale));
            thumbnail = std::move(wanted);
        }
        show_image(ui, image, area.box);
        ui.outline(area.box, frame == sheet.frame ? Role::ink : Role::rule, 6);
        const std::string number = std::to_string(frame + 1);
        const Vec2 corner = area.box.min + ui.px(4, 2);
        ui.fill({corner - ui.px(2, 0), corner + ui.measure(number, Face::caption) + ui.px(2, 0)},
                Role::card, 3);
        ui.write(corner, number, Face::caption, Role::ink);
    }
}

}  // namespace hitlab
