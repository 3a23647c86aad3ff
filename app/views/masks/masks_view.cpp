#include "app/views/masks/masks_view.hpp"
#include "app/explain/query_result.hpp"
#include "app/scene/gallery.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/widgets/panels/explanation_panels.hpp"

namespace hitlab {

MasksView::MasksView(const ViewContext& context, const MasksState& state)
    : context_(context),
      canvas_(context, context.document, state.canvas),
      sheets_(context.document) {}

void MasksView::save(ScreenState& state) const { state.edit<MasksState>() = {canvas_.state()}; }

Reply MasksView::apply(const Action& action) {
    const Side side = canvas_.editor().selected();
    if (Reply reply = sheets_.apply(action, side, canvas_.editor().camera().size)) return reply;
    if (Reply reply = canvas_.apply(action)) return reply;
    return route(
        action, [&](MaskCommand command) { return perform(command); },
        [&](action::ShapeToSprite wanted) { return make_sprite_from_shape(wanted.pixels); },
        [&](const action::TakeImages& images) { take_images(images); },
        [&](SheetCommand /*save_mask*/) {
            context_.post(mask_export(canvas_.editor().comparison().posed[side].mask));
        },
        [&](action::Enter) {
            if (const std::optional<Underlay> underlay = context_.document.scene().underlay)
                canvas_.apply(action::SelectSprite{underlay->side});
        });
}

void MasksView::update() {
    canvas_.update();
    sheets_.update(canvas_.editor().selected());
}

EditError MasksView::perform(MaskCommand command) {
    using enum MaskCommand;
    switch (command) {
        case move_tool: canvas_.apply(action::SetTool{Tool::move}); break;
        case paint_tool: canvas_.apply(action::SetTool{Tool::paint}); break;
        case erase_tool: canvas_.apply(action::SetTool{Tool::erase}); break;
        case probe_tool: canvas_.apply(action::SetTool{Tool::probe}); break;
        case flip_x: canvas_.apply(action::FlipSprite{Flip::x}); break;
        case flip_y: canvas_.apply(action::FlipSprite{Flip::y}); break;
        case other_sprite:
            canvas_.apply(action::SelectSprite{other(canvas_.editor().selected())});
            break;
        case toggle_pixel: return canvas_.apply(action::ToggleProbedPixel{}).error;
    }
    return std::nullopt;
}

/// One image takes the place of the sprite that it is dropped on, else of the selected one.
void MasksView::take_images(const action::TakeImages& images) {
    const SpriteEditor& editor = canvas_.editor();
    const Side chosen =
        images.dropped ? editor.hovered().value_or(editor.selected()) : editor.selected();
    const bool replaces_paint = std::ranges::any_of(both_sides, [&](Side side) {
        return editor.settled().sprites[side].is_edited &&
               (side == chosen || images.sprites.size() > 1);
    });
    if (replaces_paint)
        context_.post(Notice{tr("This replaced a sprite that you painted. Undo brings it back.")});
    const ShapeList before = context_.document.scene().shapes;
    canvas_.replace(with_images(editor.settled(), chosen, images.sprites));
    if (!replaces_paint && before.size() > 0 && before != context_.document.scene().shapes)
        context_.post(Notice{
            tr("The hitboxes were for the sprite that this replaced, so they have been hidden.")});
}

std::optional<SceneShape> MasksView::shape_on_offer() const {
    const Scene& scene = context_.document.scene();
    const std::optional<std::size_t> selection = context_.display.selection;
    if (selection && *selection < scene.shapes.size() && scene.shapes.is_in_play(*selection))
        return scene.shapes[*selection];
    const std::optional<ShapeResult> subject = examine(scene, std::nullopt).subject;
    return subject ? std::optional(subject->shape) : std::nullopt;
}

EditError MasksView::make_sprite_from_shape(int pixels) {
    const std::optional<SceneShape> shape = shape_on_offer();
    const std::optional<Sprite> sprite =
        shape ? sprite_of(shape->name(), shape->shape(), pixels) : std::nullopt;
    if (!sprite) return tr("the shape has no size to make a mask of");
    return canvas_.apply(action::SetSprite{canvas_.editor().selected(), *sprite}).error;
}

void MasksView::add_commands(CommandList& commands) const {
    using enum MaskCommand;
    const auto add_tool = [&](MaskCommand command, Text label, char32_t key, Tool tool) {
        commands.add({command,
                      CommandGroup::edit,
                      std::move(label),
                      {plain_key(key)},
                      true,
                      canvas_.editor().tool() == tool});
    };
    add_tool(move_tool, tr("Move"), 'm', Tool::move);
    add_tool(paint_tool, tr("Paint"), 'p', Tool::paint);
    add_tool(erase_tool, tr("Erase"), 'e', Tool::erase);
    add_tool(probe_tool, tr("Probe"), 's', Tool::probe);
    commands.add({flip_x, CommandGroup::edit, tr("Flip left to right"), {plain_key('x')}});
    commands.add({flip_y, CommandGroup::edit, tr("Flip top to bottom"), {plain_key('y')}});
    commands.add({other_sprite,
                  CommandGroup::keyboard,
                  tr("Select the other sprite"),
                  {{Key::tab}, {Key::tab, 0, {.shift = true}}}});
    commands.add({toggle_pixel,
                  CommandGroup::keyboard,
                  tr("Paint or erase at the probe"),
                  {{Key::enter}},
                  canvas_.editor().probe().has_value()});
    sheets_.add_commands(commands, canvas_.editor().selected());
    canvas_.add_commands(commands);
}

ViewStatus MasksView::status() const {
    if (sheets_.picker() != nullptr) return sheets_.picker()->status();
    ViewStatus status = canvas_.status();
    status.has_next_stop = canvas_.editor().selected() == Side::b;
    status.has_previous_stop = !status.has_next_stop;
    return status;
}

SharedExplanation MasksView::explanation() const { return canvas_.explanation(); }

const Camera& MasksView::camera() const {
    return sheets_.picker() != nullptr ? sheets_.picker()->camera() : canvas_.editor().camera();
}

Text MasksView::position_text(Vec2 on_canvas) const {
    return sheets_.picker() != nullptr ? sheets_.picker()->position_text(on_canvas)
                                       : canvas_.position_text(on_canvas);
}

Picture MasksView::draw(MarkSheet sheet, PictureStyle /*style*/) {
    return sheets_.picker() != nullptr ? sheets_.picker()->draw(std::move(sheet))
                                       : canvas_.draw(std::move(sheet));
}

void MasksView::results(Ui& ui, const ResultPanes& panes) {
    explanation_panels(ui, panes, canvas_.analysis(), code_scroll_);
}

void MasksView::control(Ui& ui, Control control) {
    if (control == Control::offset) offset_row(ui, std::string("B"), canvas_.editor());
}

std::optional<Box> MasksView::place_overlay(const Ui& ui, const Box& canvas) {
    return sheets_.picker() != nullptr ? std::nullopt
                                       : place_offset_map(ui, canvas, canvas_, offset_map_);
}

void MasksView::overlay(Ui& ui, const Box& box) { offset_map(ui, box, canvas_, offset_map_); }

}  // namespace hitlab
