#include "app/gui/icons.hpp"

#include <numbers>

namespace hitlab {
namespace {

/// Draws on a grid with the icon's centre at the origin.
class Pen {
public:
    Pen(const Ui& ui, Vec2 center, Role role)
        : list_(*ImGui::GetWindowDrawList()),
          center_(center),
          scale_(ui.scale),
          color_(ui.color(role)) {}

    void through(std::initializer_list<Vec2> points, double width = 1.6) const {
        trace(points);
        stroke(width, 0);
    }

    void loop(std::initializer_list<Vec2> points, double width = 1.6) const {
        trace(points);
        stroke(width, ImDrawFlags_Closed);
    }

    /// The points go clockwise on the screen.
    void solid(std::initializer_list<Vec2> points) const {
        trace(points);
        list_.PathFillConvex(color_);
    }

    /// Degrees go clockwise from the right.
    void arc(Vec2 center, double radius, double from, double to, double width = 1.6) const {
        sweep(center, radius, from, to);
        stroke(width, to - from == 360 ? ImDrawFlags_Closed : 0);
    }

    void sector(Vec2 center, double radius, double from = 0, double to = 360) const {
        sweep(center, radius, from, to);
        list_.PathFillConvex(color_);
    }

private:
    void trace(std::initializer_list<Vec2> points) const {
        for (const Vec2 p : points) list_.PathLineTo(im(center_ + p * scale_));
    }

    void sweep(Vec2 center, double radius, double from, double to) const {
        constexpr int pieces = 28;
        const int last = to - from == 360 ? pieces - 1 : pieces;
        for (int i = 0; i <= last; ++i) {
            const double angle = (from + (to - from) * i / pieces) * std::numbers::pi / 180;
            trace({center + Vec2{std::cos(angle), std::sin(angle)} * radius});
        }
    }

    void stroke(double width, ImDrawFlags flags) const {
        imgui::stroke_path(list_, color_, static_cast<float>(width * scale_), flags);
    }

    ImDrawList& list_;
    Vec2 center_;
    double scale_;
    ImU32 color_;
};

void draw_cross(const Pen& pen, double reach, double width) {
    pen.through({{-reach, -reach}, {reach, reach}}, width);
    pen.through({{-reach, reach}, {reach, -reach}}, width);
}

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

void draw_list(const Pen& pen) {
    for (const double y : {-5.0, 0.0, 5.0}) {
        pen.sector({-6, y}, 1.3);
        pen.through({{-2.5, y}, {7, y}});
    }
}

/// The symbol, `grow` pixels larger all round.
void draw_symbol(const Pen& pen, const Marker& marker, double grow) {
    const double r = marker.radius + grow;
    const double tip = marker.radius * 1.2 + grow * 1.4;
    const Vec2 back = marker.heading * -r;
    switch (marker.symbol) {
        case Symbol::diamond: return pen.solid({{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}});
        case Symbol::cross:
            return draw_cross(pen, marker.radius * 0.75 + grow * 0.7,
                              marker.radius * 0.45 + 2 * grow);
        case Symbol::square: return pen.solid({{-r, -r}, {r, -r}, {r, r}, {-r, r}});
        case Symbol::arrowhead:
            return pen.solid(
                {{0, 0}, back - perpendicular(back) * 0.45, back + perpendicular(back) * 0.45});
        case Symbol::disc:
        case Symbol::turn:
        case Symbol::stretch: return pen.sector({}, r);
    }
}

}  // namespace

void draw_icon(const Ui& ui, Icon icon, Vec2 center, Role role) {
    const Pen pen(ui, center, role);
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
        case Icon::turn:
            pen.arc({}, 5, 20, 300);
            pen.solid({{3.2, -7.4}, {6.6, -1.4}, {0, -2}});
            break;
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
        case Icon::stretch:
            pen.through({{-4, -4}, {4, 4}});
            pen.through({{-4.5, 0}, {-4.5, -4.5}, {0, -4.5}});
            pen.through({{4.5, 0}, {4.5, 4.5}, {0, 4.5}});
            break;
        case Icon::eye:
            draw_eye(pen);
            pen.sector({}, 2.5);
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
        case Icon::restart:
            pen.arc({}, 6.2, -150, 160);
            pen.through({{-6.6, -7}, {-6.6, -2.4}, {-2, -2.4}});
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
    // A light edge is a halo round the marker; a dark one is its own rim.
    const bool halo = marker.edge == Role::paper;
    if (marker.edge != Role::none)
        draw_symbol(Pen(ui, marker.at, marker.edge), marker, halo ? 2 : 0);
    draw_symbol(Pen(ui, marker.at, marker.fill), marker,
                halo || marker.edge == Role::none ? 0 : -1.6);
    if (marker.symbol == Symbol::turn) draw_icon(ui, Icon::turn, marker.at, marker.edge);
    if (marker.symbol == Symbol::stretch) draw_icon(ui, Icon::stretch, marker.at, marker.edge);
}

}  // namespace hitlab
