#include "app/widgets/command_widgets.hpp"

namespace hitlab {
namespace {

Look look_of(const Ui& ui, Command command, Look usual) {
    if (!ui.commands.is_enabled(command)) return Look::disabled;
    return ui.commands.is_on(command) ? Look::strong : usual;
}

void command_item(Ui& ui, const CommandInfo& info) {
    const std::string keys = ui.by_touch ? "" : ui.commands.shortcut_text(info.command, ui.words);
    if (menu_item(ui, ui.words(info.label), (info.on ? "✓  " : "") + keys,
                  info.enabled ? Look::flat : Look::disabled))
        ui.send(info.command);
}

}  // namespace

std::string command_tip(const Ui& ui, Command command) {
    const CommandInfo* info = ui.commands.find(command);
    if (info == nullptr) return "";
    const Text label =
        info->detail.empty() ? info->label : tr("{0}: {1}", info->label, info->detail);
    const std::string shortcut = ui.commands.shortcut_text(command, ui.words);
    return ui.words(shortcut.empty() ? label : tr("{0} ({1})", label, shortcut));
}

void command_button(Ui& ui, Command command, const Text& label, Look look) {
    if (button(ui, label.empty() ? ui.commands.label(command) : label,
               look_of(ui, command, look))) {
        ui.send(command);
    }
    if (!ui.commands.shortcut_text(command, ui.words).empty())
        tooltip(ui, command_tip(ui, command));
}

void command_icon(Ui& ui, Command command, Icon icon, Look look) {
    if (icon_button(ui, icon, ui.words(ui.commands.label(command)), look_of(ui, command, look),
                    command_tip(ui, command))) {
        ui.send(command);
    }
}

void command_items(Ui& ui, CommandGroup group) {
    for (const CommandInfo& info : ui.commands.in(group)) command_item(ui, info);
}

void context_items(Ui& ui) {
    for (const CommandGroup group : {CommandGroup::edit, CommandGroup::arrange}) {
        for (const CommandInfo& info : ui.commands.in(group)) {
            if (info.in_context_menu && info.enabled) command_item(ui, info);
        }
    }
}

void command_choice(Ui& ui, const std::vector<Command>& commands) {
    std::vector<Text> labels;
    std::size_t current = commands.size();
    for (const Command command : commands) {
        if (ui.commands.is_on(command)) current = labels.size();
        labels.push_back(ui.commands.label(command));
    }
    if (const auto chosen = choice(ui, labels, current)) ui.send(commands[*chosen]);
}

void layer_switches(Ui& ui) {
    heading(ui, tr("SHOW"));
    layer_rows(ui);
}

void layer_rows(Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    for (const CommandInfo& info : ui.commands.in(CommandGroup::layer)) {
        if (check_row(ui, info.label, ui.commands.is_on(info.command))) ui.send(info.command);
    }
    ImGui::PopStyleVar();
}

void command_check_row(Ui& ui, Command command) {
    if (check_row(ui, ui.commands.label(command), ui.commands.is_on(command))) ui.send(command);
}

}  // namespace hitlab
