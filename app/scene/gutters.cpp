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

/// Do that many cells of that size leave every frame whole, and are most of them used?
bool parts_frames(const Occupancy& lines, int count, int cell, int margin, int spacing) {
    const int side = static_cast<int>(lines.size());
    if (is_used(lines, 0, margin) || is_used(lines, side - margin, side)) return false;
    int used = 0;
    for (int i = 0; i < count; ++i) {
        const int begin = margin + i * (cell + spacing);
        used += static_cast<int>(is_used(lines, begin, begin + cell));
        if (i == 0) continue;
        const bool is_crossed =
            spacing > 0 ? is_used(lines, begin - spacing, begin)
                        : is_used(lines, begin - 1, begin) && is_used(lines, begin, begin + 1);
        if (is_crossed) return false;
    }
    return 3 * used >= 2 * count && (count == 1 || used > 1);
}

/// The smallest cell that does so, if any does.
std::optional<int> finest_cell(const Occupancy& lines, int margin, int spacing) {
    const int room = static_cast<int>(lines.size()) - 2 * margin + spacing;
    for (int count = room / (least_cell + spacing); count >= 1; --count) {
        if (room % count == 0 &&
            parts_frames(lines, count, room / count - spacing, margin, spacing))
            return room / count - spacing;
    }
    return std::nullopt;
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
    for (const int spacing : {0, 1, 2, 4}) {
        for (const int margin : {0, spacing}) {
            const std::optional<int> width = finest_cell(columns, margin, spacing);
            const std::optional<int> height = finest_cell(rows, margin, spacing);
            if (!width || !height) continue;
            const SheetCells cells{{1.0 * *width, 1.0 * *height}, 1.0 * margin, 1.0 * spacing};
            if (find_cell_fault(sheet.size, cells)) continue;
            const FrameGrid grid = grid_of(sheet.size, cells);
            if (grid.count() > (best ? best->count() : 1)) best = grid;
        }
    }
    return best;
}

}  // namespace hitlab
