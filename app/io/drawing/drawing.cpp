#include "app/io/drawing/drawing.hpp"

#include <numbers>
#include <utility>

#include "app/base/numbers.hpp"

namespace hitlab {
namespace {

/// Rounding leaves a product of rotations this far from square.
constexpr double rounding_slack = 1e-12;

/// The angle of a direction, rounded so that a whole number of degrees stays whole.
double degrees_of(Vec2 heading) {
    return tidy(std::atan2(heading.y, heading.x) * (180 / std::numbers::pi), 1e-12);
}

bool keeps_right_angles(const Affine& map) {
    return std::abs(dot(map.x_axis, map.y_axis)) <= rounding_slack * std::abs(map.determinant());
}

double length_of_axis(Vec2 axis) {
    const double size = length(axis);
    return axis.x == 0 || axis.y == 0 ? size : tidy(size, size * 1e-14);
}

Polygon flattened_path(const FilledPath& filled, double tolerance, const SourcePlace& place) {
    Polygon polygon{{Part{}}, filled.fill};
    std::size_t count = 0;
    for (const Subpath& subpath : filled.path) {
        count += polygon.parts[0]
                     .rings.emplace_back(flattened(subpath, tolerance, max_vertices + 1))
                     .size();
        if (count > max_vertices + polygon.parts[0].rings.size())
            place.fail(find_size_fault(0, count).value());
    }
    return polygon;
}

}  // namespace

DrawnFigure placed_ellipse(Vec2 center, Vec2 radii, const Affine& map) {
    Affine ellipse = map * translation(center) * scaling(radii);
    if (!keeps_right_angles(ellipse)) {
        // Turning the unit circle first changes nothing, and this turn puts the ellipse's own axes
        // on x and y. It is the first half of a singular value decomposition.
        const auto [u, v, origin] = ellipse;
        const double turn = std::atan2(2 * dot(u, v), dot(u, u) - dot(v, v)) / 2;
        ellipse = ellipse * rotation(turn * (180 / std::numbers::pi));
    }
    const Vec2 axes{length_of_axis(ellipse.x_axis), length_of_axis(ellipse.y_axis)};
    if (std::abs(axes.x - axes.y) <= rounding_slack * axes.x)
        return Shape{Circle{ellipse.origin, axes.x}};
    return Shape{Circle{{}, 1}, {axes, degrees_of(ellipse.x_axis), ellipse.origin}};
}

DrawnFigure placed_rectangle(const Rectangle& rectangle, const Affine& map) {
    const auto [corner, size] = rectangle;
    const auto [u, v, origin] = map;
    if ((u.y == 0 && v.x == 0) || (u.x == 0 && v.y == 0)) {
        const Vec2 step = map.of_step(size);
        return Shape{Rectangle{map(corner) + Vec2{std::min(step.x, 0.0), std::min(step.y, 0.0)},
                               absolute(step)}};
    }
    if (keeps_right_angles(map)) {
        const Vec2 scale{length_of_axis(u), length_of_axis(v)};
        return Shape{RotatedRectangle{map(corner + size / 2), size * scale, degrees_of(u)}};
    }
    return placed_path({{polyline(corners_of(Box{corner, corner + size}))}}, map);
}

DrawnFigure placed_rounded_rectangle(const Rectangle& rectangle, Vec2 radii, const Affine& map) {
    const Vec2 half = rectangle.size / 2;
    if (radii.x == 0 || radii.y == 0) return placed_rectangle(rectangle, map);
    if (half <= radii) return placed_ellipse(rectangle.corner + half, half, map);
    radii = {std::min(radii.x, half.x), std::min(radii.y, half.y)};
    const double scale = length_of_axis(map.x_axis);
    if (radii.x == radii.y && radii.x == std::min(half.x, half.y) && keeps_right_angles(map) &&
        scale == length_of_axis(map.y_axis))
        return Shape{
            Capsule{{map(rectangle.corner + radii), map(rectangle.corner + rectangle.size - radii)},
                    radii.x * scale}};
    return placed_path({{rounded_rectangle(rectangle, radii)}}, map);
}

DrawnFigure placed_path(FilledPath filled, const Affine& map) {
    transform_path(filled.path, map);
    return filled;
}

std::size_t segment_count(const DrawnFigure& figure) {
    std::size_t count = 0;
    if (const auto* filled = std::get_if<FilledPath>(&figure)) {
        for (const Subpath& subpath : filled->path) count += subpath.segments.size();
    }
    return count;
}

std::optional<Fault> find_fault(const DrawnFigure& figure) {
    if (const auto* shape = std::get_if<Shape>(&figure)) return find_fault(*shape);
    const Box box = inner_bounds(std::get<FilledPath>(figure).path);
    if (is_empty(box) || (in_range(box.min) && in_range(box.max))) return std::nullopt;
    return Fault::out_of_range;
}

Shape flattened(const DrawnFigure& figure, double tolerance, const SourcePlace& place) {
    if (const auto* shape = std::get_if<Shape>(&figure)) return *shape;
    return {flattened_path(std::get<FilledPath>(figure), tolerance, place)};
}

void DrawingBuilder::add(std::string name, DrawnFigure figure, std::size_t offset,
                         ShapeTraits traits) {
    const SourcePlace place{source_, offset};
    if (const auto fault = find_fault(figure)) place.fail(cause_of(*fault));
    const auto* shape = std::get_if<Shape>(&figure);
    const Box box =
        shape != nullptr ? bounds(*shape) : inner_bounds(std::get<FilledPath>(figure).path);
    segments_ += segment_count(figure);
    if (const auto fault = find_size_fault(items_.size() + 1, segments_)) place.fail(*fault);
    name_bytes_ += name.size();  // One long name can be used over and over.
    if (name_bytes_ > max_scene_mebibytes << 20) place.fail(larger_than_limit(max_scene_mebibytes));
    bounds_ = merged(bounds_, box);
    items_.push_back({std::move(name), std::move(figure), offset, traits});
}

double DrawingBuilder::tolerance(std::optional<Vec2> page) const {
    double size = is_empty(bounds_) ? 0 : magnitude(size_of(bounds_));
    if (page && (size == 0 || magnitude(*page) < size)) size = magnitude(*page);
    return (size > 0 ? size : 1) / 10'000;
}

Scene DrawingBuilder::finish(double tolerance, SceneBuilder& builder, const Cutter& cut) {
    for (std::size_t i = 0; i < items_.size(); ++i) {
        Item& item = items_[i];
        const SourcePlace place{source_, item.offset};
        source_.report(source_.text.size());
        std::optional<Shape> shape = flattened(std::exchange(item.figure, {}), tolerance, place);
        if (cut) shape = cut(i, std::move(*shape));
        if (!shape) {
            builder.skip(Skipped::clipped_away);
            continue;
        }
        if (auto* polygon = std::get_if<Polygon>(&shape->geometry)) {
            for (Part& part : polygon->parts) {
                for (Ring& ring : part.rings) ring = builder.ring(std::move(ring), place);
            }
        }
        builder.add(std::move(item.name), std::move(*shape), place, item.traits);
    }
    Scene scene = builder.finish();
    scene.y_axis = YAxis::down;
    return scene;
}

}  // namespace hitlab
