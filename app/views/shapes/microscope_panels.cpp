#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/base/utf8.hpp"
#include "app/render/figure/figure.hpp"
#include "app/views/shapes/shapes_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

Role fill_of(Location location) {
    if (location == Location::border) return Role::border;
    return location == Location::inside ? Role::field_inside_far : Role::field_outside_near;
}

Role exact_fill(const MicroscopeCell& cell) { return fill_of(cell.verdict); }

Role naive_fill(const MicroscopeCell& cell) {
    if (cell.wrong) return Role::ink;
    return fill_of(cell.naive);
}

/// One of the two squares of cells. A click moves P to a cell, and scrolling changes their size.
void cells(Ui& ui, const Text& title, const Box& square, const Microscope& microscope,
           Role (*fill)(const MicroscopeCell&), YAxis y_axis) {
    const int half = microscope.side() / 2;
    const auto row_at = [&](int y) { return y_axis == YAxis::up ? y : -1 - y; };
    const double size = size_of(square).x / microscope.side();
    const auto corner = [&](int x, int y) {
        return Vec2{std::round(square.min.x + (x + half) * size),
                    std::round(square.max.y - (y + half) * size)};
    };
    for (int y = -half; y < half; ++y) {
        for (int x = -half; x < half;) {
            const int from = x;
            const Role role = fill(microscope.at({x, row_at(y)}));
            while (x < half && fill(microscope.at({x, row_at(y)})) == role) ++x;
            ui.fill({corner(from, y + 1), corner(x, y)}, role);
        }
    }
    for (int i = -half; i <= half && size >= 4; ++i) {
        ui.fill({corner(i, half), corner(i, -half) + Vec2{1, 0}}, Role::grid);
        ui.fill({corner(-half, i), corner(half, i) + Vec2{0, 1}}, Role::grid);
    }
    const Box own = grown({corner(0, row_at(0) + 1), corner(1, row_at(0))}, ui.px(2));
    for (const double margin : {0.0, 1.0}) ui.outline(grown(own, margin), Role::ink, 0);
    ui.outline(grown(own, 2), Role::paper, 0);
    const Box name{own.min - ui.px(20, 22), own.min - ui.px(3, 3)};
    ui.fill(name, Role::backing, 4);
    ui.write_in(name, "P", Face::bold, Role::ink, 0.5);

    ImGui::SetCursorScreenPos(im(square.min));
    const Spot area = spot(ui, {WidgetRole::canvas, ui.words(title)}, size_of(square));
    if (!area.hovered) return;
    const Vec2 at = (from_im(ImGui::GetMousePos()) - square.min) / size;
    const Vec2 point = microscope.point_of(
        {static_cast<int>(at.x) - half, row_at(half - 1 - static_cast<int>(at.y))});
    tooltip(ui, "x = " + full_text(point.x) + "\ny = " + full_text(point.y));
    if (area.clicked) ui.send(action::SetPoint{point});
    if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0)
        ui.send(action::SetCoarseness{microscope.inputs().coarseness + (wheel > 0 ? -1 : 1)});
}

/// Returns where it ends.
double legend(const Ui& ui, const Box& line, std::initializer_list<std::pair<Role, Text>> entries) {
    double x = line.min.x;
    for (const auto& [role, meaning] : entries) {
        ui.fill({{x, center_of(line).y - ui.px(5)}, {x + ui.px(10), center_of(line).y + ui.px(5)}},
                role, 2);
        ui.write_in({{x + ui.px(13), line.min.y}, line.max}, ui.words(meaning), Face::small,
                    Role::ink);
        x += ui.measure(ui.words(meaning), Face::small).x + ui.px(20);
    }
    return x;
}

void dock_contents(Ui& ui, const Box& dock, const Microscope& microscope, YAxis y_axis) {
    ui.fill({dock.min, {dock.max.x, dock.min.y + 1}}, Role::rule);
    const bool is_alone = ui.display.is_hidden() && ui.form == Form::slide;
    const Vec2 room{size_of(dock).x / (is_alone ? 1 : 2), size_of(dock).y};
    const double side = std::floor(std::min(room.x - ui.px(16), room.y - ui.px(54)));
    const auto square = [&](double column, const Text& title) {
        const Vec2 corner{std::round(dock.min.x + room.x * (column + 0.5) - side / 2),
                          dock.min.y + ui.px(27)};
        ui.write_in({corner - ui.px(0, 24), {corner.x + room.x - ui.px(12), corner.y}},
                    ui.words(title), Face::caption, Role::muted);
        return Box{corner, corner + Vec2{side, side}};
    };
    const auto under = [&](const Box& box) {
        return Box{{box.min.x, box.max.y},
                   {dock.max.x, std::min(box.max.y + ui.px(30), dock.max.y)}};
    };
    const auto entry = [](Location location) {
        return std::pair(fill_of(location), name_of(location));
    };
    const Box exact = square(0, tr("EXACT"));
    cells(ui, tr("EXACT"), exact, microscope, exact_fill, y_axis);
    // The other legend is short enough to start later, if this one needs the room.
    const double taken =
        legend(ui, under(exact),
               {entry(Location::inside), entry(Location::outside), entry(Location::border)});
    if (ui.display.is_hidden()) return;  // The question is what the usual formula does.
    const Box naive = square(1, ui.form == Form::desk ? tr("THE USUAL FORMULA") : tr("USUAL"));
    cells(ui, tr("THE USUAL FORMULA"), naive, microscope, naive_fill, y_axis);
    legend(ui, {{std::max(naive.min.x, taken), naive.max.y}, under(naive).max},
           {{Role::ink, ui.form == Form::desk ? tr("on the wrong side") : tr("wrong")}});
}

Text finding(const Microscope& microscope) {
    const int total = microscope.side() * microscope.side();
    if (microscope.count_wrong() > 0)
        return tr("The usual formula puts {0} of these {1} points on the wrong side.",
                  microscope.count_wrong(), total);
    return tr("The usual formula puts none of these {0} points on the wrong side.", total);
}

void summary(Ui& ui, const std::optional<Nearest>& nearest, const Microscope& microscope) {
    const Microscope::Inputs& inputs = microscope.inputs();
    const std::ptrdiff_t total = std::ptrdiff_t{microscope.side()} * microscope.side();
    paragraph(ui,
              ui.words(inputs.coarseness == 0
                           ? tr("Each cell is one double, with no other between it and the next.")
                           : tr("Each cell is {0} doubles wide.",
                                full_text(std::exp2(inputs.coarseness)))));
    row_label(ui, tr("Zoom"));
    const Slide zoom = slider(ui, ui.words(tr("Zoom")), max_coarseness - inputs.coarseness,
                              {0, max_coarseness}, ui.room());

    if (zoom.value) ui.send(action::SetCoarseness{max_coarseness - static_cast<int>(*zoom.value)});
    paragraph(ui, ui.words(finding(microscope)),
              microscope.count_wrong() > 0 ? Role::mismatch : Role::ink);
    if (microscope.count(Location::border) == total) {
        paragraph(
            ui, ui.words(tr("They are all within ε of the outline. Slide ε down to see the edge.")),
            Role::border);
    } else if (microscope.count(Location::inside) == total ||
               microscope.count(Location::outside) == total) {
        if (nearest && in_range(nearest->point) && button(ui, tr("Move P to the outline")))
            ui.send(action::SetPoint{nearest->point});
    }
}

void digits(Ui& ui, const Microscope& microscope) {
    const Vec2 p = microscope.inputs().point;
    const Vec2 width = microscope.point_of({1, 1}) - p;
    // The digits are one long word, so they are cut into lines here.
    const auto columns =
        static_cast<std::size_t>(std::max(ui.room() / ui.measure("0", Face::mono).x - 1, 8.0));
    for (const std::string& text : {"x = " + all_digits(p.x), "y = " + all_digits(p.y)}) {
        for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
            for (end = at + columns; end < text.size() && continues_character(text[end]);) ++end;
            ui.write(place({ui.room(), ui.fonts.size(Face::mono)}).min, text.substr(at, end - at),
                     Face::mono, Role::ink);
        }
    }
    paragraph(ui,
              ui.words(tr("A cell is {0} wide and {1} high. The arrow keys move P by one.",
                          short_text(width.x), short_text(width.y))),
              Role::muted);
    const int half = microscope.side() / 2;
    const bool uneven =
        microscope.point_of({1 - half, 1 - half}) - microscope.point_of({-half, -half}) !=
        microscope.point_of({half, half}) - microscope.point_of({half - 1, half - 1});
    if (uneven)
        paragraph(ui,
                  ui.words(tr("Doubles are twice as far apart above a power of two as below it, so "
                              "a straight edge looks bent there.")),
                  Role::muted);
    if (p.x == 0 || p.y == 0)
        paragraph(ui, ui.words(tr("Round 0 doubles crowd together, so a cell there holds many.")),
                  Role::muted);
}

}  // namespace

void ShapesView::microscope_panels(Ui& ui, const ResultPanes& panes) {
    const Box& dock = panes.dock;
    const Scene& scene = canvas_.scene();
    const std::optional<ShapeResult>& subject = canvas_.result().subject;
    if (subject) {
        const Microscope::Inputs inputs{scene.shapes, subject->index, scene.point, scene.epsilon,
                                        coarseness_};
        if (!microscope_ || microscope_->inputs() != inputs) microscope_.emplace(inputs);
    }
    card_pane(
        ui, panes.results, [&] { analysis_heading(ui, analysis_); },
        [&] {
            if (ui.display.is_hidden()) return;
            if (!subject)
                return paragraph(ui, ui.words(tr("There are no shapes yet. Add one.")),
                                 Role::muted);
            titled_card(ui, tr("Tolerance"), [&] { epsilon_controls(ui, scene.epsilon); });
            titled_card(ui, tr("The doubles round P"),
                        [&] { summary(ui, subject->nearest, *microscope_); });
            titled_card(ui, tr("P, to its last digit"), [&] { digits(ui, *microscope_); });
        });
    if (subject && !is_empty(dock))
        pane("microscope", dock, {}, Scrolling::fixed,
             [&] { dock_contents(ui, dock, *microscope_, canvas_.scene().y_axis); });
}

std::vector<Picture> ShapesView::microscope_figures(const ShapeResult& subject) const {
    const Scene& scene = canvas_.scene();
    const Microscope microscope(
        {scene.shapes, subject.index, scene.point, scene.epsilon, coarseness_});
    const int half = microscope.side() / 2;
    const double cell = std::max(std::floor((camera().size.y - 64) / microscope.side()), 1.0);
    Camera own = camera();
    own.size.x = cell * microscope.side() + 32;
    const auto box_of = [&](int x, int y) {
        const Vec2 corner =
            Vec2{16, 40} +
            Vec2{1.0 * (x + half), 1.0 * (scene.y_axis == YAxis::up ? half - 1 - y : half + y)} *
                cell;
        return Box{corner, corner + Vec2{cell, cell}};
    };
    std::vector<Picture> pictures;
    for (const auto& [title, fill] :
         {std::pair(tr("EXACT"), &exact_fill), std::pair(tr("THE USUAL FORMULA"), &naive_fill)}) {
        std::vector<Mark> marks;
        for (int y = -half; y < half; ++y) {
            for (int x = -half; x < half; ++x)
                marks.emplace_back(Patch{box_of(x, y), fill(microscope.at({x, y}))});
        }
        marks.emplace_back(
            Marker{center_of(box_of(0, 0)), Symbol::square, 4, Role::paper, Role::ink});
        marks.emplace_back(Label{{box_of(0, 0).min - Vec2{22, 24}, box_of(0, 0).min - Vec2{3, 3}},
                                 "P",
                                 {Role::ink, Face::bold}});
        pictures.push_back(
            side_picture(own, std::move(marks), context_.words()(title), figure_measure()));
    }
    return pictures;
}

}  // namespace hitlab
