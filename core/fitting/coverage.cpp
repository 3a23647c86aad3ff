#include "core/fitting/coverage.hpp"

#include <algorithm>

#include "core/masks/words.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {
namespace {

/// How far, in spacings, the flattened outline may be from the true one.
constexpr double flatness = 0.005;

void fill(Mask& mask, Span span) {
    for (int x = span.begin; x < span.end; x = (x / word_bits + 1) * word_bits) {
        const int count = std::min(span.end - x, word_bits);
        MaskWords::edit(mask, x / word_bits, span.row) |=
            ~Word{0} << (word_bits - count) >> (x % word_bits);
    }
}

/// The samples from `low` to `high`, as a half-open range within `count`.
std::pair<int, int> samples_between(double low, double high, int count) {
    return {static_cast<int>(std::clamp<double>(std::ceil(low), 0, count)),
            static_cast<int>(std::clamp<double>(std::floor(high) + 1, 0, count))};
}

/// Marks every sample within `reach` of the edge on both axes.
void mark_near(Mask& mask, Segment edge, double reach) {
    const Box box = box_between(edge.a, edge.b);
    const Vec2 along = edge.b - edge.a;
    const auto x_at = [&](double y) {
        return edge.a.x + along.x * std::clamp((y - edge.a.y) / along.y, 0.0, 1.0);
    };
    const auto [top, bottom] = samples_between(box.min.y - reach, box.max.y + reach, mask.height());
    for (int row = top; row < bottom; ++row) {
        const double from = along.y == 0 ? edge.a.x : x_at(row - reach);
        const double to = along.y == 0 ? edge.b.x : x_at(row + reach);
        const auto [begin, end] =
            samples_between(std::min(from, to) - reach, std::max(from, to) + reach, mask.width());
        fill(mask, {row, begin, end});
    }
}

template <class Visit>
void for_each_place(const Mask& mask, Visit visit) {
    for (int column = 0; column < word_columns(mask.width()); ++column) {
        for (int row = 0; row < mask.height(); ++row) visit(column, row);
    }
}

}  // namespace

void cover(Mask& mask, const Shape& shape, const SampleGrid& grid) {
    Mask scanned(mask.width(), mask.height());
    Mask doubtful = scanned;
    const double size = magnitude(bounds(shape)) + magnitude(shape.transform.translate);
    const double reach = 2 * flatness + 1e-13 * (size + magnitude(grid.origin)) / grid.spacing;
    for (const Region& region : outline_of(shape)) {
        const std::vector<Ring> rings = flatten(region, grid, flatness);
        for (const Span span : inside_spans(rings, fill_of(region), grid)) fill(scanned, span);
        for (const Edge edge : edges_of(rings)) mark_near(doubtful, edge, reach);
    }
    for_each_place(mask, [&](int column, int row) {
        const Word doubts = word_at(doubtful, column, row);
        Word& word = MaskWords::edit(mask, column, row);
        word |= word_at(scanned, column, row) & ~doubts;
        for (int x = 0; doubts != 0 && x < word_bits; ++x) {
            if ((doubts & pixel_bit(x)) != 0 &&
                owns(shape, sample_position(grid, column * word_bits + x, row)))
                word |= pixel_bit(x);
        }
    });
}

Mask without(Mask a, const Mask& b, Pixel offset) {
    const Mask common = common_pixels(a, b, offset);
    for_each_place(a, [&](int column, int row) {
        MaskWords::edit(a, column, row) &= ~word_at(common, column, row);
    });
    return a;
}

void unite(Mask& a, const Mask& b) {
    for_each_place(a, [&](int column, int row) {
        MaskWords::edit(a, column, row) |= word_at(b, column, row);
    });
}

}  // namespace hitlab
