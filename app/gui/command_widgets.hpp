// Controls that take their label, shortcut and state from the command table.
#pragma once

#include "app/gui/widgets.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

/// "Undo (Ctrl+Z)"
std::string command_tip(const Ui& ui, const Workbench& workbench, Command command);

/// With a label of its own where the table's would be too long.
void command_button(Ui& ui, const Workbench& workbench, Command command, const Text& label = {},
                    Look look = Look::outlined);
void command_icon(Ui& ui, const Workbench& workbench, Command command, Icon icon,
                  Look look = Look::outlined);
void command_menu(Ui& ui, const Workbench& workbench, const Text& title, CommandGroup group);

/// Commands of which one is on, side by side.
void command_choice(Ui& ui, const Workbench& workbench, const std::vector<Command>& commands);

/// The layers of the view that is showing.
void layer_switches(Ui& ui, const Workbench& workbench);

}  // namespace hitlab
