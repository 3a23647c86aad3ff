// The left-hand pane of the comparison of masks.
#include "app/base/colors.hpp"
#include "app/base/numbers.hpp"
#include "app/explain/mask_cards.hpp"
#include "app/scene/gallery.hpp"
#include "app/views/masks/masks_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

std::string size_text(int width, int height) {
    return std::to_string(width) + "×" + std::to_string(height);
}

void sprite_row(Ui& ui, const SpriteEditor& editor, Side side) {
    const Spot area = row(ui, option(letter_of(side), side == editor.selected(),
                                     ui.words(name_of(editor.comparison().pair.sprites[side]))));
    if (area.clicked) ui.send(action::SelectSprite{side});
    const Box inner{area.box.min + ui.px(6, 0), area.box.max - ui.px(6, 0)};
    const Mask& mask = editor.comparison().mask(side);
    const std::string size = size_text(mask.width(), mask.height());
    ui.write_in(inner, letter_of(side), Face::bold, role_of(side));
    ui.write_in(inner, size, Face::small, Role::muted, 1);
    ui.write_in({inner.min + ui.px(20, 0),
                 {inner.max.x - ui.measure(size, Face::small).x - ui.px(6), inner.max.y}},
                ui.words(name_of(editor.comparison().pair.sprites[side])), Face::text, Role::ink);
}

void tool_button(Ui& ui, const SpriteEditor& editor, const Text& label, Tool tool,
                 const Text& tip) {
    const bool chosen = editor.tool() == tool;
    if (button(ui, label, chosen ? Look::strong : Look::outlined))
        ui.send(action::SetTool{chosen ? Tool::move : tool});
    tooltip(ui, ui.words(tip));
}

void pose_controls(Ui& ui, const SpriteEditor& editor) {
    command_icon(ui, MaskCommand::flip_x, Icon::flip_x);
    ImGui::SameLine();
    command_icon(ui, MaskCommand::flip_y, Icon::flip_y);
    ImGui::SameLine();
    tool_button(ui, editor, tr("Origin"), Tool::set_origin,
                tr("Moves the point that the sprite turns and flips about."));
    const double angle = editor.comparison().pair.sprites[editor.selected()].pose.angle;
    const Slide slide = slider_row(ui, tr("Angle °"), angle, {-180, 180});
    if (slide.value) ui.send(action::SetAngle{*slide.value});
    if (slide.finished) ui.send(action::EndAdjustment{});
}

void mask_controls(Ui& ui, const SpriteEditor& editor) {
    const SolidRule& rule = editor.comparison().pair.rule;
    heading(ui, tr("ALPHA THRESHOLD"));
    const Slide slide =
        slider_row(ui, tr("Alpha threshold"), rule.threshold, {0, 255}, Caption::hidden);
    if (slide.value) ui.send(action::SetThreshold{*slide.value});
    if (slide.finished) ui.send(action::EndAdjustment{});

    tool_button(
        ui, editor,
        rule.color_key ? tr("Key {0}", color_text(*rule.color_key)) : tr("Pick a colour key"),
        Tool::pick_key, tr("Then click a colour that should never be solid."));
    if (!rule.color_key) return;
    ImGui::SameLine();
    const Box swatch = place({ui.control(), ui.control()});
    ImGui::GetWindowDrawList()->AddRectFilled(
        im(swatch.min), im(swatch.max),
        IM_COL32(rule.color_key->r, rule.color_key->g, rule.color_key->b, 255),
        static_cast<float>(ui.px(6)));
    ui.outline(swatch, Role::rule, 6);
    ImGui::SameLine();
    if (icon_button(ui, Icon::close, ui.words(tr("Remove the colour key"))))
        ui.send(action::ClearColorKey{});
}

}  // namespace

void MasksView::replacement_menu(Ui& ui) const {
    const Side side = canvas_.editor().selected();
    menu(ui, "sprites", drop_down(ui, tr("Change {0}", letter_of(side))), [&] {
        if (menu_item(ui, ui.words(tr("Open a PNG…")),
                      ui.commands.shortcut_text(FileCommand::open, ui.words)))
            ui.send(FileCommand::open);
        for (const BuiltIn which : all_built_ins) {
            const Sprite sprite = built_in(which);
            if (menu_item(ui, ui.words(name_of(sprite)),
                          size_text(sprite.image->size.width, sprite.image->size.height))) {
                ui.send(action::SetSprite{side, sprite});
            }
        }
        const std::optional<SceneShape> shape = shape_on_offer();
        if (!shape) return;
        for (const int pixels : {16, 32, 64, 128, 256, 512}) {
            if (menu_item(ui, ui.words(tr("{0} px from “{1}”", pixels, shape->name())), ""))
                ui.send(action::ShapeToSprite{pixels});
        }
    });
}

void MasksView::main_controls(Ui& ui) {
    const SpriteEditor& editor = canvas_.editor();
    command_choice(ui, {MaskCommand::move_tool, MaskCommand::paint_tool, MaskCommand::erase_tool,
                        MaskCommand::probe_tool});
    if (editor.tool() == Tool::paint || editor.tool() == Tool::erase) {
        if (const auto size = slider_row(ui, tr("Brush"), editor.brush(),
                                         {1, max_brush, SliderScale::logarithmic})
                                  .value)
            ui.send(action::SetBrush{*size});
    }
}

void MasksView::tools(Ui& ui, const Box& box) {
    const SpriteEditor& editor = canvas_.editor();
    left_pane(ui, "sprite panel", box, [&] {
        heading(ui, tr("SPRITES"));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        sprite_row(ui, editor, Side::a);
        ImGui::PopStyleVar();
        sprite_row(ui, editor, Side::b);
        replacement_menu(ui);
        sheet_controls(ui, context_.document.scene(), editor.selected());
        pose_controls(ui, editor);

        heading(ui, tr("OFFSET OF B"));
        offset_row(ui, std::string("x, y"), editor);
        mask_controls(ui, editor);
    });
}

}  // namespace hitlab
