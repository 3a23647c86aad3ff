// Which points of two outlines are nearest to each other?
//
// Each edge of the smaller searches the BVH of the larger, and skips whatever is farther away than
// the best pair so far.
#pragma once

#include "core/pairs/solid.hpp"

namespace hitlab {

/// For shapes that do not overlap, once B has been moved by `offset`. `on_b` has been moved too.
NearestPair nearest_between(const SolidSet& a, const SolidSet& b, Vec2 offset = {});

/// The same for each pair of edges that are within `reach` of touching, the nearest first.
std::vector<NearestPair> contacts_within(const SolidSet& a, const SolidSet& b, Vec2 offset,
                                         double reach);

/// Some point that is in both of two shapes that overlap.
Vec2 common_point(const SolidSet& a, const SolidSet& b);

}  // namespace hitlab
