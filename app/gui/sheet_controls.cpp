#include "app/gui/command_widgets.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/game_panels.hpp"

namespace hitlab {

bool remembered_fold(Ui& ui, const Text& label, bool open_at_first) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(std::string(label.english).c_str());
    const bool was_open = storage.GetBool(id, open_at_first);
    bool open = was_open;
    if (fold(ui, label, open) != was_open) storage.SetBool(id, open);
    return open;
}

void sheet_controls(Ui& ui, const Workbench& workbench) {
    const Side side = workbench.framed_side();
    const Sprite& sprite = workbench.framed_sprite();
    ImGui::PushID("sheet");
    if (remembered_fold(ui, tr("Sprite sheet"))) {
        const PixelSize size = sprite.image->size;
        if (const auto cell = pair_row(ui, tr("Cell"), {1.0 * size.width, 1.0 * size.height}))
            ui.send(action::SetCell{side, *cell});
        command_button(ui, workbench, GameCommand::pick_frame);
    }
    if (sprite.sheet && sprite.sheet->grid.count() > 1) {
        command_icon(ui, workbench, GameCommand::previous_frame, Icon::previous);
        ImGui::SameLine(0, static_cast<float>(ui.px(2)));
        command_icon(ui, workbench, GameCommand::next_frame, Icon::closed);
        ImGui::SameLine();
        const Slide slide =
            slider_row(ui, ui.room() > ui.px(180) ? tr("Frame") : Text{}, sprite.sheet->frame + 1,
                       {1, 1.0 * sprite.sheet->grid.count()});
        if (slide.value) ui.send(action::SetFrame{side, *slide.value - 1});
        if (slide.finished) ui.send(action::EndAdjustment{});
    }
    ImGui::PopID();
}

}  // namespace hitlab
