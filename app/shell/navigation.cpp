#include "app/shell/navigation.hpp"

#include <algorithm>
#include <cmath>

#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

std::vector<const ViewType*> tabs_in(MainPlace place, const Workspace& workspace) {
    std::vector<const ViewType*> tabs;
    for (const ViewType& type : all_views()) {
        if (type.place != place || (!tabs.empty() && tabs.back()->shares_tab_with(type))) continue;
        tabs.push_back(&type_of(
            workspace.latest([&](const ViewType& other) { return other.shares_tab_with(type); })));
    }
    return tabs;
}

void view_items(Ui& ui, const Workspace& workspace, std::span<const ViewType* const> tabs) {
    for (const ViewType* tab : tabs) {
        if (menu_item(ui, ui.words(tab->tab()), tab == &workspace.view_type() ? "✓" : ""))
            ui.send(tab->id);
    }
}

void view_menu(Ui& ui, const Workspace& workspace, double most_width) {
    const Text label = workspace.view_type().tab();
    const double width = std::ceil(ui.measure(ui.words(label), Face::bold).x) + ui.px(40);
    menu(ui, "views",
         drop_down(ui, width <= most_width ? label : tr("Views"), std::min(width, most_width),
                   Look::flat),
         [&] {
             for (const MainPlace place : {MainPlace::learn, MainPlace::code, MainPlace::hitboxes})
                 view_items(ui, workspace, tabs_in(place, workspace));
             menu_heading(ui, ui.words(tr("EXPLORE")));
             view_items(ui, workspace, tabs_in(MainPlace::explore, workspace));
         });
}

std::vector<Command> views_in_tab(const ViewType& current) {
    std::vector<Command> sharers;
    for (const ViewType& type : all_views()) {
        if (type.shares_tab_with(current)) sharers.emplace_back(type.id);
    }
    return sharers;
}

void tab_sharers(Ui& ui, const ViewType& current) {
    const std::vector<Command> sharers = views_in_tab(current);
    if (sharers.size() > 1 && !ui.in_lesson) command_choice(ui, sharers);
}

/// On a desk its parts stand side by side, so that all of them are in sight.
void main_menu(Ui& ui, const Workspace& workspace) {
    const bool is_desk = ui.form == Form::desk;
    const auto contents = [&] {
        const Document& document = workspace.document();
        if (!ui.in_lesson && !is_desk)
            menu_heading(
                ui, ui.words(document.is_unsaved() ? tr("{0} · not saved", document.origin().title)
                                                   : document.origin().title));
        for (const auto& [title, group] :
             {std::pair(tr("FILE"), CommandGroup::file), std::pair(tr("VIEW"), CommandGroup::view),
              std::pair(tr("LOOK CLOSER"), CommandGroup::lens),
              std::pair(tr("EDIT"), CommandGroup::edit)}) {
            if (ui.commands.in(group).empty() || (is_desk && group == CommandGroup::lens)) continue;
            if (is_desk && group != CommandGroup::file) ImGui::SameLine();
            ImGui::BeginGroup();
            menu_heading(ui, ui.words(title));
            command_items(ui, group);
            ImGui::EndGroup();
        }
    };
    menu(ui, "commands", icon_button(ui, Icon::menu, ui.words(tr("Menu")), Look::flat), contents,
         is_desk ? 3 : 1);
}

}  // namespace hitlab
