#include "app/gui/mark_painter.hpp"

#include "app/gui/icons.hpp"

namespace hitlab {
namespace {

void paint_line(const Ui& ui, Vec2 from, Vec2 to, Stroke stroke) {
    // A thin level or upright line is sharp only along the middle of a row of pixels.
    const double centering =
        static_cast<int>(std::round(stroke.width * ui.scale)) % 2 == 1 ? 0.5 : 0;
    if (from.x == to.x) from.x = to.x = std::round(from.x - centering) + centering;
    if (from.y == to.y) from.y = to.y = std::round(from.y - centering) + centering;
    if (stroke.dash == Dash::solid) return ui.line(from, to, stroke.role, stroke.width);

    const double drawn = ui.px(stroke.dash == Dash::dashed ? 6 : 2);
    const double total = length(to - from);
    const Vec2 heading = direction(to - from);
    const double period = drawn + ui.px(4);
    for (int i = 0; i * period < total; ++i) {
        ui.line(from + heading * (i * period), from + heading * std::min(i * period + drawn, total),
                stroke.role, stroke.width);
    }
}

}  // namespace

void paint_marks(const Ui& ui, std::span<const Mark> marks, Vec2 origin) {
    const auto on_screen = [&](Vec2 p) { return origin + p * ui.scale; };
    const Overloaded paint{
        [&](const Line& line) {
            paint_line(ui, on_screen(line.from), on_screen(line.to), line.stroke);
        },
        [&](Marker marker) {
            marker.at = on_screen(marker.at);
            draw_marker(ui, marker);
        },
        [&](const Patch& patch) {
            const auto sharp = [&](Vec2 p) {
                return Vec2{std::round(on_screen(p).x), std::round(on_screen(p).y)};
            };
            ui.fill({sharp(patch.box.min), sharp(patch.box.max)}, patch.role);
        },
        [&](const Label& label) {
            const Box box{on_screen(label.box.min), on_screen(label.box.max)};
            ui.fill(box, label.lettering.backing, 4);
            ui.write_in(box, label.text, label.lettering.face, label.lettering.role, 0.5);
        }};
    for (const Mark& mark : marks) std::visit(paint, mark);
}

}  // namespace hitlab
