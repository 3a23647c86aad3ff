// Which vertices of a polygon matter least?
//
// Dropping a vertex adds or takes away the triangle that it makes with its neighbours, so drop the
// one with the smallest triangle, again and again (Visvalingam and Whyatt's method). A ring that is
// down to one triangle goes whole. The order is found once, and then any number of vertices is one
// pass away.
#pragma once

#include <cstddef>
#include <vector>

#include "hitlab/shapes.hpp"

namespace hitlab {

class Simplifier {
public:
    /// Every ring has at least three vertices.
    explicit Simplifier(Polygon polygon);

    [[nodiscard]] std::size_t vertex_count() const { return needs_.size(); }

    /// With at most this many vertices, but never fewer than three. Rings may come to cross.
    [[nodiscard]] Polygon with_at_most(std::size_t vertices) const;

private:
    Polygon polygon_;
    std::vector<std::size_t> needs_;  ///< For each vertex in turn, the least count that keeps it.
};

}  // namespace hitlab
