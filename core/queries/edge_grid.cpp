#include "core/queries/edge_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/shapes/half_open.hpp"

namespace hitlab {

Chains::Chains(const Part& part) {
    std::size_t count = 0;
    for (const Ring& ring : part.rings) count += ring.size() + 1;
    vertices.reserve(count);
    for (const Ring& ring : part.rings) {
        if (ring.empty()) continue;
        const auto first = static_cast<std::uint32_t>(vertices.size());
        vertices.insert(vertices.end(), ring.begin(), ring.end());
        rings.push_back({first, static_cast<std::uint32_t>(vertices.size())});
        vertices.push_back(ring.front());
    }
    box = box_around(vertices);
}

/// What following every edge across the grid has found.
struct EdgeGrid::Survey {
    struct Visit {
        std::uint32_t cell;
        std::uint32_t edge;
        int winding;  ///< What the edge adds for all the cells below this one.
    };
    std::vector<Visit> visits;
};

EdgeGrid::EdgeGrid(const Chains& chains, FillRule fill) {
    choose_size(chains);
    Survey survey;
    survey.visits.reserve(2 * chains.vertices.size() + 1024);
    for (const Chains::Run ring : chains.rings) {
        for (std::uint32_t edge = ring.first; edge < ring.end; ++edge) {
            const auto [a, b] = chains.edge(edge);
            follow(edge, to_cells(a), to_cells(b), survey);
        }
    }
    list_edges(survey);
    settle_cells(chains, fill);
}

/// Many cells for each edge, but fewer where edges are long, so that the lists stay in proportion
/// to the polygon. Cells are narrow across the way that most edges run.
void EdgeGrid::choose_size(const Chains& chains) {
    const double longer = magnitude(size_of(chains.box));
    const double least = longer > 0 ? longer * 1e-9 : 1;
    const Vec2 extent{std::max(size_of(chains.box).x, least),
                      std::max(size_of(chains.box).y, least)};
    Vec2 travel = extent;
    for (const Chains::Run ring : chains.rings) {
        for (std::uint32_t edge = ring.first; edge < ring.end; ++edge)
            travel = travel + absolute(chains.edge(edge).b - chains.edge(edge).a);
    }
    const Vec2 laps = travel / extent;  // How many times the outline crosses its box.

    const auto edges = static_cast<double>(chains.vertices.size());
    const double cells = std::min({200 * edges, 8 * edges + 200'000, 2e8});
    const double wall_crossings = std::min(2 * std::sqrt(cells * laps.x * laps.y), 9 * edges);
    const auto count = [&](double laps_across) {
        return static_cast<int>(std::clamp(wall_crossings / 2 / laps_across, 1.0, cells));
    };
    columns_ = count(laps.x);
    rows_ = count(laps.y);
    size_ = {1.0 * columns_, 1.0 * rows_};
    origin_ = chains.box.min;
    per_unit_ = (size_ - Vec2{4 * slack, 4 * slack}) / extent;
}

/// Notes the cells that an edge touches, a column at a time. Its ends are given in cells.
void EdgeGrid::follow(std::uint32_t edge, Vec2 from, Vec2 to, Survey& survey) const {
    const int winding =
        from.x < to.x ? -1 : 1;  // An outline that runs left above P winds round it.
    if (to.x < from.x) std::swap(from, to);
    const int first = static_cast<int>(from.x - slack);
    const int last = static_cast<int>(to.x + slack);
    const auto height_at = [&](double x) {
        return from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x));
    };
    for (int column = first; column <= last; ++column) {
        const double left = column - slack;
        const double right = column + 1 + slack;
        const double enters = left > from.x && left < to.x ? height_at(left) : from.y;
        const double leaves = right > from.x && right < to.x ? height_at(right) : to.y;
        const int bottom = static_cast<int>(std::min(enters, leaves) - slack);
        const int top = static_cast<int>(std::max(enters, leaves) + slack);
        const bool crosses_wall = from.x < column + 1 && to.x >= column + 1;
        for (int row = bottom; row <= top; ++row)
            survey.visits.push_back(
                {index_of({column, row}), edge, crosses_wall && row == bottom ? winding : 0});
    }
}

/// Leaves in each heading what its own edges add to the cells below it.
void EdgeGrid::list_edges(Survey& survey) {
    blocks_.resize(index_of({columns_, 0}) / block_size + 1);
    for (const Survey::Visit& visit : survey.visits)
        blocks_[visit.cell / block_size].touched |= 1U << visit.cell % block_size;
    std::uint32_t touched = 0;
    for (Block& block : blocks_) {
        block.touched_before = touched;
        touched += count_bits(block.touched);
    }

    // Each heading starts at the end of its list, and walks back as the list is filled.
    headings_.resize(touched + 1);
    for (Survey::Visit& visit : survey.visits) {
        visit.cell = heading_of(visit.cell);
        ++headings_[visit.cell].first;
        headings_[visit.cell].winding += visit.winding;
    }
    std::uint32_t end = 0;
    for (Heading& heading : headings_) heading.first = end += heading.first;
    edges_.resize(end);
    for (const Survey::Visit& visit : survey.visits)
        edges_[--headings_[visit.cell].first] = visit.edge;
}

/// Goes up each column in turn. Closed rings cross its wall as often one way as the other, so what
/// lies above a cell is the opposite of what lies below, and every column starts again from zero.
void EdgeGrid::settle_cells(const Chains& chains, FillRule fill) {
    const auto is_short = [&](std::uint32_t edge) {
        return magnitude((chains.edge(edge).b - chains.edge(edge).a) * per_unit_) < 0.25;
    };
    Heading* heading = headings_.data();
    std::uint32_t settled = 0;
    int winding = 0;
    for (std::uint32_t block = 0; block < blocks_.size(); ++block) {
        for (std::uint32_t bits = blocks_[block].touched; bits != 0; bits &= bits - 1, ++heading) {
            const std::uint32_t cell =
                block * block_size + static_cast<std::uint32_t>(std::countr_zero(bits));
            if (is_filled(fill, winding)) mark(settled, cell);
            settled = cell + 1;
            heading->winding = winding -= heading->winding;

            // Crowded means long because of short edges. Long ones would fill a tree as well.
            constexpr std::size_t longest_list = 64;
            const std::span list(&edges_[heading->first], heading[1].first - heading->first);
            if (list.size() > longest_list &&
                2 * std::ranges::count_if(list, is_short) > std::ssize(list))
                mark(cell, cell + 1);
        }
    }
}

void EdgeGrid::mark(std::uint32_t first, std::uint32_t end) {
    while (first < end) {
        const std::uint32_t bit = first % block_size;
        const std::uint32_t count = std::min(block_size - bit, end - first);
        blocks_[first / block_size].marked |= ~0U >> (block_size - count) << bit;
        first += count;
    }
}

Box EdgeGrid::box_of(Cell cell) const {
    const Vec2 corner{cell.column - 2 * slack, cell.row - 2 * slack};
    return {origin_ + corner / per_unit_, origin_ + (corner + Vec2{1, 1}) / per_unit_};
}

}  // namespace hitlab
