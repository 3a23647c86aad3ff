#include <algorithm>
#include <cmath>

#include "app/shell/bars.hpp"
#include "app/shell/navigation.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

void place_buttons(Ui& ui, const Workspace& workspace) {
    const MainPlace current = ui.in_lesson ? MainPlace::learn : workspace.view_type().place;
    for (const auto& [place, name] :
         {std::pair(MainPlace::learn, tr("Learn")), std::pair(MainPlace::explore, tr("Explore")),
          std::pair(MainPlace::code, tr("Your code")),
          std::pair(MainPlace::hitboxes, tr("Hitboxes"))}) {
        if (button(ui, name, place == current ? Look::strong : Look::flat)) ui.send(place);
        ImGui::SameLine();
    }
}

/// The views of the place that is showing, if it has several. With no room they are in a menu.
void view_tabs(Ui& ui, const Workspace& workspace, double right) {
    const ViewType& current = workspace.view_type();
    const std::vector<const ViewType*> tabs = tabs_in(current.place, workspace);
    if (tabs.size() < 2 || ui.in_lesson) return;
    const Box divider = place(ui.px(13, 30));
    ui.fill({divider.min + ui.px(6, 3), divider.max - ui.px(6, 3)}, Role::rule);
    ImGui::SameLine();
    const auto width_of = [&](const ViewType* tab) {
        return std::ceil(ui.measure(ui.words(tab->tab()), Face::small).x) + ui.px(14);
    };
    double end = ImGui::GetCursorScreenPos().x;
    for (const ViewType* tab : tabs) end += width_of(tab) + ui.px(2);
    if (end > right) {
        const double width =
            std::ceil(ui.measure(ui.words(current.tab()), Face::bold).x) + ui.px(40);
        menu(ui, "views", drop_down(ui, current.tab(), width, Look::flat),
             [&] { view_items(ui, workspace, tabs); });
        return ImGui::SameLine();
    }
    for (const ViewType* tab : tabs) {
        const bool is_current = tab == &current;
        const std::string name = ui.words(tab->tab());
        const Spot area =
            spot(ui, {WidgetRole::radio, name, {}, is_current}, {width_of(tab), ui.control()});
        if (area.clicked) ui.send(tab->id);
        draw_button(ui, area, Look::flat);
        ui.write_in(area.box, name, Face::small, is_current ? Role::ink : Role::muted, 0.5);
        if (is_current)
            ui.fill({{area.box.min.x + ui.px(6), area.box.max.y + ui.px(6)},
                     area.box.max + ui.px(-6, 8)},
                    Role::ink);
        tooltip(ui, command_tip(ui, tab->id));
        ImGui::SameLine();
    }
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
    const bool untitled = document.origin().example.has_value();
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
        const double right = box.max.x - ui.px(14 + 3 * 30 + 4 * 2 + 8) -
                             button_size(ui, tr("Share")).x - button_size(ui, tr("Present")).x;
        place_buttons(ui, workspace);
        view_tabs(ui, workspace, right - ui.px(4));
        const double title_start = ImGui::GetCursorScreenPos().x + ui.px(8);
        write_title(ui, {{title_start, box.min.y}, {right - ui.px(8), box.max.y}}, workspace);

        ImGui::SameLine(static_cast<float>(right));
        command_icon(ui, WorkspaceCommand::undo, Icon::undo, Look::flat);
        ImGui::SameLine();
        command_icon(ui, WorkspaceCommand::redo, Icon::redo, Look::flat);
        ImGui::SameLine(0, static_cast<float>(ui.px(10)));
        command_button(ui, FileCommand::share, tr("Share"));
        ImGui::SameLine();
        command_button(ui, PreferenceCommand::toggle_projector, tr("Present"), Look::flat);
        ImGui::SameLine();
        main_menu(ui, workspace);
        ImGui::PopStyleVar();
    });
}

}  // namespace hitlab
