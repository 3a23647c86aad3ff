// What is the shortest way for B to get out of A, if either is concave?
//
// It ends on a contact curve: at that curve's nearest point to the origin, or where two curves
// cross. Two 64-gons have thousands of curves, so the plane of moves is searched as a quadtree, by
// branch and bound. A cell is dropped if no curve passes through it, if one pair of edges crosses
// all over it, or if it is farther away than the best move so far. In a cell with few curves left,
// each candidate is given to the exact test.
#pragma once

#include <optional>

#include "core/pairs/solid.hpp"

namespace hitlab {

/// The shapes overlap. Gives nothing if no move of up to `bound` takes B clear, or if more than
/// 20,000 pairs of edges have boxes within that distance of each other.
std::optional<Vec2> shortest_escape(const SolidSet& a, const SolidSet& b, double bound);

/// The greatest bound, up to `most`, at which shortest_escape() has few enough pairs of edges. It
/// is found by bisection, to a thousandth of `most`.
double affordable_bound(const SolidSet& a, const SolidSet& b, double most);

}  // namespace hitlab
