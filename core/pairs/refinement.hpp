// How is an ellipse tested, when only edges and circles are?
//
// It stands as a polygon inside it. A test finds the place that matters, the polygon is made much
// finer there, and the test is run again. Two such rounds leave an error near that of rounding.
#pragma once

#include <vector>
#include "core/pairs/solid.hpp"

namespace hitlab {

/// The places on each of the two shapes that decided a test.
struct Foci {
    Vec2 on_a{};
    Vec2 on_b{};
};

/// The same shapes, with each ellipse's polygon made finer at its own foci.
inline std::pair<SolidSet, SolidSet> finer_at(const SolidSet& a, const SolidSet& b,
                                              std::span<const Foci> foci) {
    std::vector<Vec2> on_a;
    std::vector<Vec2> on_b;
    for (const Foci& each : foci) {
        on_a.push_back(each.on_a);
        on_b.push_back(each.on_b);
    }
    return {a.stretched.empty() ? a : solids_of(a.shapes, on_a),
            b.stretched.empty() ? b : solids_of(b.shapes, on_b)};
}

/// `test(a, b)` gives a result, and `foci_of(result, a, b)` a list of its places.
template <class Test, class FociOf>
auto refined(const SolidSet& a, const SolidSet& b, Test test, FociOf foci_of) {
    auto result = test(a, b);
    if (a.stretched.empty() && b.stretched.empty()) return result;
    std::vector<Foci> foci;
    std::optional<std::pair<SolidSet, SolidSet>> finer;
    for (int round = 0; round < 2; ++round) {
        const std::vector<Foci> found =
            foci_of(result, finer ? finer->first : a, finer ? finer->second : b);
        if (found.empty()) break;
        foci.insert(foci.end(), found.begin(), found.end());
        finer = finer_at(a, b, foci);
        result = test(finer->first, finer->second);
    }
    return result;
}

/// The most by which the first polygons can miss their ellipses, with room to spare.
inline double refinement_reach(const SolidSet& a, const SolidSet& b) {
    return 1e-5 * ((a.stretched.empty() ? 0 : length(size_of(a.box))) +
                   (b.stretched.empty() ? 0 : length(size_of(b.box))));
}

}  // namespace hitlab
