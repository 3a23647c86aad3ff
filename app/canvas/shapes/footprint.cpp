#include "app/canvas/shapes/footprint.hpp"
#include <algorithm>
#include "app/base/numbers.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {

Footprint footprint_of(const Sprite& sprite, Anchor anchor, YAxis y_axis) {
    const PixelSize size = sprite.image->size;
    const Vec2 corner{0, y_axis == YAxis::up ? 1.0 * size.height : 0};
    const Vec2 anchored = anchor == Anchor::origin ? sprite.pose.origin : corner;
    return {Vec2{} - anchored * Vec2{1, downward(y_axis)} + Vec2{}, y_axis, size};
}

Scene with_shapes_following(const Scene& before, Scene after) {
    if (!before.underlay || (after.underlay && before.underlay->side != after.underlay->side))
        return after;
    // Without its sprite, a hitbox is kept as it is with (0, 0) at the corner.
    const auto corner_in = [own = before.underlay->side](const Scene& scene) {
        const Anchor anchor = scene.underlay.value_or(Underlay{}).anchor;
        return footprint_of(sprites_of(scene).sprites[own], anchor, scene.y_axis).corner;
    };
    const Vec2 from = corner_in(before);
    const Vec2 to = corner_in(after);
    const bool turns_over = before.y_axis != after.y_axis;
    if (from == to && !turns_over) return after;

    const Vec2 signs{1, turns_over ? -1.0 : 1.0};
    const Vec2 offset = to - from * signs;
    std::vector<ListedShape> entries = after.shapes.entries();
    for (auto& [named, traits] : entries) {
        const Shape shape =
            moved(turns_over ? mirrored(named.shape(), signs, {}) : named.shape(), offset);
        if (!find_fault(shape)) named = {named.name(), shape};
    }
    after.shapes = after.shapes.with_entries(std::move(entries));
    const auto follow = [&](Vec2& p) {
        if (in_range(p * signs + offset)) p = tidy_sum(p * signs, offset);
    };
    follow(after.point);
    if (after.draft) std::ranges::for_each(after.draft->vertices, follow);
    return after;
}

}  // namespace hitlab
