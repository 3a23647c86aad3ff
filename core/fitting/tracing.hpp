// What is the outline of a mask?
//
// Walk along the cracks between solid and empty pixels, with the solid ones always on the same
// hand, until the walk closes. Reading the rows in order meets an island's outer ring before its
// holes, so each hole belongs to the island that was entered just before it in its row.
#pragma once

#include "hitlab/mask.hpp"

namespace hitlab {

/// Exactly the solid pixels, in the mask's coordinates: a part for each island, with its holes,
/// which run the other way. Pixels that meet only at a corner are separate islands.
Polygon traced_outline(const Mask& mask);

}  // namespace hitlab
