#include "core/bodies/surroundings.hpp"

namespace hitlab {

namespace {

/// A round character that is passing through one tile of a one-way row would meet the next tile's
/// corner. That corner is a seam if it lies on the top of a one-way body that the character is in.
bool is_seam(const Surroundings& around, std::uint32_t item, const PlacedShape& mover, Vec2 by,
             const Obstruction& corner) {
    const Vec2 travel = by * corner.t;
    const Vec2 step = around.up * (1e-6 * magnitude(size_of(mover.box())));
    const bool is_left = cross(around.up, center_of(mover.box()) + travel - corner.point) > 0;
    const Vec2 beside = corner.point + perpendicular(step) * (is_left ? 1 : -1);
    const Vec2 below = beside - step * 4;
    bool found = false;
    around.bodies.search(Box{below, below}, around.own.mask, [&](std::uint32_t other) {
        const PlacedShape& tile = around.bodies[other].shape;
        if (found || other == item || !around.minds(other, BodyKind::one_way) ||
            !tile.contains(below) || tile.contains(beside + step * 4))
            return;
        PlacedShape arrived = mover;
        arrived.move_by(travel);
        const std::optional<Penetration> inside = penetration(tile, arrived);
        found = inside && inside->is_deep();
    });
    return found;
}

std::optional<Obstruction> obstruction_by(const Surroundings& around, std::uint32_t item,
                                          const PlacedShape& mover, Vec2 by,
                                          Overlapped overlapped) {
    const PlacedShape& still = around.bodies[item].shape;
    const bool is_one_way = around.minds(item, BodyKind::one_way);
    if (is_one_way ? around.drops_through : !around.minds(item, BodyKind::solid))
        return std::nullopt;
    if (is_one_way || overlapped != Overlapped::none_expected) {
        if (const std::optional<Penetration> inside = penetration(still, mover);
            inside && inside->is_deep()) {
            const bool resists = !is_one_way && overlapped == Overlapped::resists &&
                                 dot(inside->normal, by) < -1e-9 * magnitude(by);
            return resists
                       ? std::optional(Obstruction{0, 0, inside->normal, center_of(mover.box())})
                       : std::nullopt;
        }
    }
    const std::optional<Obstruction> found = obstruction(still, mover, by);
    if (!found || !is_one_way) return found;
    const bool holds = around.is_floor(found->normal) && !is_seam(around, item, mover, by, *found);
    return holds ? found : std::nullopt;
}

}  // namespace

std::optional<Penetration> Surroundings::deepest_overlap(const PlacedShape& mover) const {
    std::optional<Penetration> deepest;
    for_each_overlap(mover, [&](std::uint32_t, const Penetration& found) {
        if (!deepest || found.depth > deepest->depth) deepest = found;
    });
    return deepest;
}

std::optional<Blocker> Surroundings::first_blocker(const PlacedShape& mover, Vec2 by,
                                                   Overlapped overlapped) const {
    std::optional<Blocker> first;
    const auto visit = [&](std::uint32_t item) {
        const std::optional<Obstruction> found = obstruction_by(*this, item, mover, by, overlapped);
        if (found &&
            (!first || std::pair(found->order, item) < std::pair(first->at.order, first->item)))
            first = {item, *found};
        return first ? std::max(first->at.order, 0.0) : 1;
    };
    // An ellipse is stopped a little before its box arrives.
    const double skin = 1e-9 * magnitude(size_of(mover.box())) + 1024 * mover.error();
    const Box start{mover.box().min - Vec2{skin, skin}, mover.box().max + Vec2{skin, skin}};
    // The box round a short move holds little more than its path, and is quicker to search.
    if (magnitude(by) > magnitude(size_of(start))) {
        bodies.search_along(start, by, own.mask, visit);
    } else {
        bodies.search(merged(start, Box{start.min + by, start.max + by}), own.mask, visit);
    }
    return first;
}

}  // namespace hitlab
