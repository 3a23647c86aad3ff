#include "app/editor/nearby.hpp"

#include "core/shapes/shape.hpp"

namespace hitlab {

std::optional<NearbyEdge> nearby_edge(const ShapeList& shapes, Vec2 p, double reach,
                                      const std::function<bool(std::size_t)>& considers) {
    std::optional<NearbyEdge> best;
    const auto offer = [&](const NearbyEdge& edge) {
        if (edge.foot.distance >= reach) return;
        best = edge;
        reach = edge.foot.distance;
    };
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (!holds(grown(shapes[i].bounds(), reach), p) || !considers(i)) continue;
        const Outline outline = outline_of(shapes[i].shape());
        for (std::size_t part = 0; part < outline.size(); ++part) {
            if (const auto* ellipse = std::get_if<Ellipse>(&outline[part])) {
                offer({.shape = i, .foot = foot_on(*ellipse, p)});
            } else if (const auto found =
                           nearest_edge(edges_of(std::get<Area>(outline[part]).rings), {p, p})) {
                const Ring& ring = std::get<Area>(outline[part]).rings[found->edge.ring];
                const std::size_t start = found->edge.index;
                offer({i,
                       {part, found->edge.ring, start},
                       Segment{ring[start], ring[(start + 1) % ring.size()]},
                       found->foot});
            }
        }
    }
    return best;
}

}  // namespace hitlab
