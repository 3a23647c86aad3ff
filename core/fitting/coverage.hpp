// Which pixels does a shape cover?
//
// Those whose centres it owns, as for any mask made from a shape. Asking about each pixel is too
// slow for a drag, so scan lines fill the rows, and the exact test is asked only about the few
// centres that are too near the outline for a scan line to be sure.
#pragma once

#include "core/queries/scan.hpp"
#include "hitlab/mask.hpp"

namespace hitlab {

/// Makes solid each pixel whose sample the shape owns. The mask is of the grid's size.
void cover(Mask& mask, const Shape& shape, const SampleGrid& grid);

/// The pixels of A with no solid pixel of B on them. `offset` is B's corner in A's pixels.
Mask without(Mask a, const Mask& b, Pixel offset);

/// Makes solid in A what is solid in B, which is of the same size.
void unite(Mask& a, const Mask& b);

}  // namespace hitlab
