#include "app/canvas/shapes/group_edits.hpp"
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

namespace {

double without_noise(double value, double size) {
    return size > 0 ? tidy(value, size * 1e-13) : value;
}

Vec2 moved_point(Vec2 p, const GroupMove& move) {
    const Vec2 arm =
        rotated(tidy_sum(p, -move.pivot) * move.signs * move.factor, rotation_of(move.degrees));
    return tidy_sum(tidy_sum(move.pivot, arm), move.offset);
}

Shape moved_shape(Shape shape, const GroupMove& move) {
    if (move.signs != Vec2{1, 1}) shape = mirrored(std::move(shape), move.signs, move.pivot);
    if (move.factor == 1 && move.degrees == 0) return moved(std::move(shape), move.offset);
    const Vec2 own = placement_of(shape).pivot;
    const Vec2 scale = shape.transform.scale * move.factor;
    const double angle = std::remainder(tidy_sum(angle_of(shape), move.degrees), 360.0);
    if (move.degrees != 0) shape = with_angle(std::move(shape), angle);
    if (move.factor != 1)
        shape = with_scale(std::move(shape), {without_noise(scale.x, std::abs(scale.x)),
                                              without_noise(scale.y, std::abs(scale.y))});
    const Vec2 to = moved_point(own, {move.pivot, {1, 1}, move.factor, move.degrees, move.offset});
    return moved(std::move(shape), tidy_sum(to, -own));
}

/// `move_for` gives the move of a shape or a vertex from its box.
template <class MoveFor>
ShapeList with_each_moved(const ShapeList& shapes, const Selection& selection, MoveFor move_for) {
    std::vector<ListedShape> entries = shapes.entries();
    auto vertex = selection.vertices.begin();
    bool has_changed = false;
    for (const std::size_t i : selection.shapes) {
        Shape shape = shapes[i].shape();
        if (is_empty(shapes[i].bounds())) continue;
        if (selection.vertices.empty())
            shape = moved_shape(std::move(shape), move_for(shapes[i].bounds()));
        for (; vertex != selection.vertices.end() && vertex->shape == i; ++vertex) {
            const Vec2 from = position_of(*vertex, shapes);
            const Vec2 to = moved_point(from, move_for(Box{from, from}));
            if (to != from)
                ring_at(shape, vertex->vertex)[vertex->vertex.index] =
                    Frame(shape.transform).to_local(to).local;
        }
        if (shape == shapes[i].shape()) continue;
        entries[i].named = {shapes[i].name(), std::move(shape)};
        has_changed = true;
    }
    return has_changed ? shapes.with_entries(std::move(entries)) : shapes;
}

Vec2 point_within(const Box& box, double share) {
    const Vec2 p = box.min * (1 - share) + box.max * share;
    return {without_noise(p.x, magnitude(box)), without_noise(p.y, magnitude(box))};
}

std::optional<Shape> without_vertices(const Shape& shape, std::span<const ShapeVertex> vertices) {
    const auto* whole = std::get_if<Polygon>(&shape.geometry);
    if (whole == nullptr) return std::nullopt;
    Polygon polygon = *whole;
    for (std::size_t i = vertices.size(); i-- > 0;) {
        const auto [part, ring, index] = vertices[i].vertex;
        std::vector<Ring>& rings = polygon.parts[part].rings;
        rings[ring].erase(rings[ring].begin() + static_cast<std::ptrdiff_t>(index));
    }
    std::erase_if(polygon.parts, [](const Part& part) {
        return part.rings.empty() || part.rings.front().size() < 3;
    });
    for (Part& part : polygon.parts)
        std::erase_if(part.rings, [](const Ring& ring) { return ring.size() < 3; });
    if (polygon.parts.empty()) return std::nullopt;
    return Shape{std::move(polygon), shape.transform};
}

}  // namespace

Vec2 pivot_of(const Box& box) { return point_within(box, 0.5); }

ShapeList with_group_moved(const ShapeList& shapes, const Selection& selection,
                           const GroupMove& move) {
    return with_each_moved(shapes, selection, [&](const Box& /*own*/) { return move; });
}

ShapeList with_group_aligned(const ShapeList& shapes, const Selection& selection, Axis axis,
                             double share) {
    const Vec2 line = point_within(bounds_of(selection, shapes), share);
    return with_each_moved(shapes, selection, [&](const Box& own) {
        return GroupMove{.offset = tidy_sum(line, -point_within(own, share)) *
                                   (axis == Axis::x ? Vec2{1, 0} : Vec2{0, 1})};
    });
}

std::pair<ShapeList, Selection> with_group_reordered(const ShapeList& shapes,
                                                     const Selection& selection, Way way) {
    std::vector<ListedShape> entries = shapes.entries();
    std::vector<std::size_t> places = selection.shapes;
    if (way == Way::forward) std::ranges::reverse(places);
    std::size_t limit =
        way == Way::back ? 0 : shapes.size() - 1;  // The farthest that the next may go.
    for (std::size_t& place : places) {
        const std::size_t from = place;
        if (place != limit) way == Way::back ? --place : ++place;
        std::swap(entries[from], entries[place]);
        limit = way == Way::back ? place + 1 : place - 1;
    }
    std::ranges::sort(places);
    if (places == selection.shapes) return {shapes, {places}};
    return {shapes.with_entries(std::move(entries)), {places}};
}

std::optional<ShapeList> without_group(const ShapeList& shapes, const Selection& selection) {
    std::vector<ListedShape> kept;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (selection.has(i) && selection.vertices.empty()) continue;
        kept.push_back(shapes.entry(i));
        const auto own = std::ranges::equal_range(selection.vertices, i, {}, &ShapeVertex::shape);
        if (own.empty()) continue;
        std::optional<Shape> shape = without_vertices(shapes[i].shape(), {own.begin(), own.end()});
        if (!shape) return std::nullopt;
        kept.back().named = {shapes[i].name(), std::move(*shape)};
    }
    return shapes.with_entries(std::move(kept));
}

EditError find_group_fault(const ShapeList& shapes, const Selection& selection) {
    for (const std::size_t i : selection.shapes) {
        if (const auto fault = find_fault(shapes.entry(i).named.shape())) return cause_of(*fault);
    }
    return std::nullopt;
}

std::optional<Text> find_locked(const ShapeList& shapes, const std::vector<std::size_t>& chosen) {
    for (const std::size_t i : chosen) {
        if (shapes.traits(i).locked) return tr("“{0}” is locked", excerpt(shapes[i].name()));
        if (!shapes.is_in_play(i))
            return tr("“{0}” is hidden, or belongs to another frame", excerpt(shapes[i].name()));
    }
    return std::nullopt;
}

}  // namespace hitlab
