#include "core/queries/field.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

#include "core/geometry/edges.hpp"
#include "core/queries/distance_transform.hpp"

namespace hitlab {
namespace {

/// A circle or a capsule, whose signed distance needs no scan line to give its sign.
struct Disc {
    PreparedSegment spine;
    double radius;
};

/// A search compares pieces by a key, which is the squared distance unless they are discs.
template <class Piece>
struct Metric {
    static double key(const PreparedSegment& segment, Vec2 p) {
        return squared_distance(segment, p);
    }
    static double key(const Ellipse& ellipse, Vec2 p) {
        return key_of(closest_on(ellipse, p).distance);
    }
    static double key_of(double distance) { return distance * distance; }
    static double distance_of(double key) { return std::sqrt(key); }
};

template <>
struct Metric<Disc> {
    static double key(const Disc& disc, Vec2 p) {
        return std::sqrt(squared_distance(disc.spine, p)) - disc.radius;
    }
    static double key_of(double distance) { return distance; }
    static double distance_of(double key) { return std::max<double>(key, -field_limit); }
};

/// The samples that one search is for: those that carry its mark.
struct Target {
    Field& field;
    const std::vector<std::uint32_t>& marks;
    std::optional<std::uint32_t> mark;  ///< With none, they all are.
    float sign = 1;
};

/// Lowers each target sample to its signed distance from the nearest piece.
template <class Piece>
class TileSearch {
public:
    TileSearch(std::span<const Piece> pieces, const Target& target) : target_(target) {
        for (const Piece& piece : pieces) candidates_.push_back({&piece, 0});
    }

    void run(Tile tile) {
        if (!candidates_.empty()) search(tile, 0);
    }

private:
    static constexpr int leaf_side = 4;
    static constexpr std::size_t leaf_samples = std::size_t{leaf_side} * leaf_side;

    struct Candidate {
        const Piece* piece;
        double key;
    };

    /// The candidates form a stack; this tile's are those from `first` on.
    void search(Tile tile, std::size_t first) {
        const int width = tile.right - tile.left;
        const int height = tile.bottom - tile.top;
        if (width <= leaf_side && height <= leaf_side) return measure(tile, first);

        const std::size_t end = candidates_.size();
        keep_possible(tile, first);
        const int x = width > leaf_side ? tile.left + half_of(width) : tile.right;
        const int y = height > leaf_side ? tile.top + half_of(height) : tile.bottom;
        for (const Tile quarter :
             {Tile{tile.left, tile.top, x, y}, Tile{x, tile.top, tile.right, y},
              Tile{tile.left, y, x, tile.bottom}, Tile{x, y, tile.right, tile.bottom}}) {
            if (quarter.left < quarter.right && quarter.top < quarter.bottom) search(quarter, end);
        }
        candidates_.resize(end);
    }

    /// Rounded to whole leaves.
    static int half_of(int size) { return (size + leaf_side - 1) / leaf_side / 2 * leaf_side; }

    /// Pushes the candidates that may be the nearest somewhere in the tile.
    void keep_possible(Tile tile, std::size_t first) {
        const Vec2 diagonal{tile.right - tile.left - 1.0, tile.bottom - tile.top - 1.0};
        const Vec2 middle = Vec2{1.0 * tile.left, 1.0 * tile.top} + diagonal / 2;
        const std::size_t end = candidates_.size();
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t i = first; i < end; ++i) {
            candidates_[i].key = Metric<Piece>::key(*candidates_[i].piece, middle);
            least = std::min(least, candidates_[i].key);
        }
        // Half a diagonal away, the nearest piece may be that much farther and another that much
        // nearer.
        const double reach = Metric<Piece>::distance_of(least) + std::sqrt(dot(diagonal, diagonal));
        const double limit = std::max(least, Metric<Piece>::key_of(reach));
        for (std::size_t i = first; i < end; ++i) {
            const Candidate candidate = candidates_[i];
            if (candidate.key <= limit) candidates_.push_back(candidate);
        }
    }

    template <class Visit>
    void for_each_target(Tile leaf, Visit visit) const {
        for (int row = leaf.top; row < leaf.bottom; ++row) {
            for (int column = leaf.left; column < leaf.right; ++column) {
                const std::size_t sample = sample_index(target_.field.grid, column, row);
                const int slot = (row - leaf.top) * leaf_side + column - leaf.left;
                if (!target_.mark || target_.marks[sample] == *target_.mark) {
                    visit(sample, static_cast<std::size_t>(slot));
                }
            }
        }
    }

    void measure(Tile leaf, std::size_t first) {
        bool wanted = false;
        for_each_target(leaf, [&](std::size_t, std::size_t) { wanted = true; });
        if (!wanted) return;

        std::array<double, leaf_samples> xs{};
        std::array<double, leaf_samples> ys{};
        std::array<double, leaf_samples> least{};
        for (std::size_t slot = 0; slot < leaf_samples; ++slot) {
            const int row = static_cast<int>(slot) / leaf_side;
            xs[slot] = leaf.left + static_cast<int>(slot) % leaf_side;
            ys[slot] = leaf.top + row;
            least[slot] = Metric<Piece>::key_of(field_limit);
        }
        const std::size_t end = candidates_.size();
        if (end - first > 4) keep_possible(leaf, first);
        for (std::size_t i = candidates_.size() > end ? end : first; i < candidates_.size(); ++i) {
            const Piece piece = *candidates_[i].piece;
            for (std::size_t slot = 0; slot < leaf_samples; ++slot) {
                least[slot] =
                    std::min(least[slot], Metric<Piece>::key(piece, {xs[slot], ys[slot]}));
            }
        }
        candidates_.resize(end);
        for_each_target(leaf, [&](std::size_t sample, std::size_t slot) {
            float& distance = target_.field.distances[sample];
            distance =
                std::min(distance, target_.sign *
                                       static_cast<float>(Metric<Piece>::distance_of(least[slot])));
        });
    }

    Target target_;
    std::vector<Candidate> candidates_;
};

/// The outlines of regions, in grid space.
struct Pieces {
    std::vector<PreparedSegment> segments{};
    std::vector<Ellipse> ellipses{};
    std::vector<Disc> discs{};
};

void transform_into(const Target& target, std::span<const PreparedSegment> segments, Tile tile) {
    // With a margin, so that the outline round the samples is within the tile too.
    const SampleGrid& grid = target.field.grid;
    tile = {std::max(tile.left - 2, 0), std::max(tile.top - 2, 0),
            std::min(tile.right + 2, grid.columns), std::min(tile.bottom + 2, grid.rows)};
    if (tile.left == tile.right || tile.top == tile.bottom) return;
    const std::vector<double> squares = distance_transform(segments, tile);
    auto square = squares.begin();
    for (int row = tile.top; row < tile.bottom; ++row) {
        for (int column = tile.left; column < tile.right; ++column, ++square) {
            const std::size_t sample = sample_index(grid, column, row);
            if (target.marks[sample] != target.mark) continue;
            const auto found =
                static_cast<float>(std::min<double>(std::sqrt(*square), field_limit));
            target.field.distances[sample] =
                std::min(target.field.distances[sample], target.sign * found);
        }
    }
}

/// The regions that can be the nearest to some sample: a sprinkling of vertices shows how far away
/// the nearest outline can be at most.
std::vector<const Region*> in_reach(std::span<const Region* const> regions,
                                    const SampleGrid& grid) {
    const Box view = box_between(grid.origin, sample_position(grid, grid.columns, grid.rows));
    const Vec2 middle = center_of(view);
    double least = std::numeric_limits<double>::infinity();
    for (const Region* region : regions) {
        const auto* area = std::get_if<Area>(region);
        if (area == nullptr || area->rings.empty()) continue;
        const Ring& ring = area->rings.front();
        for (std::size_t i = 0; i < ring.size(); i += 128)
            least = std::min(least, dot(ring[i] - middle, ring[i] - middle));
    }
    const double reach = (std::sqrt(least) + length(size_of(view))) * 1.01;
    std::vector<const Region*> kept;
    for (const Region* region : regions) {
        if (distance_to(box_of(*region), middle) <= reach) kept.push_back(region);
    }
    return kept;
}

void search(std::span<const PreparedSegment> segments, std::span<const Ellipse> ellipses, Tile tile,
            const Target& target) {
    segments.size() > max_searched_edges ? transform_into(target, segments, tile)
                                         : TileSearch<PreparedSegment>(segments, target).run(tile);
    TileSearch<Ellipse>(ellipses, target).run(tile);
}

/// Marks the spans' samples, and returns the tile round them.
Tile mark_spans(std::span<const Span> spans, const SampleGrid& grid, std::uint32_t mark,
                std::vector<std::uint32_t>& marks) {
    Tile tile{grid.columns, spans.front().row, 0, spans.back().row + 1};
    for (const Span span : spans) {
        std::fill_n(&marks[sample_index(grid, span.begin, span.row)], span.end - span.begin, mark);
        tile.left = std::min(tile.left, span.begin);
        tile.right = std::max(tile.right, span.end);
    }
    return tile;
}

}  // namespace

Field sample_field(std::span<const Region* const> regions, const SampleGrid& grid) {
    const std::size_t samples = sample_index(grid, 0, grid.rows);
    Field field{grid, std::vector<float>(samples, field_limit)};
    std::vector<std::uint32_t> marks(samples, 0);  // The last region found to cover each sample.
    std::uint32_t mark = 0;
    Pieces all;

    // Inside a region only its own outline counts, and where regions overlap the deepest wins.
    for (const Region* region : in_reach(regions, grid)) {
        if (const auto* round = std::get_if<Ellipse>(region);
            round != nullptr && round->radii.x == round->radii.y) {
            const auto [center, radii, turn, stretch] = to_grid(grid, *round);
            all.discs.push_back({PreparedSegment({center, center + stretch}), radii.x});
            continue;
        }
        const std::vector<Ring> rings = flatten(*region, grid, field_tolerance / 2);
        const std::size_t first_segment = all.segments.size();
        const std::size_t first_ellipse = all.ellipses.size();
        if (const auto* ellipse = std::get_if<Ellipse>(region)) {
            all.ellipses.push_back(to_grid(grid, *ellipse));
        } else {
            for (const Edge edge : edges_of(rings)) all.segments.emplace_back(edge);
        }
        const std::vector<Span> spans = inside_spans(rings, fill_of(*region), grid);
        if (spans.empty()) continue;
        const Tile tile = mark_spans(spans, grid, ++mark, marks);
        search(std::span(all.segments).subspan(first_segment),
               std::span(all.ellipses).subspan(first_ellipse), tile, {field, marks, mark, -1});
    }

    // Outside them all, the nearest outline counts.
    search(all.segments, all.ellipses, {0, 0, grid.columns, grid.rows}, {field, marks, 0, 1});
    TileSearch<Disc>(all.discs, {field, marks, std::nullopt}).run({0, 0, grid.columns, grid.rows});
    return field;
}

}  // namespace hitlab
