#include "app/gui/command_widgets.hpp"

namespace hitlab {
namespace {

Look look_of(const Workbench& workbench, Command command, Look usual) {
    if (!workbench.is_enabled(command)) return Look::disabled;
    return workbench.is_on(command) ? Look::strong : usual;
}

}  // namespace

std::string command_tip(const Ui& ui, const Workbench& workbench, Command command) {
    Text label = info_of(command).label;
    for (const auto& [travel, way] : {std::pair(GeneralCommand::undo, Way::back),
                                      std::pair(GeneralCommand::redo, Way::forward)}) {
        const std::optional<Edit> edit = workbench.next_edit(way);
        if (edit && command == Command(travel)) label = tr("{0}: {1}", label, name_of(*edit));
    }
    const std::string shortcut = shortcut_text(command, ui.words);
    return ui.words(shortcut.empty() ? label : tr("{0} ({1})", label, shortcut));
}

void command_button(Ui& ui, const Workbench& workbench, Command command, const Text& label,
                    Look look) {
    if (button(ui, label.empty() ? info_of(command).label : label,
               look_of(workbench, command, look))) {
        ui.send(command);
    }
    if (!info_of(command).shortcuts.empty()) tooltip(ui, command_tip(ui, workbench, command));
}

void command_icon(Ui& ui, const Workbench& workbench, Command command, Icon icon, Look look) {
    if (icon_button(ui, icon, command_tip(ui, workbench, command),
                    look_of(workbench, command, look))) {
        ui.send(command);
    }
}

void command_menu(Ui& ui, const Workbench& workbench, const Text& title, CommandGroup group) {
    menu(ui, std::string(title.english).c_str(), button(ui, title, Look::flat), [&] {
        for (const CommandInfo& info : commands_in(group, workbench.view())) {
            const Look look = workbench.is_enabled(info.command) ? Look::flat : Look::disabled;
            if (menu_item(ui, ui.words(info.label) + (workbench.is_on(info.command) ? "  ✓" : ""),
                          shortcut_text(info.command, ui.words), look)) {
                ui.send(info.command);
            }
        }
    });
}

void command_choice(Ui& ui, const Workbench& workbench, const std::vector<Command>& commands) {
    std::vector<Text> labels;
    std::size_t current = commands.size();
    for (const Command command : commands) {
        if (workbench.is_on(command)) current = labels.size();
        labels.push_back(info_of(command).label);
    }
    if (const auto chosen = choice(ui, labels, current)) ui.send(commands[*chosen]);
}

void layer_switches(Ui& ui, const Workbench& workbench) {
    heading(ui, tr("SHOW"));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    for (const CommandInfo& info : commands_in(CommandGroup::layer, workbench.view())) {
        if (check_row(ui, info.label, workbench.is_on(info.command))) ui.send(info.command);
    }
    ImGui::PopStyleVar();
}

}  // namespace hitlab
