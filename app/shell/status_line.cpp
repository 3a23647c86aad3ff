#include "app/canvas/shapes/editor.hpp"
#include "app/shell/bars.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

/// Returns where they start.
double camera_buttons(Ui& ui, const Box& box) {
    const bool snaps = ui.commands.find(PreferenceCommand::toggle_snapping) != nullptr;
    const double width = 3 * ui.control() + (snaps ? button_size(ui, tr("Snap")).x : 0);
    const Vec2 corner{box.max.x - ui.px(10) - width,
                      std::round(center_of(box).y - ui.control() / 2)};
    ImGui::SetCursorScreenPos(im(corner));
    if (snaps) {
        command_button(ui, PreferenceCommand::toggle_snapping, tr("Snap"), Look::flat);
        ImGui::SameLine(0, 0);
    }
    for (const auto& [command, icon] : {std::pair(WorkspaceCommand::zoom_out, Icon::minus),
                                        std::pair(WorkspaceCommand::zoom_in, Icon::plus),
                                        std::pair(WorkspaceCommand::fit, Icon::fit)}) {
        command_icon(ui, command, icon, Look::flat);
        ImGui::SameLine(0, 0);
    }
    return corner.x;
}

/// Returns where they end.
double tool_buttons(Ui& ui, const Box& box) {
    const Vec2 corner{box.min.x + ui.px(10), std::round(center_of(box).y - ui.control() / 2)};
    ImGui::SetCursorScreenPos(im(corner));
    for (const auto& [tool, icon] :
         {std::pair(EditTool::move, Icon::pointer), std::pair(EditTool::select, Icon::marquee),
          std::pair(EditTool::pan, Icon::pan), std::pair(EditTool::draw, Icon::pencil)}) {
        command_icon(ui, tool, icon, Look::flat);
        ImGui::SameLine(0, 0);
    }
    return corner.x + 4 * ui.control();
}

/// As many of the hint's parts as fit.
std::string fitting_hint(const Ui& ui, std::string hint, double width) {
    while (!hint.empty() && ui.measure(hint, Face::small).x > width) {
        const std::size_t last = hint.rfind(" · ");
        hint.resize(last == std::string::npos ? 0 : last);
    }
    return hint;
}

}  // namespace

void status_line(Ui& ui, const Box& box, const Workspace& workspace, std::optional<Vec2> pointer) {
    const View& view = workspace.view();
    pane("status line", box, {}, Scrolling::fixed, [&] {
        const bool is_desk = ui.form == Form::desk;
        ui.fill(box, is_desk ? Role::card : Role::paper);
        Box inner{box.min + ui.px(14, 0), box.max - ui.px(14, 0)};
        if (is_desk) ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
        if (is_desk && !ui.in_lesson && ui.commands.find(EditTool::move) != nullptr)
            inner.min.x = tool_buttons(ui, box) + ui.px(14);
        if (is_desk && workspace.view_type().has_canvas())
            inner.max.x = camera_buttons(ui, box) - ui.px(14);
        const std::string right = pointer && is_desk ? ui.words(view.position_text(*pointer)) : "";
        ui.write_in(inner, right, Face::small, Role::muted, 1);
        const ViewStatus status = view.status();
        const Text& hint =
            ui.by_touch && !status.touch_hint.empty() ? status.touch_hint : status.hint;
        const double room =
            size_of(inner).x - (right.empty() ? 0 : ui.measure(right, Face::small).x + ui.px(20));
        ui.write_in(inner, fitting_hint(ui, ui.words(hint), room), Face::small, Role::muted,
                    is_desk ? 0 : 0.5);
    });
}

}  // namespace hitlab
