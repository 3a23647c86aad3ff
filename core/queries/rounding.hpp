// How far can rounding move a distance from a shape?
#pragma once

#include "core/geometry/box.hpp"
#include "hitlab/hit_test.hpp"

namespace hitlab {

/// The size of the numbers that go into it, which its rounding is in proportion to.
inline double rounding_scale(const SceneShape& shape) {
    return magnitude(shape.bounds()) + magnitude(shape.shape().transform.translate);
}

}  // namespace hitlab
