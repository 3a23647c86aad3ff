// The menus that every layout has: of the views, and of all the commands.
#pragma once

#include <span>
#include <vector>

#include "app/session/workspace.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

/// A view for each tab of the place. Of the views that share a tab, it is the last one used.
std::vector<const ViewType*> tabs_in(MainPlace place, const Workspace& workspace);

void view_items(Ui& ui, const Workspace& workspace, std::span<const ViewType* const> tabs);

/// A button that opens a menu of all four places.
void view_menu(Ui& ui, const Workspace& workspace, double most_width);

/// Chooses among the views that share the tab which is showing. With only one, it draws nothing.
void tab_sharers(Ui& ui, const ViewType& current);

void main_menu(Ui& ui, const Workspace& workspace);

/// The commands that show this view and those that share its tab.
std::vector<Command> views_in_tab(const ViewType& current);

}  // namespace hitlab
