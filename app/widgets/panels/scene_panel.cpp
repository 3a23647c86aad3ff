#include <algorithm>
#include <utility>

#include "app/base/strings.hpp"
#include "app/scene/coastline.hpp"
#include "app/scene/examples.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/mark_painter.hpp"
#include "app/widgets/panels/shape_panels.hpp"

namespace hitlab {
namespace {

void example_picker(Ui& ui, const Origin& origin) {
    menu(ui, "example list", drop_down(ui, tr("Examples")), [&] {
        const std::vector<Example> all = examples(ui.words);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const bool current = i == origin.example;
            if (menu_item(ui, ui.words(all[i].title), current ? "✓" : ""))
                ui.send(action::OpenExample{i});
        }
        for (const int vertices : coastline_sizes) {
            if (menu_item(ui, ui.words(coastline_title(vertices)), ""))
                ui.send(action::OpenCoastline{vertices});
        }
    });
}

void tile_layer_rows(Ui& ui, const Scene& scene) {
    if (scene.tile_layers.empty()) return;
    heading(ui, tr("SOLID TILE LAYERS"));
    for (std::size_t i = 0; i < std::min<std::size_t>(scene.tile_layers.size(), 200); ++i) {
        const TileLayer& layer = scene.tile_layers[i];
        ImGui::PushID(static_cast<int>(i));
        const Text name = layer.name.empty() ? tr("Layer {0}", i + 1) : Text(excerpt(layer.name));
        if (check_row(ui, name, layer.is_solid)) ui.send(action::SetLayerSolid{i, !layer.is_solid});
        if (!layer.is_solid && layer.plain_tiles > 0)
            paragraph(ui, ui.words(tr("Tiles left out: {0}", layer.plain_tiles)), Role::muted);
        ImGui::PopID();
    }
}

void rule_choice(Ui& ui, BorderRule current) {
    const std::array rules{name_of(BorderRule::closed), name_of(BorderRule::open),
                           name_of(BorderRule::half_open)};
    if (const auto rule = choice(ui, rules, static_cast<std::size_t>(current)))
        ui.send(action::SetRule{static_cast<BorderRule>(*rule)});
}

void point_fields(Ui& ui, const Scene& scene) {
    heading(ui, tr("POINT P"));
    if (const auto point = pair_field(ui, "P", scene.point)) ui.send(action::SetPoint{*point});
}

/// They are shown once they have been asked for, in the menu beside the layers.
void optional_sections(Ui& ui, const ShapeCanvas& canvas) {
    const Scene& scene = canvas.scene();
    if (ui.display.toggled.contains(Fold::tolerance) &&
        fold(ui, tr("Tolerance"), Fold::tolerance)) {
        epsilon_controls(ui, scene.epsilon);
        if (canvas.editor().rules().has_point) rule_choice(ui, scene.rule);
        if (canvas.editor().rules().has_point && !ui.display.is_hidden())
            paragraph(ui, ui.words(owners_text(canvas.result())), Role::muted);
    }
    if (!ui.display.toggled.contains(Fold::grid_size) && !scene.grid) return;
    if (const auto size = number_row(ui, tr("Grid size"), scene.grid.value_or(0)))
        ui.send(action::SetGrid{*size == 0 ? std::nullopt : size});
    tooltip(ui, ui.words(tr("Shapes snap to a grid of this size. With 0 the grid follows the zoom, "
                            "and over a sprite they snap to its pixels.")));
}

void add_shape_buttons(Ui& ui, const Editor& editor) {
    if (ui.form != Form::desk)
        command_choice(ui, {EditTool::move, EditTool::select, EditTool::pan, EditTool::draw});
    const bool draws = editor.tool() == EditTool::draw;
    heading(ui, draws ? tr("DRAG OUT") : tr("ADD"));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(3, 6)));
    std::vector<ShapeKind> kinds = all_kinds();
    const auto is_added_whole = [](ShapeKind kind) {
        return !kind_for(kind).facts().button.empty();
    };
    std::ranges::stable_partition(kinds, is_added_whole);
    for (const ShapeKind kind : kinds) {
        const bool is_whole = is_added_whole(kind);
        const std::string name = ui.words(is_whole ? kind_for(kind).facts().button
                                                   : ui.commands.label(ShapeCommand::draw_polygon));
        const bool is_on = is_whole ? draws && kind == editor.drawn_kind()
                                    : ui.commands.is_on(ShapeCommand::draw_polygon);
        if (kind != kinds.front()) flow(ui, std::string());
        const Spot area = spot(ui, {.name = name, .on = is_on}, {ui.control(), ui.control()});
        draw_kind_icon(ui, kind, center_of(area.box),
                       draw_button(ui, area, is_on ? Look::strong : Look::outlined));
        tooltip(ui, name);
        if (area.clicked && !is_whole) ui.send(ShapeCommand::draw_polygon);
        if (area.clicked && is_whole)
            draws ? ui.send(action::SetDrawnKind{kind}) : ui.send(action::AddShape{kind});
    }
    ImGui::PopStyleVar();
}

}  // namespace

void stand_in_picker(Ui& ui, const ViewContext& context, const StandIns& stand_ins) {
    if (context.in_lesson) return;
    const Origin& origin = context.document.origin();
    const bool is_own = context.shows_stand_in;
    menu(
        ui, "stand-ins", drop_down(ui, is_own ? tr("Example: {0}", origin.title) : tr("My scene")),
        [&] {
            if (menu_item(ui, ui.words(tr("My scene")), is_own ? "" : "✓"))
                ui.send(action::ShowUsersScene{});
            menu_heading(ui, ui.words(tr("EXAMPLES")));
            const std::vector<Example> all = stand_ins.examples({}, ui.words);
            for (std::size_t i = 0; i < all.size(); ++i) {
                if (menu_item(ui, ui.words(all[i].title), is_own && i == origin.example ? "✓" : ""))
                    ui.send(action::ShowStandIn{i});
            }
        });
}

void shape_tools(Ui& ui, const ShapeCanvas& canvas, ScenePanelState& state) {
    const bool has_point = canvas.editor().rules().has_point;
    optional_sections(ui, canvas);
    tile_layer_rows(ui, canvas.scene());
    add_shape_buttons(ui, canvas.editor());
    const double spare = ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() -
                         ui.px(has_point ? 100 : 36) - ui.control();
    const double rows =
        ui.form == Form::desk ? std::max(std::floor(spare / row_height(ui)), 3.0) : 3.5;
    shape_list(ui, canvas, rows * row_height(ui), state);
    if (ui.form != Form::desk) shape_fields(ui, canvas.editor(), state.inspector);
    if (has_point) point_fields(ui, canvas.scene());
}

void scene_panel(Ui& ui, const Box& box, const ShapeCanvas& canvas, const Origin& origin,
                 ScenePanelState& state) {
    left_pane(ui, "scene panel", box, [&] {
        example_picker(ui, origin);
        shape_tools(ui, canvas, state);
    });
}

void shape_control(Ui& ui, const ShapeCanvas& canvas, Control control) {
    const Scene& scene = canvas.scene();
    const std::optional<ShapeResult>& subject = canvas.result().subject;
    if (control == Control::epsilon) epsilon_controls(ui, scene.epsilon);
    if (control == Control::rule) rule_choice(ui, scene.rule);
    if (control == Control::fill && subject)
        fill_choice(ui, subject->index, subject->shape.shape());
    if (control != Control::point) return;
    if (const auto point = pair_row(ui, std::string("P"), scene.point))
        ui.send(action::SetPoint{*point});
}

}  // namespace hitlab
