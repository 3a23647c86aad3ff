// The edge nearest to the pointer, for picking and for snapping.
#pragma once

#include <functional>
#include <optional>

#include "app/model/scene.hpp"
#include "app/model/vocabulary.hpp"
#include "core/geometry/distance.hpp"

namespace hitlab {

struct NearbyEdge {
    std::size_t shape = 0;
    VertexId start{};
    std::optional<Segment> segment{};  ///< In the world. A circle has none.
    Foot foot{};
};

/// The nearest edge within `reach` world units, among the shapes that `considers` accepts.
std::optional<NearbyEdge> nearby_edge(const ShapeList& shapes, Vec2 p, double reach,
                                      const std::function<bool(std::size_t)>& considers);

}  // namespace hitlab
