// The bar along the top and the status line along the bottom.
#include <algorithm>

#include "app/gui/command_widgets.hpp"
#include "app/gui/panels.hpp"
#include "app/text/numbers.hpp"
#include "core/shapes/rotated_rectangle.hpp"

namespace hitlab {
namespace {

/// "EN / ES", with the current one in bold.
Vec2 language_switch_size(const Ui& ui) {
    return ui.px(12 + 32.0 * static_cast<double>(languages().size()), 30);
}

void language_switch(Ui& ui, const Workbench& workbench) {
    const Spot area = spot(ui, "language", language_switch_size(ui));
    if (area.hovered) ui.fill(area.box, Role::hover, 6);
    if (area.clicked) ui.send(Command::next_language);
    tooltip(ui, command_tip(ui, workbench, Command::next_language));
    Box cell{area.box.min + ui.px(6, 4), area.box.min + ui.px(38, 26)};
    for (std::string code : languages()) {
        const bool current = code == ui.words.language();
        std::ranges::transform(code, code.begin(),
                               [](char c) { return static_cast<char>(c - 'a' + 'A'); });
        if (current) ui.fill(cell, Role::ink, 5);
        ui.write_in(cell, code, Face::caption, current ? Role::on_strong : Role::muted, 0.5);
        cell = {cell.min + ui.px(32, 0), cell.max + ui.px(32, 0)};
    }
}

Text snap_hint(SnapKind kind) {
    switch (kind) {
        case SnapKind::grid: return tr("Snapped to the grid · hold Alt to move freely");
        case SnapKind::height: return tr("Level with a vertex · hold Alt to move freely");
        case SnapKind::edge: return tr("Snapped to an edge · hold Alt to move freely");
        case SnapKind::vertex: return tr("Snapped to a vertex · hold Alt to move freely");
        case SnapKind::none: break;
    }
    return tr("Esc cancels the drag");
}

Text handle_hint(HandleKind kind) {
    switch (kind) {
        case HandleKind::vertex: return tr("Drag the vertex · click it, then Del, to delete it");
        case HandleKind::center: return tr("Drag to move the shape");
        case HandleKind::radius: return tr("Drag to change the radius");
        case HandleKind::rotate: return tr("Drag to rotate the shape");
        case HandleKind::scale: return tr("Drag to scale the shape");
    }
    return {};
}

Text hint(const Editor& editor) {
    if (editor.draft()) return tr("Enter finishes · Del takes a vertex back · Esc cancels");
    if (editor.is_pressed()) return snap_hint(editor.current_snap().kind);
    if (editor.focus() && std::holds_alternative<EmptyCanvas>(editor.hovered())) {
        return tr("The arrow keys move the marked handle · Esc gives them back to P");
    }
    return std::visit(
        Overloaded{[](ThePoint) { return tr("Drag P, or move it with the arrow keys"); },
                   [](const PlacedHandle& placed) { return handle_hint(placed.handle.kind); },
                   [](const NearbyEdge& edge) {
                       return edge.segment ? tr("Drag the edge · double-click to add a vertex")
                                           : handle_hint(HandleKind::radius);
                   },
                   [](Body) { return tr("Click to select the shape · drag to move it"); },
                   [](EmptyCanvas) {
                       return tr(
                           "Drag P or a vertex · drag the background to pan · scroll to zoom");
                   }},
        editor.hovered());
}

Text coordinates(const Workbench& workbench, Vec2 pointer) {
    const Camera& camera = workbench.editor().camera();
    const auto rounded = [&](Vec2 p) {
        const double pixel = camera.pixels(1);
        return point_text(tidy(p, pixel), decimals_to_tell(magnitude(p), magnitude(p) + pixel));
    };
    const Vec2 world = camera.to_world(pointer);
    const Text position =
        tr("screen {0} → world {1}", point_text(tidy(pointer, 1)), rounded(world));
    const std::optional<ShapeFindings>& subject = workbench.findings().subject;
    if (!subject) return position;
    const Shape& shape = subject->shape.shape();
    Vec2 local = Frame(shape.transform).to_local(world).local;
    if (const auto* turned = std::get_if<RotatedRectangle>(&shape.geometry)) {
        local = own_frame(*turned).to_local(local).local;
    }
    const bool unscaled = shape.transform.scale == Vec2{1, 1};
    return tr("{0} → local {1}", position, unscaled ? rounded(local) : point_text(local));
}

}  // namespace

void top_bar(Ui& ui, const Box& box, const Workbench& workbench) {
    pane("top bar", box, ui.px(14, 9), Scrolling::fixed, [&] {
        ui.fill(box, Role::card);
        ui.fill({{box.min.x, box.max.y - 1}, box.max}, Role::rule);
        const Box logo = place(ui.px(84, 30));
        const Vec2 badge{logo.min.x + ui.px(9), center_of(logo).y};
        draw_marker(ui, {badge, Symbol::diamond, 8.5, Role::ink});
        draw_marker(ui, {badge, Symbol::disc, 3.5, Role::card});
        ui.write_in({logo.min + ui.px(26, 0), logo.max}, "hitlab", Face::bold, Role::ink);
        ImGui::SameLine();
        command_menu(ui, workbench, tr("File"), CommandGroup::file);
        ImGui::SameLine();
        command_menu(ui, workbench, tr("Edit"), CommandGroup::edit);
        ImGui::SameLine();
        command_icon(ui, workbench, Command::undo, Icon::undo, Look::flat);
        ImGui::SameLine();
        command_icon(ui, workbench, Command::redo, Icon::redo, Look::flat);

        const double margin = ImGui::GetItemRectMax().x + ui.px(10);
        const Text& title = workbench.keeper().document().title;
        ui.write_in({{margin, box.min.y}, {box.max.x - margin, box.max.y}},
                    ui.words(workbench.is_unsaved() ? tr("{0} · not saved", title) : title),
                    Face::text, Role::muted, 0.5);

        ImGui::SameLine(
            static_cast<float>(box.max.x - language_switch_size(ui).x - ui.px(14 + 2 * 36)));
        language_switch(ui, workbench);
        ImGui::SameLine();
        command_icon(ui, workbench, Command::toggle_theme, Icon::theme, Look::flat);
        ImGui::SameLine();
        command_icon(ui, workbench, Command::help, Icon::help, Look::flat);
    });
}

void status_line(Ui& ui, const Box& box, const Workbench& workbench, std::optional<Vec2> pointer) {
    pane("status line", box, {}, Scrolling::fixed, [&] {
        ui.fill(box, Role::card);
        ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
        const Box inner{box.min + ui.px(14, 0), box.max - ui.px(14, 0)};
        const std::string right = pointer ? ui.words(coordinates(workbench, *pointer)) : "";
        const std::string left = ui.words(hint(workbench.editor()));
        ui.write_in(inner, right, Face::small, Role::muted, 1);
        if (ui.measure(left + right, Face::small).x + ui.px(20) < size_of(inner).x) {
            ui.write_in(inner, left, Face::small, Role::muted);
        }
    });
}

}  // namespace hitlab
