// What is the signed distance at every sample of a grid?
//
// Asking every edge at every sample is far too slow. But distance changes by at most one unit for
// each unit moved, so an edge that is much farther than the nearest one from the middle of a tile
// cannot be the nearest anywhere in it. Halve the tile again and again, dropping such edges, and
// each sample is left with a few. A map has too many edges even for that, and gets a distance
// transform (distance_transform.hpp).
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/queries/scan.hpp"

namespace hitlab {

struct Field {
    SampleGrid grid{};
    /// In reading order, and in spacings rather than world units, so that floats do at any zoom.
    /// Each is within `field_tolerance` of the least signed distance to the regions, or is
    /// `field_limit` in size where that is smaller. Past `max_searched_edges`, it is within
    /// `transform_tolerance`.
    std::vector<float> distances{};
};

inline constexpr double field_tolerance = 0.25;
inline constexpr std::size_t max_searched_edges = 400;
inline constexpr double transform_tolerance = 0.6;
inline constexpr float field_limit = 1e30F;

inline std::size_t sample_index(const SampleGrid& grid, int column, int row) {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(grid.columns) +
           static_cast<std::size_t>(column);
}

Field sample_field(std::span<const Region* const> regions, const SampleGrid& grid);

}  // namespace hitlab
