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
    const History& history = workbench.editor().history();
    const std::optional<Edit> edit =
        command == Command::undo ? history.undoable() : history.redoable();
    if (edit && (command == Command::undo || command == Command::redo))
        label = tr("{0}: {1}", label, name_of(*edit));
    const std::string shortcut = shortcut_text(command, ui.words);
    return ui.words(shortcut.empty() ? label : tr("{0} ({1})", label, shortcut));
}

void command_button(Ui& ui, const Workbench& workbench, Command command, const Text& label) {
    if (button(ui, label.empty() ? info_of(command).label : label,
               look_of(workbench, command, Look::outlined))) {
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
    menu(ui, title.english.data(), button(ui, title, Look::flat), [&] {
        for (const CommandInfo& info : command_table()) {
            if (info.group != group) continue;
            const Look look = workbench.is_enabled(info.command) ? Look::flat : Look::disabled;
            if (menu_item(ui, ui.words(info.label), shortcut_text(info.command, ui.words), look)) {
                ui.send(info.command);
            }
        }
    });
}

}  // namespace hitlab
