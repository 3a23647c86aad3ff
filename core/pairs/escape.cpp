#include "core/pairs/escape.hpp"

#include "core/pairs/overlap.hpp"

namespace hitlab {

bool is_clear_after(const SolidSet& a, const SolidSet& b, Vec2 move) {
    const ExactOffset offset(move);
    return relation_of(a, b, &offset) != Relation::overlapping;
}

std::optional<Vec2> clear_of_rounding(const SolidSet& a, const SolidSet& b, WayOut escape,
                                      int attempts) {
    double extra = 0;
    for (int i = 0; i < attempts; ++i) {
        const Vec2 move = escape.move + escape.outward * extra;
        if (relation_of(a, translated(b, move)) != Relation::overlapping) return move;
        extra = i == 0 ? 2 * unit_roundoff * (b.reach + magnitude(move)) +
                             std::numeric_limits<double>::min()
                       : 4 * extra;
    }
    return std::nullopt;
}

}  // namespace hitlab
