#include "core/geometry/box.hpp"

#include <cmath>
#include <limits>

#include "core/geometry/expansion.hpp"

namespace hitlab {
namespace {

double add_rounding_up(double a, double b) {
    const Rounded sum = two_sum(a, b);
    return sum.error > 0 ? std::nextafter(sum.value, std::numeric_limits<double>::max())
                         : sum.value;
}

double subtract_rounding_down(double a, double b) { return 0.0 - add_rounding_up(-a, b); }

}  // namespace

Box grown(const Box& box, double margin) {
    if (margin == 0 || is_empty(box)) return box;
    return {{subtract_rounding_down(box.min.x, margin), subtract_rounding_down(box.min.y, margin)},
            {add_rounding_up(box.max.x, margin), add_rounding_up(box.max.y, margin)}};
}

}  // namespace hitlab
