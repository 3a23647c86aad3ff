// What every kind of shape provides. Each kind has one header with these functions, all of which
// work in its local space:
//
//   locate(kind, probe, trace)   its classic test, widened by ε
//   nearest(kind, probe)         nearest point (in the turned space) and signed distance
//   owns(kind, nudged_point)     the half-open rule
//   local_bounds(kind)           a box round every point that the test accepts
//   outline_of(kind, frame)      its outline in the world
//   find_fault(kind)             why it cannot be tested
//   degeneracy_of(kind)          how it has collapsed
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "core/geometry/outline.hpp"
#include "core/shapes/border.hpp"
#include "core/shapes/half_open.hpp"
#include "core/shapes/trace.hpp"

namespace hitlab {

enum class Degeneracy : std::uint8_t { none, repeated_vertices, no_area, empty };

inline std::optional<Fault> range_fault(std::span<const Vec2> numbers) {
    const bool fine = std::ranges::all_of(numbers, [](Vec2 pair) { return in_range(pair); });
    return fine ? std::nullopt : std::optional(Fault::out_of_range);
}

/// The nearest point of a shape with straight sides, whose exact test gave `location`.
template <class Edges>
std::optional<Nearest> nearest_on(const Edges& edges, const Probe& probe, Location location) {
    const std::optional<NearestEdge> nearest = nearest_edge(edges, probe);
    if (!nearest) return std::nullopt;
    return signed_by(location, nearest->foot);
}

}  // namespace hitlab
