#include <utility>

#include "app/explain/headline.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/panels.hpp"
#include "app/gui/study_panels.hpp"
#include "app/text/numbers.hpp"
#include "app/workbench/coastline.hpp"
#include "app/workbench/examples.hpp"

namespace hitlab {
namespace {

void example_picker(Ui& ui, const Workbench& workbench) {
    menu(ui, "example list", drop_down(ui, tr("Examples")), [&] {
        const std::vector<Example> all = examples(ui.words);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const bool current = i == workbench.keeper().document().example;
            if (menu_item(ui, ui.words(all[i].title), current ? "✓" : ""))
                ui.send(action::OpenExample{i});
        }
        for (const int vertices : coastline_sizes) {
            if (menu_item(ui, ui.words(coastline_title(vertices)), ""))
                ui.send(action::OpenCoastline{vertices});
        }
    });
}

void add_buttons(Ui& ui, const Workbench& workbench) {
    heading(ui, tr("ADD"));
    const std::array<std::pair<ShapeKind, Text>, 4> kinds{
        {{ShapeKind::circle, tr("Circle")},
         {ShapeKind::rectangle, tr("Rectangle")},
         {ShapeKind::rotated_rectangle, tr("Rotated")},
         {ShapeKind::triangle, tr("Triangle")}}};
    for (const auto& [kind, label] : kinds) {
        if (kind != ShapeKind::circle) flow(ui, label);
        if (button(ui, label)) ui.send(action::AddShape{kind});
    }
    flow(ui, info_of(ShapeCommand::draw_polygon).label);
    command_button(ui, workbench, ShapeCommand::draw_polygon);
}

void shape_row(Ui& ui, const Workbench& workbench, std::size_t index) {
    const bool selected = index == workbench.editor().selection();
    const Spot area = row(ui, "shape", selected ? Role::chosen : Role::none);
    if (area.clicked)
        ui.send(action::Select{selected ? std::nullopt : std::optional(index), std::nullopt});
    const Box inner{area.box.min + ui.px(6, 0), area.box.max - ui.px(6, 0)};
    if (workbench.reveal() == Reveal::hidden)
        return ui.write_in(inner, workbench.scene().shapes[index].name(), Face::text, Role::ink);
    const Location location = location_in(workbench.findings().verdict, index);
    const Role role = role_of(location);
    const std::string word = ui.words(name_of(location));
    const double symbol_x = inner.max.x - ui.measure(word, Face::small).x - ui.px(10);
    ui.write_in(inner, word, Face::small, role, 1);
    draw_marker(ui, {{symbol_x, center_of(inner).y}, symbol_of(location), 4.5, role});
    ui.write_in({inner.min, {symbol_x - ui.px(10), inner.max.y}},
                workbench.scene().shapes[index].name(), Face::text, Role::ink);
}

void shape_list(Ui& ui, const Workbench& workbench, double most_height, ScenePanelState& state) {
    heading(ui, tr("SHAPES"));
    const std::size_t count = workbench.scene().shapes.size();
    if (count == 0) return paragraph(ui, ui.words(tr("None yet.")), Role::muted);
    const std::optional<ShapeFindings>& subject = workbench.findings().subject;
    const std::optional<std::size_t> shown = subject && workbench.reveal() == Reveal::shown
                                                 ? std::optional(subject->index)
                                                 : workbench.editor().selection();
    const bool changed = std::exchange(state.scrolled_to, shown) != shown;
    const double height = std::min(static_cast<double>(count) * row_height(ui), most_height);
    row_list("shapes", {ui.room(), height}, count, row_height(ui), changed ? shown : std::nullopt,
             [&](std::size_t index) { shape_row(ui, workbench, index); });
}

void point_fields(Ui& ui, const Workbench& workbench, ScenePanelState& state) {
    const Scene& scene = workbench.scene();
    heading(ui, tr("POINT P"));
    if (const auto point = pair_row(ui, std::string("x, y"), scene.point))
        ui.send(action::SetPoint{*point});
    if (!fold(ui, tr("Tolerance"), state.tolerance_open)) return;
    epsilon_controls(ui, scene.epsilon);
    rule_choice(ui, scene.rule);
    if (workbench.reveal() == Reveal::shown)
        paragraph(ui, ui.words(owners_text(workbench.findings())), Role::muted);
}

}  // namespace

void rule_choice(Ui& ui, BorderRule current) {
    const std::array rules{name_of(BorderRule::closed), name_of(BorderRule::open),
                           name_of(BorderRule::half_open)};
    if (const auto rule = choice(ui, rules, static_cast<std::size_t>(current)))
        ui.send(action::SetRule{static_cast<BorderRule>(*rule)});
}

void scene_panel(Ui& ui, const Box& box, const Workbench& workbench, ScenePanelState& state) {
    left_pane(ui, "scene panel", box, [&] {
        example_picker(ui, workbench);
        layer_switches(ui, workbench);
        point_fields(ui, workbench, state);
        add_buttons(ui, workbench);
        // The list comes last, so that nothing else moves when it grows.
        const double spare = ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() - ui.px(28);
        shape_list(ui, workbench,
                   std::max(std::floor(spare / row_height(ui)), 3.0) * row_height(ui), state);
    });
}

}  // namespace hitlab
