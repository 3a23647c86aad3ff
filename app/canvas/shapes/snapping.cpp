#include "app/canvas/shapes/snapping.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"
#include "app/canvas/shapes/handles.hpp"
#include "app/canvas/shapes/nearby.hpp"
#include "app/scene/scene_size.hpp"

namespace hitlab {
namespace {

/// The nearest multiple of half a grid square, if one is in reach.
std::optional<double> on_grid(double value, const Camera& camera) {
    const double step = camera.grid_step() / 2;
    const double line = tidy(std::round(value / step) * step, step / 5);
    const bool in_reach = std::abs(line - value) <= camera.pixels(snap_radius * 0.7);
    return in_reach ? std::optional(line) : std::nullopt;
}

/// Most points of a slanted edge are not doubles. One a binary fraction of the way along it is,
/// whenever its ends are simple numbers.
Vec2 on_segment(Segment segment, Vec2 closest, Vec2 rounded, double precision) {
    const Vec2 along = segment.b - segment.a;
    if (length(along) < precision) return segment.a;
    if (along.y == 0) return {rounded.x, segment.a.y};
    if (along.x == 0) return {segment.a.x, rounded.y};
    const double parts = std::exp2(std::floor(std::log2(length(along) / precision)));
    return segment.a +
           along * (std::round(length(closest - segment.a) / length(along) * parts) / parts);
}

/// The vertices and centres of the shapes that reach into a box of the world.
std::vector<Vec2> landmarks(const ShapeList& shapes, const Box& area) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (const PlacedHandle& handle :
             handles_within(shapes, i, area, std::numeric_limits<std::size_t>::max()))
            points.push_back(handle.at);
    }
    return points;
}

/// As on a map seen from afar, where there is always some border in reach.
bool is_crowded(const ShapeList& shapes, const Box& area) {
    constexpr std::size_t most = 24;
    std::size_t count = 0;
    for (std::size_t i = 0; i < shapes.size() && count <= most; ++i)
        count += handles_within(shapes, i, area, most + 1).size();
    return count > most;
}

}  // namespace

Snap snap(Vec2 wanted, const SnapTargets& targets, const Camera& camera) {
    const double precision = camera.pixels(1.5);
    const Vec2 free = tidy(wanted, precision);
    const double reach = camera.pixels(snap_radius);
    if (const std::optional<Lattice>& lattice = targets.lattice;
        lattice && targets.snapping == Snapping::on) {
        const Vec2 steps = (wanted - lattice->origin) / lattice->step;
        const Vec2 crossing = tidy_sum(
            lattice->origin, tidy(Vec2{std::round(steps.x), std::round(steps.y)} * lattice->step,
                                  lattice->step * 1e-9));
        const auto vertex = nearest_within(
            landmarks(targets.shapes, grown({wanted, wanted}, reach)),
            std::min(reach, length(crossing - wanted)), [&](Vec2 v) { return length(v - wanted); });
        return vertex ? Snap{*vertex, SnapKind::vertex} : Snap{crossing, SnapKind::grid};
    }
    if (targets.snapping == Snapping::off ||
        is_crowded(targets.shapes, grown({wanted, wanted}, 3 * reach)))
        return {free};

    const Box view = camera.view();
    // Heights attract from across the view, but only in a scene simple enough to follow by eye.
    const double sideways = targets.shapes.size() <= few_shapes ? size_of(view).x : reach;
    const std::vector<Vec2> level =
        landmarks(targets.shapes, {wanted - Vec2{sideways, reach}, wanted + Vec2{sideways, reach}});
    if (const auto vertex =
            nearest_within(level, reach, [&](Vec2 v) { return length(v - wanted); })) {
        return {*vertex, SnapKind::vertex};
    }

    const std::optional<double> grid_x = on_grid(wanted.x, camera);
    const std::optional<double> grid_y = on_grid(wanted.y, camera);
    const Vec2 rounded{grid_x.value_or(free.x), grid_y.value_or(free.y)};
    const auto is_still = [&](std::size_t i) { return i != targets.edited; };
    if (const auto edge = nearby_edge(targets.shapes, wanted, reach, is_still)) {
        const Shape& shape = targets.shapes[edge->shape].shape();
        if (in_range(rounded) && locate(shape, rounded) == Location::border)
            return {rounded, SnapKind::edge};
        if (grid_x && grid_y) return {rounded, SnapKind::grid};
        const Vec2 closest = edge->closest.point;
        return {edge->segment ? on_segment(*edge->segment, closest, rounded, precision) : closest,
                SnapKind::edge};
    }

    constexpr std::size_t max_level = 8;
    const auto vertex =
        nearest_within(level, reach, [&](Vec2 v) { return std::abs(v.y - wanted.y); });
    if (vertex && level.size() <= max_level)
        return {{rounded.x, vertex->y}, SnapKind::height, *vertex};
    return {rounded, grid_x || grid_y ? SnapKind::grid : SnapKind::none};
}

std::optional<TouchingSnap> snap_to_touching(const Shape& shape, const ShapeList& others,
                                             const Camera& camera) {
    constexpr std::size_t max_vertices_snapped = 200;
    const double reach = camera.pixels(snap_radius);
    if (others.size() > few_shapes ||
        ring_vertex_count(others) + ring_vertex_count(shape) > max_vertices_snapped)
        return std::nullopt;
    std::optional<TouchingSnap> best;
    for (const SceneShape& other : others.all()) {
        if (!overlap(other.bounds(), grown(bounds(shape), reach))) continue;
        const Collision found = collide(other.shape(), shape);
        const Vec2 move = found.on_a - found.on_b;
        if (std::abs(found.distance) <= reach && (!best || length(move) < length(best->move)))
            best = {move, found.on_a};
    }
    return best;
}

}  // namespace hitlab
