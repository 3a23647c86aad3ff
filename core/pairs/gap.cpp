#include "core/pairs/gap.hpp"
#include <algorithm>
#include "core/pairs/overlap.hpp"

namespace hitlab {

namespace {

double gap_between(const Box& a, const Box& b) {
    const Vec2 gap{std::max({a.min.x - b.max.x, 0.0, b.min.x - a.max.x}),
                   std::max({a.min.y - b.max.y, 0.0, b.min.y - a.max.y})};
    return std::sqrt(dot(gap, gap));
}

/// Of the edges alone, if that is less than `limit`.
NearestPair nearest_edges(const Solid& a, const Solid& b, Vec2 offset, double limit) {
    if (a.edges.size() < b.edges.size()) {
        const NearestPair found = nearest_edges(b, a, -offset, limit);
        return {found.on_b + offset, found.on_a + offset, found.distance};
    }
    NearestPair nearest;
    // A coarse pass first finds a limit that prunes the rest.
    for (const std::size_t stride : {b.edges.size() / 32 + 1, std::size_t{1}}) {
        for (std::size_t i = 0; i < b.edges.size(); i += stride) {
            const Segment moved{b.edges[i].a + offset, b.edges[i].b + offset};
            const Box box = box_between(moved.a, moved.b);
            const auto measure = [&](const Segment& edge) {
                const NearestPair found = nearest_between(edge, moved);
                if (found.distance < std::min(limit, nearest.distance)) nearest = found;
                return std::min(limit, nearest.distance);
            };
            if (a.edges.size() > Solid::few_edges) {
                a.tree.search_outward([&](const Box& node) { return gap_between(node, box); },
                                      [&](std::uint32_t item) { return measure(a.edges[item]); },
                                      std::min(limit, nearest.distance));
                continue;
            }
            for (const SolidEdge& edge : a.edges) {
                if (gap_between(box_between(edge.a, edge.b), box) <= nearest.distance)
                    measure(edge);
            }
        }
        if (stride == 1) break;
    }
    return nearest;
}

}  // namespace

NearestPair nearest_between(const SolidSet& a, const SolidSet& b, Vec2 offset) {
    NearestPair nearest;
    for (const Solid& of_b : b.solids) {
        const Box box = moved_box(of_b.box, offset, 0);
        a.search([&](const Box& node) { return gap_between(node, box) < nearest.distance; },
                 [&](const Solid& of_a) {
                     const double radii = of_a.radius + of_b.radius;
                     const NearestPair found =
                         nearest_edges(of_a, of_b, offset, nearest.distance + radii);
                     const Vec2 toward_b = direction(found.on_b - found.on_a);
                     if (found.distance - radii < nearest.distance)
                         nearest = {found.on_a + toward_b * of_a.radius,
                                    found.on_b - toward_b * of_b.radius, found.distance - radii};
                     return Search::go_on;
                 });
    }
    return nearest;
}

std::vector<NearestPair> contacts_within(const SolidSet& a, const SolidSet& b, Vec2 offset,
                                         double reach) {
    std::vector<NearestPair> contacts;
    for (const Solid& of_a : a.solids) {
        for (const Solid& of_b : b.solids) {
            const double radii = of_a.radius + of_b.radius;
            for (const SolidEdge& edge : of_b.edges) {
                const Segment moved{edge.a + offset, edge.b + offset};
                const Box area = grown(box_between(moved.a, moved.b), radii + reach);
                of_a.search([&](const Box& box) { return overlap(box, area); },
                            [&](const SolidEdge& other) {
                                const NearestPair found = nearest_between(other, moved);
                                const Vec2 toward_b = direction(found.on_b - found.on_a);
                                if (found.distance - radii <= reach)
                                    contacts.push_back({found.on_a + toward_b * of_a.radius,
                                                        found.on_b - toward_b * of_b.radius,
                                                        found.distance - radii});
                                return Search::go_on;
                            });
            }
        }
    }
    std::ranges::stable_sort(contacts, {}, &NearestPair::distance);
    return contacts;
}

Vec2 common_point(const SolidSet& a, const SolidSet& b) {
    Vec2 common;
    for (const Solid& of_b : b.solids) {
        const Search search = a.search(
            [&](const Box& box) { return overlap(box, of_b.box); },
            [&](const Solid& of_a) {
                if (relation_of(of_a, of_b) != Relation::overlapping) return Search::go_on;
                const NearestPair found =
                    nearest_edges(of_a, of_b, {}, std::numeric_limits<double>::infinity());
                const double radii = of_a.radius + of_b.radius;
                common = radii > 0 ? found.on_a + (found.on_b - found.on_a) * (of_a.radius / radii)
                                   : found.on_a;
                // Or else a ring of one is wholly inside the other.
                for (const auto& [inner, outer] :
                     {std::pair(&of_a, &of_b), std::pair(&of_b, &of_a)}) {
                    const auto start =
                        std::ranges::find_if(inner->ring_starts, [&, other = outer](Vec2 p) {
                            return locate({*other}, {p}) == Location::inside;
                        });
                    if (found.distance > radii && start != inner->ring_starts.end())
                        common = *start;
                }
                return Search::stop;
            });
        if (search == Search::stop) break;
    }
    return common;
}

}  // namespace hitlab
