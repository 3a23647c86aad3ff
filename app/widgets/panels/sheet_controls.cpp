#include "app/canvas/sprites/sheet_tools.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/panels/sprite_panels.hpp"

namespace hitlab {

void sheet_controls(Ui& ui, const Scene& scene, Side side) {
    const Sprite& sprite = sprites_of(scene).sprites[side];
    ImGui::PushID("sheet");
    const bool is_suggested = ui.commands.find(SheetCommand::take_suggestion) != nullptr;
    const bool is_unfolded = fold(ui, tr("Sprite sheet"), Fold::sheet);
    if (is_unfolded) {
        const auto [size, margin, spacing] =
            cells_of(sprite.sheet ? sprite.sheet->grid : FrameGrid{.cell = sprite.image->size});
        if (const auto typed = number_row(ui, tr("Margin"), margin))
            ui.send(action::SetCell{side, size, *typed, spacing});
        if (const auto typed = number_row(ui, tr("Spacing"), spacing))
            ui.send(action::SetCell{side, size, margin, *typed});
        if (const auto typed = pair_row(ui, tr("Cell"), size))
            ui.send(action::SetCell{side, *typed, margin, spacing});
        command_button(ui, SheetCommand::pick_frame);
    }
    // It comes and goes as the cell is typed, so it stands below the fields.
    if (is_suggested && (is_unfolded || !sprite.sheet))
        command_button(ui, SheetCommand::take_suggestion);
    if (sprite.sheet && sprite.sheet->grid.count() > 1) {
        command_icon(ui, SheetCommand::previous_frame, Icon::previous);
        ImGui::SameLine(0, static_cast<float>(ui.px(2)));
        command_icon(ui, SheetCommand::next_frame, Icon::closed);
        ImGui::SameLine();
        const Slide slide = slider_row(ui, tr("Frame"), sprite.sheet->frame + 1,
                                       {1, 1.0 * sprite.sheet->grid.count()},
                                       ui.room() > ui.px(180) ? Caption::shown : Caption::hidden);
        if (slide.value) ui.send(action::SetFrame{side, *slide.value - 1});
        if (slide.finished) ui.send(action::EndAdjustment{});
    }
    ImGui::PopID();
}

void offset_row(Ui& ui, const Text& label, const SpriteEditor& editor) {
    const auto offset =
        pair_row(ui, label, corner_of(editor.comparison().offset()), tr("Offset of B"));
    if (!offset) return;
    ui.send(action::SetOffset{*offset});
    ui.send(action::EndAdjustment{});
}

}  // namespace hitlab
