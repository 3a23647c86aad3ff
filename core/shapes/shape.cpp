#include "core/shapes/shape.hpp"

#include "core/expects.hpp"

namespace hitlab {

Location locate(const Shape& shape, Vec2 point, double epsilon) {
    HITLAB_EXPECTS(!find_fault(shape));
    HITLAB_EXPECTS(in_range(point));
    HITLAB_EXPECTS(epsilon >= 0 && epsilon <= max_coordinate);
    NoTrace trace;
    return locate(shape, point, epsilon, trace);
}

bool owns(const Shape& shape, Vec2 point) {
    const NudgedPoint nudged = to_local(Frame(shape.transform), {.at = point});
    return std::visit([&](const auto& kind) { return owns(kind, nudged); }, shape.geometry);
}

bool contains(const Shape& shape, Vec2 point, BorderRule rule, double epsilon) {
    if (rule == BorderRule::half_open) return owns(shape, point);  // It has no use for a verdict.
    NoTrace trace;
    return takes(shape, point, locate(shape, point, epsilon), rule, trace);
}

Box local_bounds(const Shape& shape) {
    return std::visit([](const auto& kind) { return local_bounds(kind); }, shape.geometry);
}

Box bounds(const Shape& shape) {
    const Box local = local_bounds(shape);
    if (is_identity(shape.transform)) return local;
    // The trip to local space rounds, so the box makes room for wherever that can put the point.
    const double reach =
        magnitude(local) * magnitude(shape.transform.scale) + magnitude(shape.transform.translate);
    return grown(box_of(outline_of(shape)), distance_error_bound(reach));
}

std::optional<Nearest> nearest(const Shape& shape, Vec2 point) {
    NoTrace trace;
    return nearest(shape, point, trace);
}

Outline outline_of(const Shape& shape) {
    const Frame frame(shape.transform);
    return std::visit([&](const auto& kind) { return outline_of(kind, frame); }, shape.geometry);
}

std::optional<Fault> find_fault(const Shape& shape) {
    const auto& [scale, rotate, translate] = shape.transform;
    if (!in_range(scale) || !in_range(rotate) || !in_range(translate)) return Fault::out_of_range;
    if (std::min(std::abs(scale.x), std::abs(scale.y)) < min_scale) return Fault::vanishing_scale;
    return std::visit([](const auto& kind) { return find_fault(kind); }, shape.geometry);
}

Degeneracy degeneracy_of(const Shape& shape) {
    return std::visit([](const auto& kind) { return degeneracy_of(kind); }, shape.geometry);
}

}  // namespace hitlab
