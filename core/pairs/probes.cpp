#include "core/pairs/probes.hpp"

#include <algorithm>

#include "core/geometry/distance.hpp"

namespace hitlab {
namespace {

constexpr std::size_t max_probed_edges = 128;

bool is_within(const Solid& solid, const Circle& disc) {
    const Box area = grown({disc.center, disc.center}, disc.radius);
    return locate({solid}, {disc.center}) == Location::inside &&
           solid.search([&](const Box& box) { return overlap(box, area); },
                        [&](const SolidEdge& edge) {
                            return closest_on(edge, disc.center).distance < disc.radius
                                       ? Search::stop
                                       : Search::go_on;
                        }) == Search::go_on;
}

std::optional<Circle> probe_beside(const Solid& solid, Segment edge) {
    for (const double share : {0.5, 0.125, 1.0 / 64, 1.0 / 1024}) {
        const Vec2 step = perpendicular(edge.b - edge.a) * share;
        for (const Vec2 side : {step, -step}) {
            const Circle disc{midpoint(edge.a, edge.b) + side, 0.9 * length(step)};
            if (is_within(solid, disc)) return disc;
        }
    }
    return std::nullopt;
}

std::vector<Circle> probes_in(const SolidSet& set) {
    std::vector<Circle> probes;
    for (const Solid& solid : set.solids) {
        const std::size_t stride = solid.edges.size() / max_probed_edges + 1;
        for (std::size_t i = 0; i < solid.edges.size(); i += stride) {
            if (const auto probe = probe_beside(solid, solid.edges[i])) probes.push_back(*probe);
        }
    }
    std::ranges::stable_sort(probes, std::greater(), &Circle::radius);
    return probes;
}

bool has_probe_in(std::span<const Circle> probes, const SolidSet& other, Vec2 offset,
                  double distance) {
    for (const Circle& probe : probes) {
        if (probe.radius <= distance) return false;
        const Vec2 center = probe.center + offset;
        const auto stop_if_held = [&](const Solid& solid) {
            return locate({solid}, {center}) == Location::inside ? Search::stop : Search::go_on;
        };
        if (other.search([&](const Box& box) { return contains(box, center); }, stop_if_held) ==
            Search::stop)
            return true;
    }
    return false;
}

}  // namespace

Probes::Probes(const SolidSet& a, const SolidSet& b)
    : a_(a), b_(b), in_a_(probes_in(a)), in_b_(probes_in(b)) {}

bool Probes::prove_overlap(Vec2 move, double distance) const {
    return has_probe_in(in_b_, a_, move, distance) || has_probe_in(in_a_, b_, -move, distance);
}

}  // namespace hitlab
