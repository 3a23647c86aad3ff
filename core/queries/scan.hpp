// Which samples of a grid does a region cover?
//
// The ray test, once for a whole row: find where the edges cross the row, sort the crossings, and
// every sample between two of them has the same count. This is for pictures, so it works in plain
// doubles on an outline simplified to a fraction of the grid's spacing.
#pragma once

#include <span>
#include <vector>

#include "core/geometry/outline.hpp"
#include "core/geometry/y_axis.hpp"

namespace hitlab {

/// Evenly spaced samples in reading order: rows run down the picture from `origin`.
struct SampleGrid {
    Vec2 origin{};
    double spacing = 1;  ///< World units.
    int columns = 0;
    int rows = 0;
    YAxis y_axis = YAxis::up;
    bool operator==(const SampleGrid&) const = default;
};

/// In grid space the sample at a column and row is at (column, row).
inline Vec2 to_grid(const SampleGrid& grid, Vec2 p) {
    return Vec2{p.x - grid.origin.x, (p.y - grid.origin.y) * downward(grid.y_axis)} / grid.spacing;
}

inline Vec2 sample_position(const SampleGrid& grid, int column, int row) {
    return {grid.origin.x + column * grid.spacing,
            grid.origin.y + row * grid.spacing * downward(grid.y_axis)};
}

Ellipse to_grid(const SampleGrid& grid, const Ellipse& ellipse);

/// A region's rings in grid space, within `tolerance` spacings of the truth. An ellipse is that
/// close only in and near the grid, so it costs the same at any zoom.
std::vector<Ring> flatten(const Region& region, const SampleGrid& grid, double tolerance);

FillRule fill_of(const Region& region);

/// The samples from column `begin` up to, but not including, `end`.
struct Span {
    int row = 0;
    int begin = 0;
    int end = 0;
};

/// In reading order. The rings are in grid space.
std::vector<Span> inside_spans(const std::vector<Ring>& rings, FillRule fill,
                               const SampleGrid& grid);

}  // namespace hitlab
