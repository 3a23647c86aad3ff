#include "app/gui/panels.hpp"
#include "app/gui/widgets.hpp"
#include "app/workbench/host.hpp"

namespace hitlab {
namespace {

void entry(const Ui& ui, double width, const std::string& what, const std::string& how) {
    const Box box = place({width, ui.px(23)});
    const double key_width = std::ceil(ui.measure(how, Face::small).x) + ui.px(12);
    const Box key{{box.max.x - key_width, box.min.y + ui.px(1)}, box.max - ui.px(0, 1)};
    ui.fill(key, Role::hover, 4);
    ui.write_in(key, how, Face::small, Role::ink, 0.5);
    ui.write_in({box.min, {key.min.x, box.max.y}}, what, Face::small, Role::ink);
}

void section(const Ui& ui, double width, const Text& title) {
    const Box box = place({width, ui.px(32)});
    ui.write_in({box.min + ui.px(0, 10), box.max}, ui.words(title), Face::caption, Role::muted);
}

void commands(const Ui& ui, double width, CommandGroup group, View view) {
    for (const CommandInfo& info : commands_in(group, view)) {
        if (info.shortcuts.empty()) continue;
        entry(ui, width, ui.words(info.label), shortcut_text(info.command, ui.words));
    }
}

}  // namespace

void help_page(Ui& ui, View view) {
    const double height = std::min<double>(ui.px(600), ImGui::GetIO().DisplaySize.y - ui.px(140));
    ImGui::BeginChild("shortcuts", im({ui.room(), height}));
    const double gutter = ui.px(28);
    const double width = std::floor((ui.room() - 2 * gutter) / 3);
    const auto gesture = [&](const Text& what, const Text& how) {
        entry(ui, width, ui.words(what), ui.words(how));
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});

    ImGui::BeginGroup();
    section(ui, width, tr("POINTER"));
    const std::string arrows = "← ↑ ↓ →";
    if (view == View::shapes) gesture(tr("Move P, a handle or a shape"), tr("Drag"));
    if (view == View::masks) gesture(tr("Use the tool on a sprite"), tr("Drag"));
    if (view == View::swarm) gesture(tr("Compare a pair"), tr("Click"));
    if (view == View::drone) {
        gesture(tr("Move the drone or a waypoint"), tr("Drag"));
        gesture(tr("Add or delete a waypoint"), tr("Double-click"));
    }
    gesture(tr("Pan"), tr("Drag the background"));
    gesture(tr("Zoom"), tr("Scroll"));
    if (in_browser) gesture(tr("Zoom by touch"), tr("Two fingers"));
    if (view == View::shapes) {
        gesture(tr("Add a vertex to an edge"), tr("Double-click"));
        gesture(tr("Move without snapping"), tr("Hold Alt"));
    }
    section(ui, width, tr("KEYBOARD"));
    if (view == View::shapes) {
        gesture(tr("Move P or the handle"), arrows);
        gesture(tr("In finer steps"), tr("Shift+{0}", tr("arrow")));
    } else if (view == View::drone) {
        gesture(tr("Steer the drone"), arrows);
    } else {
        gesture(view == View::masks ? tr("Move the sprite or the probe") : tr("Pan"), arrows);
    }
    if (view != View::swarm) gesture(tr("In coarser steps"), ui.words.with_control(tr("arrow")));
    commands(ui, width, CommandGroup::keyboard, view);
    section(ui, width, tr("LESSONS"));
    commands(ui, width, CommandGroup::lesson, view);
    ImGui::EndGroup();

    ImGui::SameLine(0, static_cast<float>(gutter));
    ImGui::BeginGroup();
    section(ui, width, tr("VIEW"));
    commands(ui, width, CommandGroup::view, view);
    commands(ui, width, CommandGroup::tab, view);
    if (view != View::swarm) section(ui, width, tr("SHOW"));
    commands(ui, width, CommandGroup::layer, view);
    ImGui::EndGroup();

    ImGui::SameLine(0, static_cast<float>(gutter));
    ImGui::BeginGroup();
    section(ui, width, tr("EDIT"));
    commands(ui, width, CommandGroup::edit, view);
    section(ui, width, tr("FILE"));
    commands(ui, width, CommandGroup::file, view);
    if (belongs_in(Lens::steps, view)) section(ui, width, tr("LOOK CLOSER"));
    commands(ui, width, CommandGroup::lens, view);
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace hitlab
