// The bars of the phone and the slide, which put all the commands in one menu and the panes in
// tabs.
#include <algorithm>
#include "app/shell/bars.hpp"
#include "app/shell/navigation.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

/// Goes on along the line, to leave room for this many icons at its end.
void skip_to_icons(const Ui& ui, double right, int icons) {
    const double top = ImGui::GetItemRectMin().y;
    ImGui::SetCursorScreenPos(im({right - icons * ui.control(), top}));
}

std::vector<std::pair<SheetTab, Text>> tabs_on_offer(const Ui& ui, const Workspace& workspace,
                                                     Dock dock) {
    const bool has_main_controls = ui.form == Form::phone && !ui.in_lesson;
    std::vector<std::pair<SheetTab, Text>> tabs{
        {SheetTab::why, has_main_controls ? tr("Main") : tr("Why")},
        {SheetTab::tools, tr("Tools")}};
    if (workspace.view_type().has_editor())
        tabs = {{SheetTab::tools, tr("Editor")}, {SheetTab::why, tr("Marks")}};
    if (ui.in_lesson) tabs.insert(tabs.begin(), {SheetTab::lesson, tr("Lesson")});
    if (dock == Dock::code) tabs.emplace_back(SheetTab::code, tr("Code"));
    return tabs;
}

/// Each keeps its place when Code comes and goes. Where they do not fit, they are in a menu.
void sheet_tabs(Ui& ui, double width, const Workspace& workspace, SheetState& sheet) {
    const auto all = tabs_on_offer(ui, workspace, Dock::code);
    const auto offered = tabs_on_offer(ui, workspace, workspace.view().status().dock);
    const auto least = [&](const Text& label) {
        return std::max(std::ceil(ui.measure(ui.words(label), Face::small).x) + ui.px(8),
                        ui.control());
    };
    double spare = width;
    for (const auto& [tab, label] : all) spare -= least(label);
    if (spare < 0) {
        const auto current = std::ranges::find(all, sheet.tab, &std::pair<SheetTab, Text>::first);
        return menu(ui, "tabs",
                    drop_down(ui, current != all.end() ? current->second : tr("Why"), width), [&] {
                        for (const auto& [tab, label] : offered) {
                            if (menu_item(ui, ui.words(label), tab == sheet.tab ? "✓" : ""))
                                sheet.tab = tab;
                        }
                    });
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto& [tab, label] = all[i];
        if (i > 0) ImGui::SameLine(0, 0);
        const bool enabled = i < offered.size();
        const Spot area = spot(
            ui, {WidgetRole::radio, ui.words(label), {}, tab == sheet.tab, enabled},
            {std::floor(least(label) + spare / static_cast<double>(all.size())), ui.control()});
        const Look usual = tab == sheet.tab ? Look::strong : Look::flat;
        ui.write_in(area.box, ui.words(label), Face::small,
                    draw_button(ui, area, enabled ? usual : Look::disabled), 0.5);
        if (area.clicked) sheet.tab = tab;
    }
}

void draw_bar(const Ui& ui, const Box& box, double rule_y) {
    ui.fill(box, Role::card);
    ui.fill({{box.min.x, rule_y}, {box.max.x, rule_y + 1}}, Role::rule);
}

}  // namespace

void phone_top_bar(Ui& ui, const Box& box, const Workspace& workspace,
                   const LessonContent* lesson) {
    pane("top bar", box, ui.px(4, 2), Scrolling::fixed, [&] {
        draw_bar(ui, box, box.max.y - 1);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        using IconCommand = std::pair<Command, Icon>;
        std::vector<IconCommand> buttons;
        if (lesson != nullptr) {
            buttons = {{WorkspaceCommand::fit, Icon::fit}, {LessonCommand::leave, Icon::close}};
        } else if (workspace.view_type().has_canvas() ||
                   ui.commands.is_enabled(WorkspaceCommand::undo) ||
                   ui.commands.is_enabled(WorkspaceCommand::redo)) {
            buttons = {{WorkspaceCommand::fit, Icon::fit},
                       {WorkspaceCommand::undo, Icon::undo},
                       {WorkspaceCommand::redo, Icon::redo}};
        }
        const bool is_roomy = size_of(box).x >= 6.5 * ui.control() + ui.px(30);
        if (!buttons.empty() && (!is_roomy || !workspace.view_type().has_canvas()))
            buttons.erase(buttons.begin());
        const int icons = static_cast<int>(buttons.size()) + 1;
        const double room = ui.room() - icons * ui.control();
        if (lesson != nullptr) {
            contents_button(ui, *lesson);
            ImGui::SameLine();
            const Box title = place({room - ui.control(), ui.control()});
            const std::string text = ui.words(position_in(*lesson));
            write_wrapped(ui, title, text, Face::small, Role::muted);
            ui.record_text(text, title);
        } else {
            view_menu(ui, workspace, room);
        }
        skip_to_icons(ui, box.max.x - ui.px(4), icons);
        for (const auto& [command, icon] : buttons) {
            command_icon(ui, command, icon, Look::flat);
            ImGui::SameLine();
        }
        main_menu(ui, workspace);
        ImGui::PopStyleVar();
    });
}

void phone_tabs(Ui& ui, const Box& box, const Workspace& workspace, SheetState& sheet) {
    pane("tabs", box, ui.px(6, 4), Scrolling::fixed, [&] {
        draw_bar(ui, box, box.min.y);
        const bool can_grow = box.min.x == 0;  // Beside the picture it has the whole height.
        sheet_tabs(ui, ui.room() - (can_grow ? ui.control() : 0), workspace, sheet);
        if (!can_grow) return;
        ImGui::SameLine(0, 0);
        if (icon_button(ui, sheet.tall ? Icon::open : Icon::up,
                        ui.words(sheet.tall ? tr("More room for the picture")
                                            : tr("More room for the text")),
                        Look::flat))
            sheet.tall = !sheet.tall;
    });
}

void slide_bar(Ui& ui, const Box& box, const Workspace& workspace, const LessonContent* lesson,
               SheetState& sheet, SlideControls controls) {
    pane("slide bar", box, ui.px(8, 2), Scrolling::fixed, [&] {
        ui.fill(box, Role::card);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        main_menu(ui, workspace);
        ImGui::SameLine();
        lesson != nullptr ? contents_button(ui, *lesson)
                          : view_menu(ui, workspace, ui.room() - 3 * ui.control() - ui.px(130));
        ImGui::SameLine();
        const int icons = lesson != nullptr ? 5 : 3;
        sheet_tabs(ui, std::min(ui.room() - icons * ui.control() - ui.px(4), ui.px(340)), workspace,
                   sheet);
        skip_to_icons(ui, box.max.x - ui.px(8), icons);
        using IconCommand = std::pair<Command, Icon>;
        const std::vector<IconCommand> in_lesson{{LessonCommand::reset, Icon::restart},
                                                 {LessonCommand::hint, Icon::bulb},
                                                 {LessonCommand::back, Icon::previous},
                                                 {LessonCommand::next, Icon::closed},
                                                 {LessonCommand::leave, Icon::close}};
        const std::vector<IconCommand> outside{
            {WorkspaceCommand::fit, Icon::fit},
            {WorkspaceCommand::toggle_answer, ui.display.is_hidden() ? Icon::eye_off : Icon::eye},
            {PreferenceCommand::toggle_projector, Icon::projector}};
        for (const auto& [command, icon] : lesson != nullptr ? in_lesson : outside) {
            command_icon(ui, command, icon, Look::flat);
            ImGui::SameLine();
        }
        ImGui::PopStyleVar();
        if (controls == SlideControls::awake) return;
        ui.fill(box, Role::card);
        const Box line{box.min + ui.px(16, 0), box.max - ui.px(16, 0)};
        if (lesson != nullptr) return slide_caption(ui, line, *lesson);
        ui.write_in(line, ui.words(workspace.view_type().label), Face::small, Role::muted);
    });
}

}  // namespace hitlab
