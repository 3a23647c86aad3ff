// The pane beside the canvas that shows the shape's own space. P can be dragged in it too.
#include "app/editor/picking.hpp"
#include "app/gui/canvas.hpp"
#include "app/gui/study_panels.hpp"
#include "app/gui/widgets.hpp"
#include "app/replay/local_view.hpp"
#include "app/text/numbers.hpp"

namespace hitlab {
namespace {

void drag_point(Ui& ui, const Box& box, const LocalView& view, LocalPaneState& state) {
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::InvisibleButton("local", im(size_of(box)));
    const Vec2 at = from_im(ImGui::GetMousePos());
    const Vec2 kept{std::clamp(at.x, box.min.x, box.max.x), std::clamp(at.y, box.min.y, box.max.y)};
    const Vec2 pointer = state.camera.to_world((kept - box.min) / ui.scale);
    const bool on_point = ImGui::IsItemHovered() &&
                          length(pointer - view.point()) <= state.camera.pixels(grab_radius);
    if (on_point || state.grip) ui.cursor = Cursor::hand;
    if (ImGui::IsItemActivated() && on_point) state.grip = view.point() - pointer;
    if (!state.grip) return;
    if (!ImGui::IsItemActive()) {
        state.grip.reset();
        return ui.send(action::EndAdjustment{});
    }
    const Vec2 wanted = pointer + *state.grip;
    if (length(wanted - view.point()) >= state.camera.pixels(1))
        ui.send(action::SlidePoint{view.to_world(tidy(wanted, state.camera.pixels(1)))});
}

}  // namespace

void local_pane(Ui& ui, const Box& box, const Workbench& workbench, LocalPaneState& state) {
    const std::optional<Replay>& replay = workbench.study_findings().replay;
    pane("local view", box, {}, Scrolling::fixed, [&] {
        ui.fill(box, Role::paper);
        if (replay) {
            const LocalView view(*replay, workbench.lens() == Lens::steps
                                              ? std::optional(workbench.step_index())
                                              : std::nullopt);
            state.camera.size = size_of(box) / ui.scale;
            state.camera.y_axis = workbench.scene().y_axis;
            if (!state.grip) state.camera = fitted(state.camera, view.bounds());
            const std::string title = ui.words(view.title());
            const Box caption{ui.px(8, 6), ui.px(18, 10) + ui.measure(title, Face::caption)};
            MarkSheet sheet = sheet_for(ui, state.camera);
            sheet.reserve({caption.min / ui.scale, caption.max / ui.scale});
            show_marks(ui, view.marks(std::move(sheet), workbench.reveal()), box, workbench);
            ui.fill({box.min + caption.min, box.min + caption.max}, Role::hover, 4);
            ui.write_in({box.min + caption.min, box.min + caption.max}, title, Face::caption,
                        Role::muted, 0.5);
            drag_point(ui, box, view, state);
        }
        ui.fill({box.min, {box.min.x + 1, box.max.y}}, Role::axis);
        ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
    });
}

}  // namespace hitlab
