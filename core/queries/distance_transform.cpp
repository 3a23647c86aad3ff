#include "core/queries/distance_transform.hpp"

#include <algorithm>
#include <cmath>

#include "core/queries/bvh.hpp"

namespace hitlab {
namespace {

Box box_of(const PreparedSegment& segment) {
    return box_between(segment.start, segment.start + segment.along);
}

class DistanceTransform {
public:
    DistanceTransform(std::span<const PreparedSegment> segments, Tile tile)
        : segments_(segments),
          tile_(tile),
          width_(tile.right - tile.left),
          least_(
              static_cast<std::size_t>(width_) * static_cast<std::size_t>(tile.bottom - tile.top),
              std::numeric_limits<double>::infinity()),
          nearest_(least_.size(), none) {}

    std::vector<double> run() && {
        const Box area{{1.0 * tile_.left, 1.0 * tile_.top},
                       {tile_.right - 1.0, tile_.bottom - 1.0}};
        std::vector<std::uint32_t> beyond;
        for (std::uint32_t i = 0; i < segments_.size(); ++i) {
            const Box box = box_of(segments_[i]);
            if (overlap(box, area)) seed_along(i, box);
            if (!contains(area, box.min) || !contains(area, box.max)) beyond.push_back(i);
        }
        if (!beyond.empty()) seed_rim(beyond);
        for (int row = tile_.top; row < tile_.bottom; ++row) pass(row, row - 1);
        for (int row = tile_.bottom - 2; row >= tile_.top; --row) pass(row, row + 1);
        return std::move(least_);
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    [[nodiscard]] std::size_t index_of(int column, int row) const {
        return static_cast<std::size_t>((row - tile_.top) * width_ + column - tile_.left);
    }

    void offer(std::uint32_t segment, int column, int row) {
        const std::size_t sample = index_of(column, row);
        const double squared = squared_distance(segments_[segment], {1.0 * column, 1.0 * row});
        nearest_[sample] = squared < least_[sample] ? segment : nearest_[sample];
        least_[sample] = std::min(least_[sample], squared);
    }

    /// The samples within a spacing of the stick.
    void seed_along(std::uint32_t index, const Box& box) {
        const auto between = [](double low, double high, int first, int end) {
            return std::pair(static_cast<int>(std::clamp<double>(low, first, end)),
                             static_cast<int>(std::clamp<double>(high + 2, first, end)));
        };
        const PreparedSegment& segment = segments_[index];
        const bool tall = std::abs(segment.along.y) > 2;
        const double slope = tall ? segment.along.x / segment.along.y : 0;
        const auto [top, bottom] = between(box.min.y, box.max.y, tile_.top, tile_.bottom);
        for (int row = top; row < bottom; ++row) {
            const double middle = segment.start.x + (row - segment.start.y) * slope;
            const auto [left, right] =
                between(tall ? std::max(middle - std::abs(slope), box.min.x) : box.min.x,
                        tall ? std::min(middle + std::abs(slope), box.max.x) : box.max.x,
                        tile_.left, tile_.right);
            for (int column = left; column < right; ++column) offer(index, column, row);
        }
    }

    /// The way to a stick beyond the tile leads through its rim, so those samples search for
    /// theirs.
    void seed_rim(std::span<const std::uint32_t> beyond) {
        constexpr std::size_t run = 16;
        std::vector<Box> boxes((beyond.size() + run - 1) / run);
        for (std::size_t i = 0; i < beyond.size(); ++i)
            boxes[i / run] = merged(boxes[i / run], box_of(segments_[beyond[i]]));
        const Bvh tree(boxes);
        for (int row = tile_.top; row < tile_.bottom; ++row) {
            const bool whole = row == tile_.top || row + 1 == tile_.bottom;
            for (int column = tile_.left; column < tile_.right;
                 column += whole ? 1 : std::max(width_ - 1, 1)) {
                const Vec2 p{1.0 * column, 1.0 * row};
                tree.search_outward(
                    [&](const Box& box) { return dot(offset_from(box, p), offset_from(box, p)); },
                    [&](std::size_t item) {
                        for (std::size_t i = item * run;
                             i < std::min(item * run + run, beyond.size()); ++i)
                            offer(beyond[i], column, row);
                        return least_[index_of(column, row)];
                    },
                    least_[index_of(column, row)]);
            }
        }
    }

    /// Takes from the row that is done, and then along this one both ways.
    void pass(int row, int done) {
        const auto borrow = [&](int column, int from_column, int from_row) {
            const std::uint32_t segment = nearest_[index_of(from_column, from_row)];
            if (segment != none && segment != nearest_[index_of(column, row)])
                offer(segment, column, row);
        };
        if (done >= tile_.top) {
            for (int column = tile_.left; column < tile_.right; ++column)
                borrow(column, column, done);
        }
        for (int column = tile_.left + 1; column < tile_.right; ++column)
            borrow(column, column - 1, row);
        for (int column = tile_.right - 2; column >= tile_.left; --column)
            borrow(column, column + 1, row);
    }

    std::span<const PreparedSegment> segments_;
    Tile tile_;
    int width_;
    std::vector<double> least_;
    std::vector<std::uint32_t> nearest_;
};

}  // namespace

std::vector<double> distance_transform(std::span<const PreparedSegment> segments, Tile tile) {
    return DistanceTransform(segments, tile).run();
}

}  // namespace hitlab
