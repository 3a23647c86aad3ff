#include "core/masks/turning.hpp"

#include "core/geometry/box.hpp"
#include "core/masks/packed.hpp"

namespace hitlab {

Mask flipped(const Mask& mask, Flip flip) {
    if (flip == Flip::none) return mask;
    NoTrace trace;
    return mask_where(mask.width(), mask.height(), [&](int x, int y) {
        return test_point(mask, before_flip({mask.width(), mask.height()}, flip, {x, y}), trace);
    });
}

RotatedMask rotated(const Mask& mask, double degrees, Vec2 origin) {
    if (degrees == 0) return {mask};
    const Turn turn = turn_of(degrees);
    Box box;
    for (const Vec2 corner : corners_of({{}, corner_of({mask.width(), mask.height()})})) {
        box = united(box, origin + rotated(corner - origin, inverse(turn)));
    }
    // The pixels whose centres are in the box. A centre exactly on a side may or may not look back
    // into the old mask, so both sides are kept.
    const Vec2 half{0.5, 0.5};
    const Pixel before_first = pixel_at(-(box.min - half));
    const Pixel first{-before_first.x, -before_first.y};
    const Pixel last = pixel_at(box.max - half);
    NoTrace trace;
    return {
        mask_where(static_cast<int>(last.x - first.x + 1), static_cast<int>(last.y - first.y + 1),
                   [&](int x, int y) {
                       return test_point(
                           mask, before_turn(turn, origin, {first.x + x, first.y + y}), trace);
                   }),
        first};
}

}  // namespace hitlab
