#include "app/scene/gutters.hpp"

#include <algorithm>

#include "app/scene/sheet.hpp"
#include "core/masks/solid_rule.hpp"

namespace hitlab {
namespace {

constexpr int least_cell = 4;
constexpr std::size_t max_examined_pixels = 16 << 20;

/// Along one axis, whether each line of pixels has a solid one.
using Occupancy = std::vector<bool>;

bool is_used(const Occupancy& lines, int begin, int end) {
    return std::find(lines.begin() + begin, lines.begin() + end, true) != lines.begin() + end;
}

/// A way to cut one axis.
struct AxisCut {
    int cell = 0;
    int used = 0;        ///< How many of its cells hold something.
    int unevenness = 0;  ///< How far apart their figures' middles are, each within its own cell.
};

/// Nothing unless that many cells of that size leave every frame whole, and most of them are used.
std::optional<AxisCut> axis_cut(const Occupancy& lines, int count, int cell, int margin,
                                int spacing) {
    const int side = static_cast<int>(lines.size());
    if (is_used(lines, 0, margin) || is_used(lines, side - margin, side)) return std::nullopt;
    std::vector<int> middles;
    for (int i = 0; i < count; ++i) {
        const int begin = margin + i * (cell + spacing);
        const bool is_crossed = i > 0 && (spacing > 0 ? is_used(lines, begin - spacing, begin)
                                                      : is_used(lines, begin - 1, begin) &&
                                                            is_used(lines, begin, begin + 1));
        if (is_crossed) return std::nullopt;
        int first = begin;
        int end = begin + cell;
        while (first < end && !is_used(lines, first, first + 1)) ++first;
        while (first < end && !is_used(lines, end - 1, end)) --end;
        if (first < end) middles.push_back((first + end) / 2 - begin);
    }
    const auto used = static_cast<int>(middles.size());
    if (3 * used < 2 * count || (count > 1 && used < 2)) return std::nullopt;
    return AxisCut{cell, used, std::ranges::max(middles) - std::ranges::min(middles)};
}

/// The cut that parts the most frames, and of those the one in which they stand most alike.
std::optional<AxisCut> best_cut(const Occupancy& lines, int margin, int spacing) {
    const int room = static_cast<int>(lines.size()) - 2 * margin + spacing;
    std::optional<AxisCut> best;
    for (int count = 1; count <= room / (least_cell + spacing); ++count) {
        if (room % count != 0) continue;
        const std::optional<AxisCut> cut =
            axis_cut(lines, count, room / count - spacing, margin, spacing);
        if (cut && (!best || std::pair(cut->used, -cut->unevenness) >
                                 std::pair(best->used, -best->unevenness)))
            best = cut;
    }
    return best;
}

}  // namespace

std::optional<FrameGrid> suggested_grid(const Image& sheet, const SolidRule& rule) {
    if (sheet.pixels.size() > max_examined_pixels) return std::nullopt;
    Occupancy columns(static_cast<std::size_t>(sheet.size.width));
    Occupancy rows(static_cast<std::size_t>(sheet.size.height));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < columns.size(); ++x) {
            if (is_solid(sheet.pixels[y * columns.size() + x], rule)) columns[x] = rows[y] = true;
        }
    }
    std::optional<FrameGrid> best;
    std::pair<int, int> best_score{1, 0};
    for (const int spacing : {0, 1, 2, 4}) {
        for (const int margin : {0, spacing}) {
            const std::optional<AxisCut> across = best_cut(columns, margin, spacing);
            const std::optional<AxisCut> down = best_cut(rows, margin, spacing);
            if (!across || !down) continue;
            const SheetCells cells{
                {1.0 * across->cell, 1.0 * down->cell}, 1.0 * margin, 1.0 * spacing};
            // Spacing is the rarer guess, so it has to fit clearly better.
            const std::pair score(across->used * down->used,
                                  -across->unevenness - down->unevenness - 4 * spacing);
            if (find_cell_fault(sheet.size, cells) || score <= best_score) continue;
            best = grid_of(sheet.size, cells);
            best_score = score;
        }
    }
    return best;
}

}  // namespace hitlab
