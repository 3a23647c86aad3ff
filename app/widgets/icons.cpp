#include "app/widgets/icons.hpp"

#include <algorithm>

#include "app/explain/pairs/pair_marks.hpp"
#include "app/kinds/kind.hpp"
#include "app/render/mark_shapes.hpp"
#include "app/widgets/mark_painter.hpp"

namespace hitlab {
namespace {

/// `way` is −1 for an arrow that bends back to the left.
void draw_bent_arrow(const Pen& pen, double way) {
    pen.through({{2.5 * way, -6}, {6.5 * way, -2}, {2.5 * way, 2}});
    pen.through({{6 * way, -2}, {-2 * way, -2}});
    pen.arc({-2 * way, 2}, 4, -90, -90 - 180 * way);
    pen.through({{-2 * way, 6}, {way, 6}});
}

void draw_eye(const Pen& pen) {
    pen.arc({0, 4.2}, 9.2, -153, -27, 1.4);
    pen.arc({0, -4.2}, 9.2, 27, 153, 1.4);
}

void draw_full_screen(const Pen& pen) {
    for (const double way : {-1.0, 1.0}) {
        const Vec2 c{way, -way};
        pen.through({c * 1.8, c * 6.2}, 1.5);
        pen.through({c * Vec2{1.5, 6.5}, c * 6.5, c * Vec2{6.5, 1.5}}, 1.5);
    }
}

void draw_marquee(const Pen& pen) {
    for (const Vec2 c : {Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
        pen.through({c * Vec2{4, 7}, c * 7, c * Vec2{7, 4}}, 1.3);
    for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        pen.through({way * 7 - perpendicular(way) * 1.5, way * 7 + perpendicular(way) * 1.5}, 1.3);
}

void draw_four_arrows(const Pen& pen) {
    for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        pen.through({{}, way * 7.5}, 1.3);
        pen.through(
            {way * 5.5 - perpendicular(way) * 2.5, way * 8, way * 5.5 + perpendicular(way) * 2.5},
            1.3);
    }
}

void draw_shackle(const Pen& pen, double x) {
    pen.arc({x, -4}, 3, -180, 0, 1.4);
    for (const double side : {-3.0, 3.0}) pen.through({{x + side, -4}, {x + side, -1}}, 1.4);
}

void draw_dots(const Pen& pen) {
    for (const double x : {-5.5, 0.0, 5.5}) pen.disc({x, 0}, 1.6);
}

void draw_list(const Pen& pen) {
    for (const double y : {-5.0, 0.0, 5.0}) {
        pen.disc({-6, y}, 1.3);
        pen.through({{-2.5, y}, {7, y}});
    }
}

}  // namespace

void draw_icon(const Ui& ui, Icon icon, Vec2 center, Role role) {
    WindowSurface surface(ui);
    const Pen pen(surface, center, role);
    switch (icon) {
        case Icon::plus: pen.through({{0, -6}, {0, 6}}, 2); [[fallthrough]];
        case Icon::minus: pen.through({{-6, 0}, {6, 0}}, 2); break;
        case Icon::fit:
            for (const Vec2 c : {Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
                pen.through({c * Vec2{2.5, 6.5}, c * 6.5, c * Vec2{6.5, 2.5}});
            }
            break;
        case Icon::undo: draw_bent_arrow(pen, -1); break;
        case Icon::redo: draw_bent_arrow(pen, 1); break;
        case Icon::theme:
            pen.arc({}, 7, 0, 360);
            pen.sector({}, 7, -90, 90);
            break;
        case Icon::help:
            pen.arc({}, 8.5, 0, 360, 1.4);
            ui.write_in(grown({center, center}, ui.px(10)), "?", Face::caption, role, 0.5);
            break;
        case Icon::close: draw_cross(pen, 4, 1.6); break;
        case Icon::check: pen.through({{-4, 0}, {-1, 3}, {4, -3.5}}, 2); break;
        case Icon::open: pen.through({{-4, -2}, {0, 2}, {4, -2}}); break;
        case Icon::last: pen.through({{5, -5}, {5, 5}}); [[fallthrough]];
        case Icon::closed: pen.through({{-2, -4}, {2, 0}, {-2, 4}}); break;
        case Icon::copy:
            pen.loop({{-2.5, -2.5}, {6.5, -2.5}, {6.5, 6.5}, {-2.5, 6.5}}, 1.3);
            pen.through({{-6.5, 3}, {-6.5, -6.5}, {3, -6.5}}, 1.3);
            break;
        case Icon::bin:
            pen.through({{-6.5, -4.5}, {6.5, -4.5}}, 1.3);
            pen.through({{-2.5, -4.5}, {-2.5, -7.5}, {2.5, -7.5}, {2.5, -4.5}}, 1.3);
            pen.through({{-5, -4.5}, {-4, 6.5}, {4, 6.5}, {5, -4.5}}, 1.3);
            break;
        case Icon::folder:
            pen.loop({{-7.5, -5.5}, {-2, -5.5}, {0, -3.5}, {7.5, -3.5}, {7.5, 5.5}, {-7.5, 5.5}},
                     1.3);
            break;
        case Icon::file:
            pen.loop({{-5.5, -7.5}, {1.5, -7.5}, {5.5, -3.5}, {5.5, 7.5}, {-5.5, 7.5}}, 1.3);
            break;
        case Icon::up:
            pen.through({{-5, -1}, {0, -6}, {5, -1}});
            pen.through({{0, -6}, {0, 7}});
            break;
        case Icon::down:
            pen.through({{-5, 1}, {0, 6}, {5, 1}});
            pen.through({{0, 6}, {0, -7}});
            break;
        case Icon::pointer: pen.loop({{-4.5, -7.5}, {6, 2}, {0.5, 2.5}, {-4.5, 7}}, 1.4); break;
        case Icon::marquee: draw_marquee(pen); break;
        case Icon::pan: draw_four_arrows(pen); break;
        case Icon::pencil:
            pen.loop({{-7, 7}, {-6, 2.5}, {3.5, -7}, {7, -3.5}, {-2.5, 6}}, 1.3);
            break;
        case Icon::lock:
            pen.solid({{-5, -1}, {5, -1}, {5, 7}, {-5, 7}});
            draw_shackle(pen, 0);
            break;
        case Icon::lock_open:
            pen.loop({{-5, -1}, {5, -1}, {5, 7}, {-5, 7}}, 1.2);
            draw_shackle(pen, 6);
            break;
        case Icon::more: draw_dots(pen); break;
        case Icon::turn: draw_turning_arrow(pen); break;
        case Icon::flip_x:
            pen.solid({{-2, -6}, {-2, 6}, {-8, 6}});
            pen.loop({{2.5, -5}, {7.5, 5.5}, {2.5, 5.5}}, 1.2);
            break;
        case Icon::flip_y:
            pen.solid({{-6, -2}, {6, -8}, {6, -2}});
            pen.loop({{-5, 2.5}, {5.5, 2.5}, {5.5, 7.5}}, 1.2);
            break;
        case Icon::first: pen.through({{-5, -5}, {-5, 5}}); [[fallthrough]];
        case Icon::previous: pen.through({{2, -4}, {-2, 0}, {2, 4}}); break;
        case Icon::play: pen.solid({{-4, -6}, {6, 0}, {-4, 6}}); break;
        case Icon::pause:
            for (const double x : {-3.0, 3.0}) pen.through({{x, -6}, {x, 6}}, 3);
            break;
        case Icon::stretch: draw_stretching_arrow(pen); break;
        case Icon::eye:
            draw_eye(pen);
            pen.disc({}, 2.5);
            break;
        case Icon::eye_off:
            draw_eye(pen);
            pen.arc({}, 2.2, 45, 225, 1.4);
            pen.through({{-6.5, -6.5}, {6.5, 6.5}});
            break;
        case Icon::projector:
            pen.through({{-8.5, -6.5}, {8.5, -6.5}});
            pen.through({{-6.5, -6.5}, {-6.5, 3.5}, {6.5, 3.5}, {6.5, -6.5}}, 1.3);
            pen.through({{-3.5, 8}, {0, 3.5}, {3.5, 8}}, 1.3);
            break;
        case Icon::full_screen: draw_full_screen(pen); break;
        case Icon::list: draw_list(pen); break;
        case Icon::menu:
            for (const double y : {-5.0, 0.0, 5.0}) pen.through({{-7, y}, {7, y}});
            break;
        case Icon::restart:
            pen.arc({}, 6.2, -150, 160);
            pen.through({{-6.6, -7}, {-6.6, -2.4}, {-2, -2.4}});
            break;
        case Icon::tools:
            for (const Vec2 knob : {Vec2{-3, -5}, Vec2{3, 0}, Vec2{-1, 5}}) {
                pen.through({{-7, knob.y}, {7, knob.y}}, 1.3);
                pen.through({knob - Vec2{0, 2.5}, knob + Vec2{0, 2.5}}, 2.5);
            }
            break;
        case Icon::bulb:
            pen.arc({0, -2.8}, 5.2, -228, 48, 1.4);
            pen.through(
                {{-3.5, 1.05}, {-2.3, 2.7}, {-2.3, 4.5}, {2.3, 4.5}, {2.3, 2.7}, {3.5, 1.05}}, 1.4);
            pen.through({{-1.9, 7.5}, {1.9, 7.5}}, 1.4);
            break;
        case Icon::print:
            pen.through({{-4.5, -3.5}, {-4.5, -7.5}, {4.5, -7.5}, {4.5, -3.5}}, 1.3);
            pen.through(
                {{-4.5, 4.5}, {-7.5, 4.5}, {-7.5, -3.5}, {7.5, -3.5}, {7.5, 4.5}, {4.5, 4.5}}, 1.3);
            pen.loop({{-4.5, 1.5}, {4.5, 1.5}, {4.5, 7.5}, {-4.5, 7.5}}, 1.3);
            break;
    }
}

void draw_marker(const Ui& ui, const Marker& marker) {
    WindowSurface surface(ui);
    draw_marker(surface, marker);
}

void draw_kind_icon(const Ui& ui, ShapeKind kind, Vec2 center, Role role) {
    const Shape shape{kind_for(kind).starter({{}, 1})};
    const Box box = bounds(shape);
    const double scale = ui.px(16) / magnitude(size_of(box));
    Ring points = outline_points(shape);
    const std::size_t stride = std::max<std::size_t>(points.size() / 24, 1);
    Ring placed;
    for (std::size_t i = 0; i < points.size(); i += stride)
        placed.push_back(center + (points[i] - center_of(box)) * Vec2{scale, -scale});
    WindowSurface(ui).stroke(placed, Ends::joined, 1.4 * ui.scale, role);
}

}  // namespace hitlab
