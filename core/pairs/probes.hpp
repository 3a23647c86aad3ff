// Is there a quick proof that two shapes overlap, even where their edges only run along each other?
//
// A probe is a disc inside a shape, beside the middle of an edge. If the disc's centre is in the
// other shape too, they overlap, and go on overlapping while neither moves by the disc's radius.
#pragma once

#include <vector>

#include "core/pairs/solid.hpp"

namespace hitlab {

class Probes {
public:
    /// Both shapes must outlive it.
    Probes(const SolidSet& a, const SolidSet& b);

    /// True only if they overlap after every move of B that is within `distance` of this one.
    [[nodiscard]] bool prove_overlap(Vec2 move, double distance) const;

private:
    const SolidSet& a_;
    const SolidSet& b_;
    std::vector<Circle> in_a_;  ///< The largest first.
    std::vector<Circle> in_b_;
};

}  // namespace hitlab
