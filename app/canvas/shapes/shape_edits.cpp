#include "app/canvas/shapes/shape_edits.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/kinds/kind.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {
namespace {

/// The same outline, in the same local space. A curved shape has none.
std::optional<Polygon> as_polygon(const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape.geometry)) return *polygon;
    const Outline outline = outline_of(Shape{shape.geometry});
    const auto* area = std::get_if<Area>(&outline.front());
    return area != nullptr ? std::optional(Polygon{{Part{area->rings}}}) : std::nullopt;
}

/// A rotated rectangle turns by its own angle, unless a transform would distort that turn.
bool turns_by_itself(const Shape& shape) {
    return kind_of(shape) == ShapeKind::rotated_rectangle && is_identity(shape.transform);
}

template <class Vertex, class AnyShape>
std::span<Vertex> find_ring(AnyShape& shape, VertexId vertex) {
    if (auto* triangle = std::get_if<Triangle>(&shape.geometry)) return triangle->vertices;
    auto* polygon = std::get_if<Polygon>(&shape.geometry);
    if (polygon == nullptr || vertex.part >= polygon->parts.size()) return {};
    auto& rings = polygon->parts[vertex.part].rings;
    if (vertex.ring >= rings.size()) return {};
    return rings[vertex.ring];
}

template <class Items>
auto position(Items& items, std::size_t index) {
    return items.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

Placement placement_of(const Shape& shape) {
    Box box = local_bounds(shape);
    if (is_empty(box)) box = {{}, {}};
    Vec2 center = center_of(box);
    Vec2 half_size = size_of(box) / 2;
    Rotation turn;
    if (const auto* rectangle = std::get_if<RotatedRectangle>(&shape.geometry)) {
        center = rectangle->center;
        half_size = absolute(rectangle->size) / 2;
        turn = rotation_of(rectangle->angle);
    }
    const Frame frame(shape.transform);
    const Vec2 right = frame.heading_to_world(rotated({1, 0}, turn));
    const Vec2 up = frame.heading_to_world(rotated({0, 1}, turn));
    return {frame.to_world(center), direction(right), direction(up),
            half_size * Vec2{length(right), length(up)}};
}

Shape moved(Shape shape, Vec2 offset) {
    if (is_identity(shape.transform)) {
        kind_for(shape).shift(shape.geometry, offset);
    } else {
        shape.transform.translate = tidy_sum(shape.transform.translate, offset);
    }
    return shape;
}

double angle_of(const Shape& shape) {
    return turns_by_itself(shape) ? std::get<RotatedRectangle>(shape.geometry).angle
                                  : shape.transform.rotate;
}

Shape transformed_in_place(Shape shape, Transform transform) {
    const Vec2 pivot = placement_of(shape).pivot;
    transform.translate = {};
    shape.transform = transform;
    shape.transform.translate = tidy_sum(pivot, -placement_of(shape).pivot);
    return shape;
}

Shape mirrored(Shape shape, Vec2 signs, Vec2 center) {
    Transform& transform = shape.transform;
    if (is_identity(transform)) {
        kind_for(shape).mirror(shape.geometry, signs);
    } else {
        transform = {transform.scale * signs, 0.0 - transform.rotate,
                     transform.translate * signs + Vec2{}};
    }
    return moved(std::move(shape), center - center * signs);
}

Shape with_angle(Shape shape, double degrees) {
    if (turns_by_itself(shape)) {
        std::get<RotatedRectangle>(shape.geometry).angle = degrees;
        return shape;
    }
    const Transform turned{shape.transform.scale, degrees};
    return transformed_in_place(std::move(shape), turned);
}

Shape with_scale(Shape shape, Vec2 scale) {
    const Transform scaled{scale, shape.transform.rotate};
    return transformed_in_place(std::move(shape), scaled);
}

std::span<Vec2> ring_at(Shape& shape, VertexId vertex) { return find_ring<Vec2>(shape, vertex); }

std::span<const Vec2> ring_at(const Shape& shape, VertexId vertex) {
    return find_ring<const Vec2>(shape, vertex);
}

bool has_straight_sides(const Shape& shape) { return !kind_for(shape).facts().is_curved; }

std::optional<Shape> with_vertex_after(const Shape& shape, VertexId vertex,
                                       std::optional<Vec2> at) {
    std::optional<Polygon> polygon = as_polygon(shape);
    if (!polygon) return std::nullopt;
    Ring& ring = polygon->parts[vertex.part].rings[vertex.ring];
    const Vec2 added = at ? Frame(shape.transform).to_local(*at).local
                          : midpoint(ring[vertex.index], ring[(vertex.index + 1) % ring.size()]);
    ring.insert(position(ring, vertex.index + 1), added);
    return Shape{std::move(*polygon), shape.transform};
}

std::optional<Shape> with_hole(const Shape& shape, const Ring& hole) {
    std::optional<Polygon> polygon = as_polygon(shape);
    if (!polygon) return std::nullopt;
    Ring local = hole;
    const Frame frame(shape.transform);
    for (Vec2& vertex : local) vertex = frame.to_local(vertex).local;

    // It belongs to the first part that holds all its vertices.
    const auto owner = std::ranges::find_if(polygon->parts, [&](const Part& part) {
        const Shape alone{Polygon{{part}, polygon->fill}};
        return std::ranges::all_of(
            local, [&](Vec2 vertex) { return in_range(vertex) && contains(alone, vertex); });
    });
    if (owner == polygon->parts.end()) return std::nullopt;
    // Against the outer ring, so that it takes away under the non-zero rule too.
    if ((signed_area(local) > 0) == (signed_area(owner->rings.front()) > 0)) {
        std::reverse(local.begin() + 1, local.end());
    }
    owner->rings.push_back(std::move(local));
    return Shape{std::move(*polygon), shape.transform};
}

bool crosses_outline(const Shape& shape, const Ring& ring) {
    for (const Region& region : outline_of(shape)) {
        const auto* area = std::get_if<Area>(&region);
        if (area == nullptr || !overlap(area->box, box_around(ring))) continue;
        for (const Edge own : edges_of(area->rings)) {
            for (const Edge other : edges_of(ring)) {
                if (cross_properly(own, other)) return true;
            }
        }
    }
    return false;
}

std::optional<Shape> without_vertex(const Shape& shape, VertexId vertex) {
    std::optional<Polygon> polygon = as_polygon(shape);
    if (!polygon) return std::nullopt;
    std::vector<Ring>& rings = polygon->parts[vertex.part].rings;
    if (rings[vertex.ring].size() > 3) {
        rings[vertex.ring].erase(position(rings[vertex.ring], vertex.index));
    } else if (vertex.ring > 0) {
        rings.erase(position(rings, vertex.ring));
    } else if (polygon->parts.size() > 1) {
        polygon->parts.erase(position(polygon->parts, vertex.part));
    } else {
        return std::nullopt;
    }
    return Shape{std::move(*polygon), shape.transform};
}

std::optional<Shape> with_ring_reversed(Shape shape, VertexId vertex) {
    const std::span<Vec2> ring = ring_at(shape, vertex);
    if (ring.empty()) return std::nullopt;
    std::ranges::reverse(ring.subspan(1));
    return shape;
}

}  // namespace hitlab
