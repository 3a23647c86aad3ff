// A way for B to get out of A.
#pragma once

#include <optional>

#include "core/pairs/solid.hpp"

namespace hitlab {

struct WayOut {
    Vec2 move{};
    Vec2 outward{};  ///< A little farther this way is surely clear.
};

/// Exactly, with no rounding of B's coordinates.
bool is_clear_after(const SolidSet& a, const SolidSet& b, Vec2 move);

/// Moving B rounds its coordinates, which may leave it overlapping by a hair. This goes on outward,
/// four times as far at each attempt, and gives the first move that is clear after that rounding.
std::optional<Vec2> clear_of_rounding(const SolidSet& a, const SolidSet& b, WayOut escape,
                                      int attempts);

}  // namespace hitlab
