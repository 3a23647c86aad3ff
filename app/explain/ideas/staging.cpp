#include "app/explain/ideas/staging.hpp"

#include <cmath>
#include <numbers>

#include "app/base/numbers.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

Vec2 swung(Vec2 from, Vec2 to, double share) {
    const double radians =
        std::atan2(cross(direction(from), direction(to)), dot(direction(from), direction(to)));
    return rotated(direction(to), rotation_of(radians * (share - 1) * 180 / std::numbers::pi));
}

LabelWish tag(std::string text, Role role, Vec2 side) {
    return {std::move(text), {role, Face::bold}, Priority::working, direction(side), 9, false};
}

void mark_vector(const Stage& stage, Vec2 start, Vec2 vector, Role role, const std::string& name,
                 Vec2 side) {
    if (length(vector) < stage.sheet.camera().pixels(1)) return;
    stage.sheet.arrow(start, start + vector, {role, 3.5});
    if (!name.empty()) stage.sheet.label_along({start, start + vector}, tag(name, role, side));
}

void mark_dot(const Stage& stage, Vec2 at, Role role) {
    stage.sheet.marker({at, Symbol::disc, 7, role, Role::paper});
}

std::string reading(const std::string& name, double value) {
    return name + " " + equality_of({value}) + amount(value).text;
}

std::string reading(const std::string& name, Vec2 value) {
    return name + " " + equality_of({value.x, value.y}) + amounts(value).text;
}

void paint_rings(const Stage& stage, std::vector<Ring> rings, Role fill, Role stroke,
                 FillRule rule) {
    Area area{std::move(rings), rule};
    for (const Ring& ring : area.rings) area.box = merged(area.box, box_around(ring));
    stage.backdrop.drawing.paths.push_back(
        {std::make_shared<const Outline>(Outline{std::move(area)}), fill, stroke});
}

void paint_copy(const Stage& stage, const Shape& shape, Vec2 shift, Role fill, Role stroke) {
    stage.backdrop.drawing.paths.push_back(
        {std::make_shared<const Outline>(outline_of(translated(shape, shift))), fill, stroke});
}

}  // namespace hitlab
