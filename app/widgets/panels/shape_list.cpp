// The list of shapes.
#include <algorithm>
#include <utility>
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/panels/shape_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

double toggle_width(const Ui& ui) { return ui.form == Form::phone ? ui.control() : ui.px(24); }

/// A row has one only while its shape is hidden or locked.
bool row_toggle(Ui& ui, const Text& name, Icon icon) {
    ImGui::SameLine(0, 0);
    const Spot area = spot(ui, {WidgetRole::checkbox, ui.words(name), {}, true},
                           {toggle_width(ui), row_height(ui)});
    draw_button(ui, area, Look::flat);
    draw_icon(ui, icon, center_of(area.box), Role::ink);
    tooltip(ui, ui.words(name));
    return area.clicked;
}

void name_field(Ui& ui, const std::string& name, std::size_t index, ScenePanelState& state) {
    ui.focus_next_field = std::exchange(state.starts_renaming, false);
    if (auto typed = text_field(ui, ui.words(tr("New name")), name, ui.room())) {
        ui.send(action::Rename{index, std::move(*typed)});
        state.renaming.reset();
    }
    if (ImGui::IsItemDeactivated()) state.renaming.reset();
}

void shape_row(Ui& ui, const ShapeCanvas& canvas, std::size_t index, ScenePanelState& state) {
    const ShapeList& shapes = canvas.scene().shapes;
    const std::string& name = shapes[index].name();
    if (state.renaming == index) return name_field(ui, name, index, state);

    const ShapeTraits traits = shapes.traits(index);
    const Location location = location_in(canvas.result().verdict, index);
    const bool has_verdict =
        shapes.is_in_play(index) && !ui.display.is_hidden() && canvas.editor().rules().has_point;
    const std::string verdict = has_verdict ? ui.words(name_of(location)) : "";
    const Spot area = row(
        ui, option(name, canvas.editor().selected().has(index), verdict),
        std::max(ui.room() - ((traits.hidden ? 1 : 0) + (traits.locked ? 1 : 0)) * toggle_width(ui),
                 1.0));
    if (area.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        ui.send(action::Select{index, std::nullopt});
        state.renaming = index;
        state.starts_renaming = true;
    } else if (area.clicked) {
        const bool extends = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl ||
                             canvas.editor().tool() == EditTool::select;
        extends || index == canvas.editor().selection()
            ? ui.send(action::ToggleSelected{index})
            : ui.send(action::Select{index, std::nullopt});
    }
    const Role ink = shapes.is_in_play(index) ? Role::ink : Role::muted;
    draw_kind_icon(ui, kind_of(shapes.entry(index).named.shape()),
                   {area.box.min.x + ui.px(14), center_of(area.box).y}, ink);
    Box inner{area.box.min + ui.px(30, 0), area.box.max - ui.px(6, 0)};
    ui.write_in(inner, verdict, Face::small,
                location == Location::outside ? Role::muted : role_of(location), 1);
    inner.max.x -= ui.measure(verdict, Face::small).x + ui.px(4);
    const std::string text =
        traits.frame ? ui.words(tr("{0} · {1}", *traits.frame + 1, name)) : name;
    ui.write_in(inner, text, Face::text, ink);
    if (traits.hidden && row_toggle(ui, tr("Hide {0}", name), Icon::eye_off))
        ui.send(action::SetTraits{index, {false, traits.locked, traits.frame}});
    if (traits.locked && row_toggle(ui, tr("Lock {0}", name), Icon::lock))
        ui.send(action::SetTraits{index, {traits.hidden, false, traits.frame}});
}

void selection_buttons(Ui& ui, const Editor& editor, ScenePanelState& state) {
    if (icon_button(ui, Icon::pencil, ui.words(tr("Rename")),
                    editor.selection() ? Look::outlined : Look::disabled)) {
        state.renaming = editor.selection();
        state.starts_renaming = true;
        state.scrolled_to.reset();
    }
    for (const auto& [command, icon] : {std::pair(ArrangeCommand::toggle_hidden, Icon::eye_off),
                                        std::pair(ArrangeCommand::toggle_locked, Icon::lock),
                                        std::pair(ArrangeCommand::earlier, Icon::up),
                                        std::pair(ArrangeCommand::later, Icon::down)}) {
        flow(ui, std::string());
        command_icon(ui, command, icon);
    }
    flow(ui, std::string());
    menu(ui, "selection menu", icon_button(ui, Icon::more, ui.words(tr("More for the selection"))),
         [&] { context_items(ui); });
}

}  // namespace

void shape_list(Ui& ui, const ShapeCanvas& canvas, double max_height, ScenePanelState& state) {
    const std::size_t count = canvas.scene().shapes.size();
    const std::size_t selected = canvas.editor().selected().shapes.size();
    heading(ui, selected > 1 ? tr("SHAPES: {0} OF {1}", selected, count) : tr("SHAPES"));
    if (count == 0) return paragraph(ui, ui.words(tr("None yet.")), Role::muted);
    if (state.renaming != canvas.editor().selection()) state.renaming.reset();

    const std::optional<ShapeResult>& subject = canvas.result().subject;
    std::optional<std::size_t> shown = canvas.editor().selection();
    if (selected == 0 && subject && !ui.display.is_hidden()) shown = subject->index;
    const double height = std::min(static_cast<double>(count) * row_height(ui), max_height);
    // A list that scrolled under the pointer would give the second click of two to another row.
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const bool is_pointed_at =
        ImGui::IsMouseHoveringRect(im(corner), im(corner + Vec2{ui.room(), height}));
    const bool changed = std::exchange(state.scrolled_to, shown) != shown && !is_pointed_at;
    row_list("shapes", {ui.room(), height}, count, row_height(ui), changed ? shown : std::nullopt,
             [&](std::size_t index) { shape_row(ui, canvas, index, state); });
    if (selected == 0) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(3, 6)));
    selection_buttons(ui, canvas.editor(), state);
    ImGui::PopStyleVar();
}

}  // namespace hitlab
