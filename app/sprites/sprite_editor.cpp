#include "app/sprites/sprite_editor.hpp"

#include <algorithm>

#include "app/model/vocabulary.hpp"

namespace hitlab {

SpritePair with_sprite(SpritePair pair, Side side, Sprite sprite) {
    pair.sprites[side] = std::move(sprite);
    const PixelSize a = pair.sprites.a.image->size;
    const PixelSize b = pair.sprites.b.image->size;
    pair.sprites.a.at = {};
    pair.sprites.b.at = {a.width - (std::min(a.width, b.width) + 2) / 3,
                         (std::min(a.height, b.height) + 1) / 2 - b.height};
    return pair;
}

SpriteEditor::SpriteEditor(SpritePair pair, Vec2 canvas_size)
    : history_(std::move(pair)),
      comparison_(compare(history_.state())),
      camera_{.size = canvas_size} {
    fit();
}

Objection SpriteEditor::apply(const CanvasAction& action) {
    using namespace action;
    return dispatch(
        action,
        Overloaded{[&](const Press& a) { return press(a.pointer.at); },
                   [&](const DoubleClick& a) { return press(a.pointer.at); },
                   [&](const PressToPan& a) {
                       cancel();
                       gesture_ = Gesture{a.at, a.at};
                   },
                   [&](const Move& a) { move(a.pointer.at); }, [&](Release) { return release(); },
                   [&](Leave) { hovered_.reset(); }, [&](CancelDrag) { cancel(); },
                   [&](const Zoom& a) {
                       camera_ = zoomed_on_pixels(camera_, a.factor, a.anchor);
                       fitted_ = false;
                   },
                   [&](const Pan& a) {
                       camera_ = centered(camera_, camera_.center + a.offset);
                       fitted_ = false;
                   },
                   [&](Fit) { fit(); },
                   [&](const Nudge& a) -> Objection {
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

Objection SpriteEditor::apply(const SpriteAction& action) {
    using namespace action;
    SpritePair pair = history_.state();
    return dispatch(
        action,
        Overloaded{[&](SelectSprite a) {
                       cancel();
                       history_.end_run();
                       selected_ = a.side;
                       if (tool_ == Tool::pick_frame) fit();
                   },
                   [&](SetTool a) { set_tool(a.tool); },
                   [&](SetCell a) { return set_cell(a.side, a.size); },
                   [&](SetFrame a) { return set_frame(a.side, a.frame); },
                   [&](const SetSprite& a) {
                       replace(with_sprite(pair, a.side, a.sprite));
                       selected_ = a.side;
                   },
                   [&](const SetOffset& a) -> Objection {
                       if (corner_of(place_at(world_of(a.offset))) != a.offset)
                           return tr("an offset is two whole numbers, at most {0} in size",
                                     max_sprite_position);
                       cancel();
                       pair.sprites.b.at =
                           pair.sprites.b.at + pixel_at(a.offset) - comparison_.offset();
                       return commit(pair, Edit::set_offset);
                   },
                   [&](SetThreshold a) -> Objection {
                       if (auto objection = find_threshold_fault(a.threshold)) return objection;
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
                   [&](SetAngle a) -> Objection {
                       if (!in_range(a.degrees)) return cause_of(Fault::out_of_range);
                       return edit_selected(Edit::turn_sprite,
                                            [&](Sprite& sprite) { sprite.pose.angle = a.degrees; });
                   },
                   [&](EndAdjustment) { history_.end_run(); }});
}

void SpriteEditor::go_to_step(std::size_t index) {
    step_ = index + 1 < step_count() ? std::optional(index) : std::nullopt;
}

void SpriteEditor::resize(Vec2 canvas_size) {
    if (canvas_size == camera_.size) return;
    camera_.size = canvas_size;
    if (fitted_) fit();
}

void SpriteEditor::keep_clear(Vec2 margin) {
    margin_ = margin;
    fit();
}

Vec2 SpriteEditor::center_of_interest() const {
    const Vec2 above_strip = camera_.center + Vec2{0, camera_.pixels(bit_strip_height / 2)};
    const Vec2 tested =
        comparison_.overlap ? center_of(word_box(comparison_, word_index())) : above_strip;
    return holds(camera_.view(), tested) ? tested : above_strip;
}

void SpriteEditor::fit() {
    if (tool_ == Tool::pick_frame) {
        camera_ = fitted(camera_, sheet_box());
        fitted_ = true;
        return;
    }
    // Every column has to be over the strip's bits, and there has to be room to drag.
    const Vec2 spare = camera_.size - margin_ - Vec2{20, 60};
    const Vec2 room{std::max(spare.x * 0.9, 40.0), std::max(spare.y * 0.8, 40.0)};
    const Box both = united(comparison_.box(Side::a), comparison_.box(Side::b));
    camera_.zoom = std::min(1 / magnitude(size_of(both) / room), 32.0);
    camera_.center = center_of(both) - margin_ * camera_.pixels(0.5);
    fitted_ = true;
}

void SpriteEditor::show(const SpritePair& pair) {
    if (pair != comparison_.pair) comparison_ = compare(pair, comparison_);
}

void SpriteEditor::cancel() {
    gesture_.reset();
    show(history_.state());
}

Objection SpriteEditor::commit(const SpritePair& pair, Edit edit) {
    const bool in_reach = std::ranges::all_of(both_sides, [&](Side side) {
        return is_in_reach(pair.sprites[side].at) &&
               is_in_reach(pixel_at(pair.sprites[side].pose.origin));
    });
    if (in_reach) history_.commit(pair, edit);
    cancel();
    fitted_ = false;
    if (!in_reach)
        return tr("an offset is two whole numbers, at most {0} in size", max_sprite_position);
    return std::nullopt;
}

void SpriteEditor::replace(const SpritePair& pair) {
    commit(pair, Edit::replace_sprite);
    step_.reset();
    fit();
}

void SpriteEditor::travel(Way way) {
    if (!gesture_) way == Way::back ? history_.undo() : history_.redo();
    cancel();
    const Box both = united(comparison_.box(Side::a), comparison_.box(Side::b));
    if (!overlap(both, camera_.view()) ||
        magnitude(size_of(both)) > 4 * magnitude(size_of(camera_.view())))
        fit();
}

void SpriteEditor::escape() {
    if (gesture_) return cancel();
    apply(action::SetTool{Tool::move});
}

}  // namespace hitlab
