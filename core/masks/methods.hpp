// Three ways to test two sprites, each with a count of the work that it did.
#pragma once

#include "core/masks/packed.hpp"

namespace hitlab {

enum class Method : std::uint8_t {
    boxes_only,      ///< Quick, and wrong for every ghost. Counts comparisons.
    pixel_by_pixel,  ///< Right, and slow. Counts the pixels of the overlap that it looked at.
    packed_words,    ///< Right, and quick. Counts ANDs.
};

struct MethodResult {
    bool hit = false;
    std::int64_t operations = 0;
};

MethodResult run_method(Method method, const Mask& a, const Mask& b, Pixel offset);

}  // namespace hitlab
