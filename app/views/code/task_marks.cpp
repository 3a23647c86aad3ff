#include "app/views/code/task_marks.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"
#include "app/explain/marks.hpp"
#include "app/explain/pairs/pair_marks.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace {

/// Whose answer is being drawn.
struct Voice {
    MarkSheet& sheet;
    std::string name;
    Role role;
    double side;  ///< 1 or −1, so that two answers' marks stand apart.

    void label(Vec2 at, Vec2 way, double gap = 10) const {
        sheet.label(at, {name, {role, Face::bold}, Priority::working, way, gap});
    }
    void ghost(const Shape& shape, Vec2 shift) const {
        mark_outline(sheet, shape, shift, {role, 2, side > 0 ? Dash::dashed : Dash::solid});
    }
};

Vec2 middle_of(const Shape& shape) { return center_of(bounds(shape)); }

void color_shape(Backdrop& backdrop, const Shape& shape, Role fill, Role stroke) {
    backdrop.drawing.paths.push_back({std::make_shared<const Outline>(outline_of(shape)), fill,
                                      stroke,
                                      std::holds_alternative<Capsule>(shape.geometry) ? 4.0 : 2.0});
}

void name_at(MarkSheet& sheet, Vec2 at, const std::string& name, Role role, Vec2 side = {0, 1}) {
    sheet.label(at, {name, {role, Face::bold}, Priority::vertex, side, 10});
}

/// Where a dot product with the axis falls on it.
Vec2 on_axis(Vec2 axis, double product) { return axis * (product / dot(axis, axis)); }

void mark_axis(MarkSheet& sheet, const TaskInput& input, const Translator& words) {
    const Vec2 axis = input.point;
    if (axis == Vec2{}) return;
    const Vec2 far = direction(axis) * (magnitude(sheet.camera().view()) * 2);
    sheet.line(Vec2{} - far, far, {Role::axis, 1.25});
    sheet.arrow({}, axis, {Role::ink, 2.5});
    for (const Shape& shape : {input.shape, input.other.value_or(input.shape)}) {
        const Ring ring = outline_points(shape);
        const auto [low, high] =
            std::ranges::minmax(ring, {}, [&](Vec2 vertex) { return dot(vertex, axis); });
        for (const Vec2 vertex : {low, high})
            sheet.line(vertex, on_axis(axis, dot(vertex, axis)), {Role::axis, 1.25, Dash::dotted});
    }
    mark_point(sheet, axis, std::nullopt, "P = " + words(tr("axis")));
}

void mark_shadow(MarkSheet& sheet, Vec2 axis, Shadow shadow, Role role, double side) {
    if (axis == Vec2{}) return;
    const Vec2 aside = perpendicular(direction(axis)) * sheet.camera().pixels(5 * side);
    sheet.line(on_axis(axis, shadow.low) + aside, on_axis(axis, shadow.high) + aside, {role, 6});
}

void mark_sprites(MarkSheet& sheet, Backdrop& backdrop, const TaskInput& input,
                  const TaskValues& values) {
    const Vec2 corner = bounds(input.shape).min;
    const Vec2 offset = std::get<Vec2>(values[2]);
    for (const std::size_t which : {0U, 1U}) {
        const BitRows& rows = input.rows[which];
        const Vec2 at = which == 0 ? corner : corner + offset;
        const Role role = which == 0 ? Role::first : Role::second;
        backdrop.drawing.stamps.push_back(
            {.mask = std::make_shared<const Mask>(mask_of(rows)),
             .corner = at,
             .role = which == 0 ? Role::first_fill : Role::second_fill,
             .dotted = which == 1});
        const Vec2 size{bits_in_row, static_cast<double>(rows.size())};
        sheet.box({at, at + size}, {role, 1.5});
        name_at(sheet, at + size * static_cast<double>(which),
                which == 0 ? "A"
                           : "B · dx = " + short_text(offset.x) + ", dy = " + short_text(offset.y),
                role, which == 0 ? Vec2{0, -1} : Vec2{-1, 1});
    }
}

void mark_common_pixels(MarkSheet& sheet, const TaskInput& input, Vec2 offset) {
    const Mask a = mask_of(input.rows[0]);
    const Mask b = mask_of(input.rows[1]);
    const Pixel shift{std::llround(offset.x), std::llround(offset.y)};
    for (std::int64_t y = std::max<std::int64_t>(shift.y, 0);
         y < std::min<std::int64_t>(a.height(), shift.y + b.height()); ++y) {
        for (std::int64_t x = std::max<std::int64_t>(shift.x, 0);
             x < std::min<std::int64_t>(a.width(), shift.x + b.width()); ++x) {
            const Vec2 middle{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5};
            if (a.is_solid({x, y}) && b.is_solid({x - shift.x, y - shift.y}))
                sheet.marker(
                    {bounds(input.shape).min + middle, Symbol::disc, 7, Role::inside, Role::paper});
        }
    }
}

void mark_hit(const Voice& voice, const TaskInput& input, const CodeAnswer& answer, Vec2 by) {
    const Shape& mover = input.other.value();
    const auto* hit = std::get_if<SweepHit>(&answer);
    const Vec2 moved = by * (hit != nullptr ? hit->t : 1);
    const Vec2 half = size_of(bounds(mover)) / 2;
    voice.ghost(mover, moved);
    voice.label(middle_of(mover) + moved + Vec2{0, half.y * voice.side}, {0, voice.side});
    if (hit == nullptr || hit->normal == Vec2{}) return;
    const Vec2 contact =
        middle_of(mover) + moved - Vec2{hit->normal.x * half.x, hit->normal.y * half.y} +
        perpendicular(direction(hit->normal)) * voice.sheet.camera().pixels(4 * voice.side);
    voice.sheet.marker({contact, Symbol::disc, 4, voice.role, Role::paper});
    voice.sheet.arrow(contact, contact + direction(hit->normal) * voice.sheet.camera().pixels(36),
                      {voice.role, 3});
}

void mark_vector(const Voice& voice, Vec2 from, Vec2 vector) {
    if (vector != Vec2{}) voice.sheet.arrow(from, from + vector, {voice.role, 3});
    if (vector == Vec2{}) voice.sheet.marker({from, Symbol::disc, 5, voice.role, Role::paper});
    voice.label(from + vector,
                vector == Vec2{}
                    ? Vec2{0, voice.side}
                    : direction(vector) + perpendicular(direction(vector)) * voice.side);
}

void mark_answer(const Voice& voice, CodeTask task, const TaskInput& input,
                 const CodeAnswer& answer) {
    const TaskValues values = values_of(task, input);
    if (task == CodeTask::push) {
        voice.ghost(input.other.value(), std::get<Vec2>(answer));
        mark_vector(voice, middle_of(input.other.value()), std::get<Vec2>(answer));
    } else if (task == CodeTask::bounce) {
        mark_vector(voice, middle_of(input.shape), std::get<Vec2>(answer));
    } else if (task == CodeTask::sweep) {
        mark_hit(voice, input, answer, std::get<Vec2>(values[1]));
    } else if (task == CodeTask::ray && is_yes(answer)) {
        const Vec2 by = std::get<Vec2>(values[1]);
        const Vec2 at = std::get<Vec2>(values[0]) + by * std::get<double>(answer);
        voice.sheet.marker(
            {at, voice.side > 0 ? Symbol::disc : Symbol::diamond, 7, voice.role, Role::paper});
        voice.label(at, perpendicular(by) * voice.side, 12);
    } else if (task == CodeTask::distance) {
        const double reach = std::abs(std::get<double>(answer));
        voice.sheet.circle({input.point, reach},
                           {voice.role, 2, voice.side > 0 ? Dash::dashed : Dash::solid});
        const Voice with_value{voice.sheet,
                               voice.name + ": " + short_text(std::get<double>(answer), 2),
                               voice.role, voice.side};
        with_value.label(input.point - Vec2{reach * voice.side, 0}, {-voice.side, 0});
    } else if (task == CodeTask::shadow && input.point != Vec2{}) {
        const Shadow shadow = std::get<Shadow>(answer);
        mark_shadow(voice.sheet, input.point, shadow, voice.role, voice.side);
        voice.label(on_axis(input.point, shadow.high), perpendicular(input.point) * voice.side, 14);
    }
}

}  // namespace

bool has_own_picture(CodeTask task) {
    const AnswerKind kind = type_of(task).answer;
    return kind != AnswerKind::location && kind != AnswerKind::relation;
}

void mark_task(MarkSheet& sheet, Backdrop& backdrop, CodeTask task, const TaskInput& input,
               const Translator& words) {
    const TaskValues values = values_of(task, input);
    backdrop.drawing.paths.clear();
    if (task == CodeTask::masks) return mark_sprites(sheet, backdrop, input, values);
    const bool has_two = input.other && task != CodeTask::ray;
    color_shape(backdrop, input.shape, has_two ? Role::first_tint : Role::none,
                has_two ? Role::first : Role::ink);
    if (has_two) {
        color_shape(backdrop, *input.other, Role::second_tint, Role::second);
        name_at(sheet, {bounds(input.shape).min.x, bounds(input.shape).max.y}, "A", Role::first,
                {-1, 1});
        name_at(sheet, bounds(*input.other).min, "B", Role::second, {-1, -1});
    }
    if (task == CodeTask::shadow || task == CodeTask::one_axis)
        return mark_axis(sheet, input, words);
    if (task == CodeTask::ray) {
        const Vec2 from = std::get<Vec2>(values[0]);
        sheet.arrow(from, from + std::get<Vec2>(values[1]), {Role::second, 2.5});
        name_at(sheet, from, "p", Role::second, Vec2{} - std::get<Vec2>(values[1]));
    }
    if (task == CodeTask::sweep)
        sheet.arrow(middle_of(input.other.value()), input.point, {Role::ink, 2, Dash::dashed});
    if (task == CodeTask::bounce) {
        const Vec2 wall = middle_of(input.shape);
        const Vec2 normal = std::get<Vec2>(values[1]);
        sheet.arrow(input.point, wall, {Role::second, 2.5});
        name_at(sheet, midpoint(input.point, wall), "v", Role::second, normal);
        sheet.arrow(wall, wall + normal, {Role::third, 2.5});
        name_at(sheet, wall + normal, "n", Role::third, normal);
    }
    if (type_of(task).has_point) mark_point(sheet, input.point, std::nullopt, "P");
}

void mark_answers(MarkSheet& sheet, CodeTask task, const TaskInput& input,
                  const std::optional<CodeAnswer>& own, const Translator& words) {
    const std::vector<CodeAnswer> right = right_answers(task, input);
    if (right.empty()) return;
    if (task == CodeTask::masks)
        mark_common_pixels(sheet, input, std::get<Vec2>(values_of(task, input)[2]));
    if (task == CodeTask::one_axis) {
        for (const auto& [shape, role, side] :
             {std::tuple(input.shape, Role::first, 1), {input.other.value(), Role::second, -1}})
            mark_shadow(
                sheet, input.point,
                std::get<Shadow>(right_answers(CodeTask::shadow, {shape, input.point}).at(0)), role,
                side);
    }
    if (own && agrees_with_any(*own, right))
        return mark_answer({sheet, words(tr("✓ your code")), Role::inside, 1}, task, input, *own);
    const auto can_be_drawn = [](double number) { return std::abs(number) < 1e9; };
    if (own && std::ranges::all_of(numbers_in(*own), can_be_drawn))
        mark_answer({sheet, words(tr("your code")), Role::mismatch, -1}, task, input, *own);
    mark_answer({sheet, words(tr("right answer")), Role::inside, 1}, task, input, right.front());
}

Box extent_of(CodeTask task, const TaskInput& input) {
    Box extent;
    const std::vector<CodeAnswer> right = right_answers(task, input);
    if (task == CodeTask::sweep) {
        const Vec2 half = size_of(bounds(input.other.value())) / 2;
        extent = {input.point - half, input.point + half};
    }
    if (task == CodeTask::bounce && !right.empty())
        extent = merged(extent, middle_of(input.shape) + std::get<Vec2>(right.front()));
    if (task == CodeTask::push) {
        // A wrong answer may push B out through any side of A.
        const Box a = bounds(input.shape);
        const Vec2 b_size = size_of(bounds(input.other.value()));
        extent = {a.min - b_size, a.max + b_size};
    }
    if (task == CodeTask::masks)
        extent = grown(merged(bounds(input.shape), bounds(input.other.value())), 1);
    if ((task == CodeTask::shadow || task == CodeTask::one_axis) && input.point != Vec2{}) {
        extent = merged(extent, Vec2{});
        for (const Vec2 corner :
             corners_of(merged(bounds(input.shape), bounds(input.other.value_or(input.shape)))))
            extent = merged(extent, on_axis(input.point, dot(corner, input.point)));
    }
    return extent;
}

}  // namespace hitlab
