// What are the smallest box, convex polygon and circle that hold every solid pixel?
//
// A pixel is a whole square, from (x, y) to (x + 1, y + 1). Only the first and last solid pixels of
// a row can touch the hull, and only the hull's vertices can touch the box or the circle.
#pragma once

#include <span>

#include "hitlab/mask.hpp"

namespace hitlab {

/// In the mask's pixels, with no three vertices in line. An empty mask has no vertices.
Ring convex_hull(const Mask& mask);

/// It holds every point exactly, and is the smallest but for rounding. There is at least one point.
Circle smallest_circle(std::span<const Vec2> points);

/// About a given centre.
Circle circle_round(Vec2 center, std::span<const Vec2> points);

}  // namespace hitlab
