#include <algorithm>

#include "app/shell/bars.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

/// "EN / ES", with the current one in bold.
Vec2 language_switch_size(const Ui& ui) {
    return ui.px(12 + 32.0 * static_cast<double>(languages().size()), 30);
}

void language_switch(Ui& ui) {
    const Spot area = spot(ui,
                           {.name = ui.words(ui.commands.label(PreferenceCommand::next_language)),
                            .value = ui.words.language()},
                           language_switch_size(ui));
    if (area.hovered) ui.fill(area.box, Role::hover, 6);
    if (area.clicked) ui.send(PreferenceCommand::next_language);
    tooltip(ui, command_tip(ui, PreferenceCommand::next_language));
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

/// Those that would pass `right` go in a menu.
void view_tabs(Ui& ui, double right) {
    const std::vector<CommandInfo> tabs = ui.commands.in(CommandGroup::tab);
    const auto width_of = [&](const Text& label) { return button_size(ui, label).x + ui.px(2); };
    double end = ImGui::GetCursorScreenPos().x;
    for (const CommandInfo& tab : tabs) end += width_of(tab.label);
    std::size_t shown = tabs.size();
    const double more_width = width_of(tr("More")) + ui.px(20);
    if (end > right) end += more_width;
    while (end > right && shown > 1) end -= width_of(tabs[--shown].label);

    for (const CommandInfo& tab : std::span(tabs).first(shown)) {
        command_button(ui, tab.command, {}, Look::flat);
        ImGui::SameLine();
    }
    const std::span<const CommandInfo> others = std::span(tabs).subspan(shown);
    if (others.empty()) return;
    const Look look = std::ranges::any_of(others, &CommandInfo::on) ? Look::strong : Look::flat;
    menu(ui, "more views", drop_down(ui, tr("More"), more_width, look), [&] {
        for (const CommandInfo& tab : others) {
            if (menu_item(ui, ui.words(tab.label),
                          tab.on ? "✓" : ui.commands.shortcut_text(tab.command, ui.words)))
                ui.send(tab.command);
        }
    });
    ImGui::SameLine();
}

void write_title(const Ui& ui, const Box& box, const Workspace& workspace) {
    if (ui.in_lesson || !workspace.view_type().has_canvas()) return;
    const Document& document = workspace.document();
    const bool unsaved = document.is_unsaved();
    if (size_of(box).x <
        ui.px(90)) {  // There is room only for the mark that the window's title has.
        if (unsaved && size_of(box).x >= ui.px(10))
            ui.write_in(box, "*", Face::bold, Role::muted, 0.5);
        return;
    }
    // An example's title is about its shapes, and half of it says nothing.
    const bool fits = ui.measure(ui.words(document.origin().title), Face::text).x <= size_of(box).x;
    const bool untitled =
        document.origin().example && (workspace.view_type().content != ViewContent::shapes ||
                                      document.scene().underlay || !fits);
    if (untitled && !unsaved) return;
    Text title = document.origin().title;
    if (unsaved) title = untitled ? tr("Not saved") : tr("{0} · not saved", title);
    if (unsaved && ui.measure(ui.words(title), Face::text).x > size_of(box).x)
        title = tr("Not saved");
    ui.write_in(box, ui.words(title), Face::text, Role::muted, 0.5);
}

}  // namespace

void top_bar(Ui& ui, const Box& box, const Workspace& workspace) {
    pane("top bar", box, ui.px(14, 9), Scrolling::fixed, [&] {
        ui.fill(box, Role::card);
        ui.fill({{box.min.x, box.max.y - 1}, box.max}, Role::rule);
        // In a narrow window the name makes way for the buttons.
        const bool roomy = size_of(box).x >= ui.px(1150);
        const Box logo = place(ui.px(roomy ? 84 : 20, 30));
        const Vec2 badge{logo.min.x + ui.px(9), center_of(logo).y};
        draw_marker(ui, {badge, Symbol::diamond, 8.5, Role::ink});
        draw_marker(ui, {badge, Symbol::disc, 3.5, Role::card});
        if (roomy)
            ui.write_in({logo.min + ui.px(26, 0), logo.max}, "hitlab", Face::bold, Role::ink);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(2, 0)));
        ImGui::SameLine(0, static_cast<float>(ui.px(6)));
        const std::array menus{std::pair(tr("File"), CommandGroup::file),
                               std::pair(tr("Edit"), CommandGroup::edit),
                               std::pair(tr("View"), CommandGroup::view)};
        using IconCommand = std::pair<Command, Icon>;
        const std::array icons{IconCommand(WorkspaceCommand::undo, Icon::undo),
                               IconCommand(WorkspaceCommand::redo, Icon::redo),
                               IconCommand(WorkspaceCommand::toggle_answer,
                                           !ui.display.is_hidden() ? Icon::eye : Icon::eye_off),
                               IconCommand(PreferenceCommand::toggle_projector, Icon::projector),
                               IconCommand(PreferenceCommand::toggle_theme, Icon::theme),
                               IconCommand(FileCommand::help, Icon::help)};
        double menus_start = box.max.x - ui.px(14) - language_switch_size(ui).x -
                             icons.size() * (ui.px(30) + ui.px(2));
        for (const auto& [title, group] : menus) menus_start -= button_size(ui, title).x + ui.px(2);
        view_tabs(ui, menus_start - ui.px(14));
        const double title_start = ImGui::GetCursorScreenPos().x + ui.px(8);
        write_title(ui, {{title_start, box.min.y}, {menus_start - ui.px(8), box.max.y}}, workspace);

        ImGui::SameLine(static_cast<float>(menus_start));
        for (const auto& [name, group] : menus) {
            command_menu(ui, name, group);
            ImGui::SameLine();
        }
        for (const auto& [command, icon] : icons) {
            command_icon(ui, command, icon, Look::flat);
            ImGui::SameLine();
        }
        language_switch(ui);
        ImGui::PopStyleVar();
    });
}

}  // namespace hitlab
