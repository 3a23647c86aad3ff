// How each tool of the masks view answers the pointer.
#include <algorithm>
#include <tuple>
#include <utility>

#include "app/canvas/sprites/brush.hpp"
#include "app/canvas/sprites/sprite_editor.hpp"
#include "app/render/clip.hpp"
#include "app/scene/paint.hpp"

namespace hitlab {

/// A solid pixel wins over a box, and the selected sprite over the other.
std::optional<Side> SpriteEditor::pick(Vec2 world) const {
    const auto claim = [&](Side side) {
        const bool solid =
            comparison_.mask(side).is_solid(place_at(world) - comparison_.corners[side]);
        return std::tuple(solid, contains(grown(comparison_.box(side), camera().pixels(3)), world),
                          side == selected_);
    };
    const Side best = std::ranges::max(both_sides, {}, claim);
    return std::get<1>(claim(best)) ? std::optional(best) : std::nullopt;
}

EditError SpriteEditor::press(Vec2 at) {
    cancel();
    document_.end_run();
    if (tool_ == Tool::set_origin) return set_origin(at);
    if (tool_ == Tool::pick_key) return pick_key(at);
    if (tool_ == Tool::erase && settled().rule.threshold == 0) {
        return tr("with a threshold of 0 even a clear pixel is solid, so nothing can be erased");
    }

    std::optional<Side> side = pick(at);
    const bool in_selected = source_index(settled().sprites[selected_], place_at(at)).has_value() ||
                             (tool_ == Tool::paint && is_in_empty_corner(selected_, at));
    if (tool_ == Tool::probe || (tool_ != Tool::move && in_selected)) side = selected_;
    selected_ = side.value_or(selected_);
    if (tool_ == Tool::paint && side && is_in_empty_corner(*side, at) && !can_grow(*side))
        return tr(
            "this corner is outside the image, which cannot grow while it is a frame or has "
            "hitboxes");
    gesture_ = Gesture{at, at, side, comparison_.box(selected_)};
    move(at);
    return std::nullopt;
}

void SpriteEditor::move(Vec2 at) {
    if (!gesture_) {
        hovered_ = pick(at);
    } else if (!gesture_->side) {
        viewport_.pan(gesture_->start - at);

    } else if (tool_ == Tool::probe) {
        probe_ = place_at(at);
    } else if (tool_ == Tool::move) {
        SpritePair pair = settled();
        Pixel& position = pair.sprites[*gesture_->side].at;
        position = position + place_at(at - gesture_->start + Vec2{0.5, -0.5});
        if (is_in_reach(position)) show(pair);
    } else {
        paint(*gesture_->side, std::exchange(gesture_->last, at), at);
    }
}

EditError SpriteEditor::release() {
    Edit edit = tool_ == Tool::erase ? Edit::erase : Edit::paint;
    if (tool_ == Tool::move) edit = Edit::move_sprite;
    return gesture_ ? commit(SpritePair(comparison_.pair), edit) : std::nullopt;
}

/// A turned sprite's box has corners that its image does not reach.
bool SpriteEditor::is_in_empty_corner(Side side, Vec2 at) const {
    const Box box = gesture_ ? gesture_->box : comparison_.box(side);
    const Vec2 centre = world_of(place_at(at)) + Vec2{0.5, -0.5};
    return contains(box, centre) && !source_index(comparison_.pair.sprites[side], place_at(at));
}

bool SpriteEditor::can_grow(Side side) const {
    const std::optional<Underlay>& underlay = document_.scene().underlay;
    return !settled().sprites[side].sheet && (!underlay || underlay->side != side);
}

void SpriteEditor::paint(Side side, Vec2 from, Vec2 to) {
    SpritePair pair = comparison_.pair;
    Sprite& sprite = pair.sprites[side];
    if (tool_ == Tool::paint && is_in_empty_corner(side, to) && can_grow(side))
        sprite = grown_to_hold(sprite, source_pixel(sprite, place_at(to)));
    const auto in_image = [&](Vec2 at) {
        return corner_of(source_pixel(sprite, place_at(at))) + Vec2{0.5, 0.5};
    };
    const Segment stroke{in_image(from), in_image(to)};
    // It is wide enough to be seen, and on a turned sprite to reach every pixel that it passes
    // over.
    const bool is_upright = std::fmod(sprite.pose.angle, 90) == 0;
    const auto visible = static_cast<int>(std::min<double>(camera().pixels(2), max_brush));
    const int width = std::max({brush_, visible, is_upright || stroke.a == stroke.b ? 1 : 3});
    sprite = with_paint(sprite, brushed_spans(stroke, width, sprite.image->size),
                        tool_ == Tool::paint, pair.rule);
    show(pair);
}

EditError SpriteEditor::set_origin(Vec2 at) {
    if (!is_in_reach(place_at(at * 4))) return std::nullopt;
    tool_ = Tool::move;
    const Vec2 on_plane{at.x, -at.y};
    return edit_selected(Edit::set_origin,
                         [&](Sprite& sprite) { sprite = with_origin_at(sprite, on_plane); });
}

EditError SpriteEditor::pick_key(Vec2 at) {
    const std::optional<Color> color =
        read_probe(comparison_, place_at(at), pick(at).value_or(selected_)).color;
    if (!color) return tr("the colour key has to be picked from a sprite");
    if (color->a == 0) return tr("that pixel is already clear; pick one that has a colour");
    SpritePair pair = settled();
    pair.rule.color_key = Color{color->r, color->g, color->b, 255};
    tool_ = Tool::move;
    return commit(pair, Edit::set_color_key);
}

EditError SpriteEditor::toggle_probed_pixel() {
    cancel();
    document_.end_run();
    SpritePair pair = settled();
    Sprite& sprite = pair.sprites[selected_];
    const std::optional<std::size_t> index = probe_ ? source_index(sprite, *probe_) : std::nullopt;
    if (!index) return tr("the probe is not on the selected sprite");
    const bool was_solid =
        comparison_.mask(selected_).is_solid(*probe_ - comparison_.corners[selected_]);
    const int x = static_cast<int>(*index) % sprite.image->size.width;
    const int y = static_cast<int>(*index) / sprite.image->size.width;
    sprite = with_paint(sprite, std::array{Span{y, x, x + 1}}, !was_solid, pair.rule);
    return commit(pair, was_solid ? Edit::erase : Edit::paint);
}

}  // namespace hitlab
