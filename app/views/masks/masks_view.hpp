// The Pixel masks view: the document's two sprites, compared bit by bit.
#pragma once

#include "app/canvas/sprites/sheet_tools.hpp"
#include "app/views/masks/masks_state.hpp"
#include "app/widgets/code_pane.hpp"
#include "app/widgets/panels/sprite_panels.hpp"

namespace hitlab {

enum class MaskCommand : std::uint8_t {
    move_tool,
    paint_tool,
    erase_tool,
    probe_tool,
    flip_x,
    flip_y,
    other_sprite,
    toggle_pixel
};

namespace action {
/// Makes the selected sprite from a shape, this many pixels across.
struct ShapeToSprite {
    int pixels;
};
}  // namespace action

class MasksView final : public View {
public:
    MasksView(const ViewContext& context, const MasksState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    [[nodiscard]] SharedExplanation explanation() const override;

    [[nodiscard]] const Camera& camera() const override;
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void main_controls(Ui& ui) override;
    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    void control(Ui& ui, Control control) override;
    std::optional<Box> place_overlay(const Ui& ui, const Box& canvas) override;
    void overlay(Ui& ui, const Box& box) override;

    [[nodiscard]] const SpriteCanvas& canvas() const { return canvas_; }

private:
    EditError perform(MaskCommand command);
    void take_images(const action::TakeImages& images);
    EditError make_sprite_from_shape(int pixels);
    /// The selected shape, else the one that P hits or is nearest to.
    [[nodiscard]] std::optional<SceneShape> shape_on_offer() const;
    void replacement_menu(Ui& ui) const;  // sprite_panel.cpp

    ViewContext context_;
    SpriteCanvas canvas_;
    SheetTools sheets_;
    OffsetMapState offset_map_;
    CodeScroll code_scroll_;
};

}  // namespace hitlab
