// How does B get out of A?
//
// The moves of B that overlap A form one region, the Minkowski difference, and the push is the
// nearest point of its outline. If both shapes are convex, that is along the axis of least overlap.
// If not, shortest_escape.hpp searches the outline. Where there is too much of it to search, a few
// directions are tried, and the best is shortened until the shapes touch.
#pragma once

#include "core/pairs/solid.hpp"

namespace hitlab {

/// The shapes overlap. Once B has been translated by the result, they only touch.
Vec2 push_between(const SolidSet& a, const SolidSet& b);

}  // namespace hitlab
