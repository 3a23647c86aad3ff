#include "app/canvas/sprites/sprite_editor.hpp"

#include <algorithm>

#include "app/canvas/shapes/footprint.hpp"
#include "app/scene/ownership.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

SpriteEditor::SpriteEditor(Document& document, Vec2 canvas_size, const SpriteEditorState& state)
    : document_(document),
      comparison_(compare(settled())),
      viewport_(canvas_size, WorldUnit::pixel),
      selected_(state.selected),
      brush_(state.brush) {
    set_tool(state.tool);
    if (probe_ && state.probe) probe_ = state.probe;
    fit();
}

void SpriteEditor::update() {
    if (gesture_ || comparison_.pair == settled()) return;
    const auto sizes = [&] {
        return std::pair(comparison_.pair.sprites.a.image->size,
                         comparison_.pair.sprites.b.image->size);
    };
    const auto before = sizes();
    show(settled());
    if (document_.history().follows(Edit::reload))
        return;  // A file that changes on disk is no reason to move the camera.
    const Box both = merged(comparison_.box(Side::a), comparison_.box(Side::b));
    const Box view = camera().view();
    if (sizes() != before || !overlap(both, view) ||
        magnitude(size_of(both)) > 4 * magnitude(size_of(view)))
        fit();
}

EditError SpriteEditor::apply(const CanvasAction& action) {
    using namespace action;
    return dispatch(
        action, Overloaded{[&](const Press& a) { return press(a.pointer.at); },
                           [&](const DoubleClick& a) { return press(a.pointer.at); },
                           [&](const PressToPan& a) {
                               cancel();
                               gesture_ = Gesture{a.at, a.at};
                           },
                           [&](const Move& a) { move(a.pointer.at); },
                           [&](Release) { return release(); }, [&](Leave) { hovered_.reset(); },
                           [&](CancelDrag) { cancel(); }, [&](Fit) { fit(); },
                           [&](const Nudge& a) -> EditError {
                               const Pixel step =
                                   place_at(a.heading * (a.stride == Stride::coarse ? 8 : 1));
                               if (!probe_)
                                   return edit_selected(Edit::nudge_sprite, [&](Sprite& sprite) {
                                       sprite.at = sprite.at + step;
                                   });
                               probe_ = *probe_ + step;
                               return std::nullopt;
                           }});
}

EditError SpriteEditor::apply(const SpriteAction& action) {
    using namespace action;
    SpritePair pair = settled();
    return dispatch(
        action,
        Overloaded{[&](SelectSprite a) {
                       cancel();
                       document_.end_run();
                       selected_ = a.side;
                   },
                   [&](SetTool a) { set_tool(a.tool); },
                   [&](SetBrush a) -> EditError {
                       if (std::isnan(a.size) || a.size < 1 || a.size > max_brush)
                           return tr("a brush is from 1 to {0} pixels wide", max_brush);
                       brush_ = static_cast<int>(a.size);
                       return std::nullopt;
                   },
                   [&](ToggleProbedPixel) { return toggle_probed_pixel(); },
                   [&](const SetSprite& a) {
                       replace(with_sprite(pair, a.side, a.sprite));
                       selected_ = a.side;
                   },
                   [&](const SetOffset& a) -> EditError {
                       if (corner_of(place_at(world_of(a.offset))) != a.offset)
                           return tr("an offset is two whole numbers, at most {0} in size",
                                     max_sprite_position);
                       cancel();
                       pair.sprites.b.at =
                           pair.sprites.b.at + pixel_at(a.offset) - comparison_.offset();
                       return commit(pair, Edit::set_offset);
                   },
                   [&](SetThreshold a) -> EditError {
                       if (auto error = find_threshold_fault(a.threshold)) return error;
                       pair.rule.threshold = static_cast<std::uint8_t>(a.threshold);
                       return commit(pair, Edit::set_threshold);
                   },
                   [&](ClearColorKey) {
                       pair.rule.color_key.reset();
                       return commit(pair, Edit::set_color_key);
                   },
                   [&](FlipSprite a) {
                       // A mirror reverses a turn, so the angle changes sign for the picture to be
                       // mirrored.
                       return edit_selected(Edit::flip_sprite, [&](Sprite& sprite) {
                           sprite.pose.flip = static_cast<Flip>(static_cast<int>(sprite.pose.flip) ^
                                                                static_cast<int>(a.flip));
                           sprite.pose.angle = 0.0 - sprite.pose.angle;
                       });
                   },
                   [&](SetAngle a) -> EditError {
                       if (!in_range(a.degrees)) return cause_of(Fault::out_of_range);
                       return edit_selected(Edit::turn_sprite,
                                            [&](Sprite& sprite) { sprite.pose.angle = a.degrees; });
                   }});
}

void SpriteEditor::set_tool(Tool tool) {
    cancel();
    tool_ = tool;
    probe_ = tool == Tool::probe ? std::optional(place_at(center_of(comparison_.box(selected_))))
                                 : std::nullopt;
}

void SpriteEditor::keep_clear(Vec2 margin) {
    if (std::exchange(margin_, margin) != margin) fit();
}

Vec2 SpriteEditor::center_of_interest(std::size_t word) const {
    const Vec2 above_strip = camera().center + Vec2{0, camera().pixels(bit_strip_height / 2)};
    const Vec2 tested = comparison_.overlap ? center_of(word_box(comparison_, word)) : above_strip;
    return contains(camera().view(), tested) ? tested : above_strip;
}

void SpriteEditor::fit() {
    const Box both = merged(comparison_.box(Side::a), comparison_.box(Side::b));
    viewport_.fit([both, margin = margin_](Camera camera) {
        // Every column has to be over the strip's bits, and there has to be room to drag.
        const Vec2 spare = camera.size - margin - Vec2{20, 60};
        const Vec2 room{std::max(spare.x * 0.9, 40.0), std::max(spare.y * 0.8, 40.0)};
        camera.zoom = std::min(1 / magnitude(size_of(both) / room), 32.0);
        camera.center = center_of(both) - margin * camera.pixels(0.5);
        return camera;
    });
}

void SpriteEditor::show(const SpritePair& pair) {
    if (pair != comparison_.pair) comparison_ = compare(pair, comparison_);
}

void SpriteEditor::cancel() {
    gesture_.reset();
    show(settled());
}

EditError SpriteEditor::commit(const SpritePair& pair, Edit edit) {
    const bool in_reach = std::ranges::all_of(both_sides, [&](Side side) {
        return is_in_reach(pair.sprites[side].at) &&
               is_in_reach(pixel_at(pair.sprites[side].pose.origin));
    });
    if (in_reach) {
        const Scene next =
            with_owner_changed(document_.scene(), with_sprites(document_.scene(), pair));
        document_.commit(
            edit == Edit::set_origin ? with_shapes_following(document_.scene(), next) : next, edit);
    }
    cancel();
    viewport_.hold();
    if (!in_reach)
        return tr("an offset is two whole numbers, at most {0} in size", max_sprite_position);
    return std::nullopt;
}

void SpriteEditor::replace(const SpritePair& pair) {
    commit(pair, Edit::replace_sprite);

    fit();
}

bool SpriteEditor::escape() {
    if (!gesture_ && tool_ == Tool::move) return false;
    gesture_ ? cancel() : set_tool(Tool::move);
    return true;
}

}  // namespace hitlab
