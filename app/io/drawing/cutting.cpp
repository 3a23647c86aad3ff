#include "app/io/drawing/cutting.hpp"

#include <boost/polygon/polygon.hpp>
#include <numbers>

#include "app/base/numbers.hpp"
#include "core/geometry/edges.hpp"
#include "core/geometry/outline.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace bp = boost::polygon;
using GridSet = bp::polygon_set_data<int>;
using GridRing = std::vector<bp::point_data<int>>;

/// Its step is a power of ten, so that a coordinate such as 12.5 stays exactly that.
class CutGrid {
public:
    explicit CutGrid(const Box& near)
        : side_(std::max(magnitude(size_of(near)), 1e-290)),
          window_(grown(near, side_ / 8)),
          step_(std::pow(10.0, std::ceil(std::log10(side_ / 4e8)))),
          origin_(tidy(center_of(near), side_ / 10)) {}

    [[nodiscard]] const Box& window() const { return window_; }

    [[nodiscard]] GridRing on_grid(const Ring& ring) const {
        GridRing points;
        for (const Vec2 p : ring) {
            const Vec2 steps = (clamped(p, window_) - origin_) / step_;
            points.emplace_back(static_cast<int>(std::round(steps.x)),
                                static_cast<int>(std::round(steps.y)));
        }
        return points;
    }

    template <class Points>
    [[nodiscard]] Ring off_grid(const Points& points) const {
        Ring ring;
        for (const auto& point : points)
            ring.push_back(
                tidy(origin_ + Vec2{1.0 * point.x(), 1.0 * point.y()} * step_, 1.5 * step_));
        return ring;
    }

private:
    double side_;
    Box window_;
    double step_;
    Vec2 origin_;
};

namespace {

/// This is Sutherland and Hodgman's algorithm. Inside the box, no winding number changes.
Ring ring_within(Ring ring, const Box& box) {
    for (const auto& [normal, limit] : {std::pair(Vec2{1, 0}, box.max.x),
                                        {{0, 1}, box.max.y},
                                        {{-1, 0}, -box.min.x},
                                        {{0, -1}, -box.min.y}}) {
        Ring kept;
        for (const Edge edge : edges_of(ring)) {
            const double from = dot(normal, edge.a) - limit;
            const double to = dot(normal, edge.b) - limit;
            if (from <= 0) kept.push_back(edge.a);
            if ((from <= 0) != (to <= 0))
                kept.push_back(edge.a + (edge.b - edge.a) * (from / (from - to)));
        }
        ring = std::move(kept);
    }
    return ring;
}

/// Boost.Polygon keeps the points whose winding number is positive. So to get those where it is at
/// least `least`, the window is taken away that many times, less one.
GridSet wound_at_least(const std::vector<GridRing>& rings, bool is_reversed, int least,
                       const GridRing& window) {
    GridSet set;
    for (const GridRing& ring : rings)
        set.insert_vertex_sequence(ring.begin(), ring.end(), bp::COUNTERCLOCKWISE, is_reversed);
    for (int i = 1; i < least; ++i)
        set.insert_vertex_sequence(window.begin(), window.end(), bp::COUNTERCLOCKWISE, true);
    set.clean();
    return set;
}

GridSet filled_set(const Part& part, FillRule fill, const CutGrid& grid) {
    using namespace bp::operators;
    std::vector<GridRing> rings;
    for (const Ring& ring : part.rings) {
        const Ring near = ring_within(ring, grid.window());
        if (near.size() >= 3) rings.push_back(grid.on_grid(near));
    }
    const std::array corners = corners_of(grid.window());
    const GridRing window = grid.on_grid({corners.begin(), corners.end()});
    GridSet filled;
    for (const bool is_reversed : {false, true}) {
        for (int least = 1; least == 1 || fill == FillRule::even_odd; ++least) {
            const GridSet level = wound_at_least(rings, is_reversed, least, window);
            if (level.empty()) break;
            least % 2 == 1 ? filled |= level : filled -= level;
        }
    }
    return filled;
}

}  // namespace

Polygon as_polygon(const Shape& shape, double tolerance) {
    if (const auto* polygon = std::get_if<Polygon>(&shape.geometry);
        polygon != nullptr && is_identity(shape.transform))
        return *polygon;
    Polygon polygon;
    for (const Region& region : outline_of(shape)) {
        if (const auto* area = std::get_if<Area>(&region)) {
            polygon.parts.push_back({area->rings});
            polygon.fill = area->fill;
            continue;
        }
        // A chord over the angle θ is rθ²/8 from its arc.
        const auto& ellipse = std::get<Ellipse>(region);
        const double count =
            std::numbers::pi * std::sqrt(magnitude(ellipse.radii) / (2 * tolerance));
        polygon.parts.push_back(
            {{sampled(ellipse, 4 * static_cast<int>(std::clamp(count / 4 + 1, 4.0, 25'000.0)))}});
    }
    return polygon;
}

struct CutArea::Data {
    CutGrid grid;
    GridSet set{};
};

CutArea::CutArea(const Polygon& polygon, const Box& near)
    : data_(std::make_unique<Data>(Data{CutGrid(near)})) {
    using namespace bp::operators;
    for (const Part& part : polygon.parts)
        data_->set |= filled_set(part, polygon.fill, data_->grid);
}

CutArea::CutArea(CutArea&& other) noexcept = default;
CutArea& CutArea::operator=(CutArea&& other) noexcept = default;
CutArea::~CutArea() = default;

void CutArea::add(const CutArea& other) { bp::operators::operator|=(data_->set, other.data_->set); }

void CutArea::subtract(const CutArea& other) {
    bp::operators::operator-=(data_->set, other.data_->set);
}

void CutArea::intersect(const CutArea& other) {
    bp::operators::operator&=(data_->set, other.data_->set);
}

bool CutArea::is_within(const CutArea& other) const {
    GridSet outside = data_->set;
    bp::operators::operator-=(outside, other.data_->set);
    std::vector<bp::polygon_with_holes_data<int>> pieces;
    outside.get(pieces);
    return std::ranges::all_of(
        pieces, [](const auto& piece) { return bp::area(piece) <= bp::perimeter(piece); });
}

std::optional<Polygon> CutArea::polygon() const {
    std::vector<bp::polygon_with_holes_data<int>> pieces;
    data_->set.get(pieces);
    Polygon polygon;
    for (const auto& piece : pieces) {
        Part& part = polygon.parts.emplace_back(Part{{data_->grid.off_grid(piece)}});
        for (auto hole = piece.begin_holes(); hole != piece.end_holes(); ++hole)
            part.rings.push_back(data_->grid.off_grid(*hole));
    }
    return pieces.empty() ? std::nullopt : std::optional(std::move(polygon));
}

}  // namespace hitlab
