#include "app/canvas/shapes/picking.hpp"
#include <algorithm>
#include "app/canvas/canvas_action.hpp"

namespace hitlab {

namespace {

/// The smallest shape under the pointer, so that one lying within another can be reached.
std::optional<std::size_t> pick_body(const ShapeList& shapes, const Selection& selection, Vec2 p) {
    std::vector<Hit> hits = locate(shapes.all(), p).hits;
    std::erase_if(hits, [&](const Hit& hit) { return !shapes.is_editable(hit.shape); });
    if (hits.empty()) return std::nullopt;
    const auto rank = [&](const Hit& hit) {
        const Vec2 size = size_of(shapes[hit.shape].bounds());
        return std::pair(size.x * size.y, !selection.has(hit.shape));
    };
    return std::ranges::min(hits, {}, rank).shape;
}

/// A finger covers too much to tell a shape's inside from its handles. So inside a shape that is
/// not selected it takes the shape. Where two shapes overlap, it takes B.
std::optional<std::size_t> body_for_finger(const ShapeList& shapes, const Selection& selection,
                                           Vec2 p, const EditorRules& rules) {
    const std::optional<std::size_t> b = rules.second_shape;
    const bool is_in_b =
        b && *b < shapes.size() && shapes.is_editable(*b) && contains(shapes[*b].shape(), p);
    const std::optional<std::size_t> body = is_in_b ? b : pick_body(shapes, selection, p);
    return body && !selection.has(*body) ? body : std::nullopt;
}

/// Within a small or thin shape the handles reach less far, or nothing would be left to move it by.
std::optional<PlacedHandle> pick_handle(const ShapeList& shapes, const Selection& selection,
                                        const Camera& camera, Vec2 p, double reach) {
    std::vector<PlacedHandle> near;
    const Box area = grown({p, p}, reach);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (handles_within(shapes, i, area, 1).empty()) continue;
        const Shape& shape = shapes[i].shape();
        const Vec2 half = placement_of(shape).half_size;
        const double limit =
            contains(shape, p) ? std::max(std::min(half.x, half.y), camera.pixels(5)) : reach;
        for (const PlacedHandle& handle : roomy_handles(shapes, i, camera, selection.only())) {
            if (length(handle.at - p) <= limit) near.push_back(handle);
        }
    }
    std::ranges::stable_partition(
        near, [&](const PlacedHandle& handle) { return selection.has(handle.shape); });
    return nearest_within(near, reach,
                          [&](const PlacedHandle& handle) { return length(handle.at - p); });
}

/// Is there too little of the shape behind this edge to take hold of, as on a thin wall?
bool is_thin_at(const NearbyEdge& edge, const Shape& shape, Vec2 p, double depth) {
    const Vec2 at = edge.closest.point;
    const Vec2 outward = p != at ? p - at : at - placement_of(shape).pivot;
    const Vec2 across =
        direction(edge.segment ? perpendicular(edge.segment->b - edge.segment->a) : outward) *
        depth;
    const auto is_in = [&](Vec2 q) { return in_range(q) && contains(shape, q); };
    return !is_in(at + across) && !is_in(at - across);
}

}  // namespace

Target pick(const Scene& scene, const Selection& selection, const Camera& camera, Vec2 p,
            double pointer_reach, const EditorRules& rules) {
    const double reach = camera.pixels(grab_radius * pointer_reach);
    if (rules.has_point && length(scene.point - p) <= reach) return ThePoint{};
    if (!in_range(p)) return EmptyCanvas{};  // The view reaches beyond the largest coordinates.

    const ShapeList& shapes = scene.shapes;
    if (const auto body =
            pointer_reach > 1 ? body_for_finger(shapes, selection, p, rules) : std::nullopt) {
        // A handle of the selection that lies over that shape can still be hit, by a careful touch.
        const Target exact = pick(scene, selection, camera, p, 1, rules);
        const auto* handle = std::get_if<PlacedHandle>(&exact);
        const bool is_selections = handle != nullptr ? selection.has(handle->shape)
                                                     : std::holds_alternative<GroupHandle>(exact);
        return is_selections ? exact : Body{*body};
    }
    const auto distance = [&](const PlacedHandle& handle) { return length(handle.at - p); };
    if (const auto handle =
            nearest_within(group_handles(selection, shapes, camera), reach, distance))
        return GroupHandle{handle->handle.kind};
    if (const std::optional<std::size_t> only = selection.only(); only && !selection.is_group()) {
        if (const auto handle = nearest_within(
                transform_handles(shapes, *only, camera, rules.transforms), reach, distance))
            return *handle;
    }
    // Nor does a finger in the selected shape take hold of a neighbour.
    const auto unless_neighbours = [&](const auto& part) -> Target {
        if (pointer_reach <= 1 || selection.has(part.shape)) return part;
        if (const auto body = pick_body(shapes, selection, p)) return Body{*body};
        return part;
    };
    if (const auto handle = pick_handle(shapes, selection, camera, p, reach))
        return unless_neighbours(*handle);

    const double edge_reach = camera.pixels(edge_grab_radius * pointer_reach);
    auto edge = nearby_edge(shapes, p, edge_reach, [&](std::size_t i) {
        return selection.has(i) && shapes.is_editable(i);
    });
    if (!edge)
        edge = nearby_edge(shapes, p, edge_reach,
                           [&](std::size_t i) { return shapes.is_editable(i); });
    if (edge && is_thin_at(*edge, shapes[edge->shape].shape(), p, 3 * edge_reach))
        return unless_neighbours(Body{edge->shape});
    const auto is_crowded = [&](std::size_t i) {
        return !selection.has(i) && roomy_handles(shapes, i, camera, {}).empty() &&
               !handles_within(shapes, i, camera.view(), 1).empty();
    };
    if (edge && !is_crowded(edge->shape)) return unless_neighbours(*edge);
    if (const auto body = pick_body(shapes, selection, p)) return Body{*body};
    return EmptyCanvas{};
}

std::optional<std::size_t> shape_of(const Target& target) {
    return std::visit(
        [](const auto& picked) -> std::optional<std::size_t> {
            if constexpr (requires { picked.shape; }) return picked.shape;
            return std::nullopt;
        },
        target);
}

std::optional<ShapeVertex> vertex_of(const Target& target, const ShapeList& shapes) {
    const auto* placed = std::get_if<PlacedHandle>(&target);
    if (placed == nullptr || placed->handle.kind != HandleKind::vertex ||
        !kind_for(shapes[placed->shape].shape()).facts().lists_vertices)
        return std::nullopt;
    return ShapeVertex{placed->shape, placed->handle.vertex};
}

std::vector<PlacedHandle> group_handles(const Selection& selection, const ShapeList& shapes,
                                        const Camera& camera) {
    const Box box = selection.is_group() ? bounds_of(selection, shapes) : Box{};
    if (is_empty(box) || box.min == box.max) return {};
    const auto [rotate, scale] = transform_handles(
        {center_of(box), {1, 0}, camera.upright({0, 1}), size_of(box) / 2}, camera);
    return {rotate, scale};
}

bool is_background(const Target& target, const ShapeList& shapes, const Camera& camera) {
    const auto* body = std::get_if<Body>(&target);
    if (body == nullptr) return std::holds_alternative<EmptyCanvas>(target);
    const Box& bounds = shapes[body->shape].bounds();
    return merged(bounds, camera.view()) == bounds;
}

}  // namespace hitlab
