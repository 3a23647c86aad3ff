#include "core/queries/scan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/shapes/half_open.hpp"

namespace hitlab {
namespace {

/// Drops each vertex that is within the tolerance of the last one kept.
Ring simplified(const Ring& ring, const SampleGrid& grid, double tolerance) {
    Ring kept;
    const double least = tolerance * grid.spacing * tolerance * grid.spacing;
    Vec2 last;
    for (const Vec2 vertex : ring) {
        if (!kept.empty() && dot(vertex - last, vertex - last) <= least) continue;
        kept.push_back(to_grid(grid, vertex));
        last = vertex;
    }
    return kept;
}

/// Adds the half of an ellipse about `center` that faces `middle`, which is on the unit circle.
/// Each arc is halved until it is flat enough or out of sight.
void add_half(Ring& ring, const Ellipse& ellipse, Vec2 center, Vec2 middle, const Box& sight,
              double tolerance) {
    const auto place = [&](Vec2 unit) {
        return center + rotated(unit * ellipse.radii, ellipse.turn);
    };
    Vec2 from = -perpendicular(middle);
    if (ellipse.stretch != Vec2{}) ring.push_back(place(from));
    std::vector<Vec2> stops{perpendicular(middle), middle};  // The next one is at the back.
    while (!stops.empty()) {
        const Vec2 to = stops.back();
        const double bulge = magnitude(ellipse.radii) * dot(to - from, to - from) / 7;
        constexpr std::size_t deepest = 48;  // Beyond this, doubles cannot tell the halves apart.
        if (bulge > tolerance && stops.size() < deepest &&
            overlap(grown(box_between(place(from), place(to)), bulge), sight)) {
            stops.push_back(direction(from + to));
        } else {
            ring.push_back(place(to));
            from = to;
            stops.pop_back();
        }
    }
}

Ring flattened(const Ellipse& ellipse, const Box& sight, double tolerance) {
    Ring ring;
    add_half(ring, ellipse, ellipse.center + ellipse.stretch, unit_heading(ellipse), sight,
             tolerance);
    add_half(ring, ellipse, ellipse.center, -unit_heading(ellipse), sight, tolerance);
    return ring;
}

/// The first sample at or after a position, kept within 0 and `count`.
int first_sample(double position, int count) {
    return static_cast<int>(std::ceil(std::clamp(position, 0.0, static_cast<double>(count))));
}

struct RowCrossing {
    int row = 0;
    int column = 0;
    int winding = 0;
};

}  // namespace

Ellipse to_grid(const SampleGrid& grid, const Ellipse& ellipse) {
    return {to_grid(grid, ellipse.center), ellipse.radii / grid.spacing,
            grid.y_axis == YAxis::up ? inverse(ellipse.turn) : ellipse.turn,
            ellipse.stretch * Vec2{1, downward(grid.y_axis)} / grid.spacing};
}

std::vector<Ring> flatten(const Region& region, const SampleGrid& grid, double tolerance) {
    if (const auto* ellipse = std::get_if<Ellipse>(&region)) {
        constexpr double margin = 16;  // Room for a thick line drawn along the result.
        const Box sight{{-margin, -margin}, {grid.columns + margin, grid.rows + margin}};
        return {flattened(to_grid(grid, *ellipse), sight, tolerance / 4)};
    }
    std::vector<Ring> rings;
    for (const Ring& ring : std::get<Area>(region).rings) {
        rings.push_back(simplified(ring, grid, tolerance));
    }
    return rings;
}

FillRule fill_of(const Region& region) {
    const auto* area = std::get_if<Area>(&region);
    return area != nullptr ? area->fill : FillRule::even_odd;
}

std::vector<Span> inside_spans(const std::vector<Ring>& rings, FillRule fill,
                               const SampleGrid& grid) {
    std::vector<RowCrossing> crossings;
    for (const Edge edge : edges_of(rings)) {
        // Measure from the end nearer the grid: the other may be too far away to be precise.
        const Vec2 anchor = magnitude(edge.a) < magnitude(edge.b) ? edge.a : edge.b;
        const Vec2 along = edge.b - edge.a;
        const int end = first_sample(std::max(edge.a.y, edge.b.y), grid.rows);
        for (int row = first_sample(std::min(edge.a.y, edge.b.y), grid.rows); row < end; ++row) {
            const double x = anchor.x + along.x * ((row - anchor.y) / along.y);
            crossings.push_back({row, first_sample(x, grid.columns), along.y > 0 ? 1 : -1});
        }
    }
    std::ranges::sort(crossings, {}, [](RowCrossing c) { return std::pair(c.row, c.column); });

    // Rings are closed, so the winding number is back at zero by the end of every row.
    std::vector<Span> spans;
    int winding = 0;
    int column = 0;
    for (const RowCrossing crossing : crossings) {
        if (is_filled(fill, winding) && column < crossing.column) {
            spans.push_back({crossing.row, column, crossing.column});
        }
        winding += crossing.winding;
        column = crossing.column;
    }
    return spans;
}

}  // namespace hitlab
