// The tasks that work something out: a distance, a shadow, a push, a hit, a bounce, or rows of
// bits.
#include <algorithm>
#include <cmath>

#include "app/grading/tasks.hpp"
#include "core/geometry/box.hpp"
#include "core/textbook/bounce.hpp"
#include "hitlab/mask.hpp"
#include "hitlab/motion.hpp"

namespace hitlab {

namespace {

using Answers = std::vector<CodeAnswer>;

/// Two answers that differ by less than this tie.
constexpr double tie_margin = 1e-9;

Box box_in(const TaskValue& value) {
    const auto& rectangle = std::get<Rectangle>(value);
    return {rectangle.corner, rectangle.corner + rectangle.size};
}

Shadow shadow_in(const TaskValue& ring, const TaskValue& axis) {
    const auto along = [&](Vec2 vertex) { return dot(vertex, std::get<Vec2>(axis)); };
    const auto [low, high] = std::ranges::minmax(std::get<Ring>(ring), {}, along);
    return {along(low), along(high)};
}

Answers right_pushes(const TaskValues& values) {
    const Collision collision = collide(shape_of(values[0]), shape_of(values[1]));
    if (collision.relation != Relation::overlapping) return {};
    const Vec2 forward = box_in(values[0]).max - box_in(values[1]).min;
    const Vec2 back = box_in(values[0]).min - box_in(values[1]).max;
    Answers pushes{collision.push};
    for (const Vec2 push : {Vec2{forward.x, 0}, {back.x, 0}, {0, forward.y}, {0, back.y}}) {
        if (length(push) <= length(collision.push) + tie_margin && !agrees_with_any(push, pushes))
            pushes.emplace_back(push);
    }
    return pushes;
}

/// Where corner meets corner, either normal is right. A move that ends in touching may count as a
/// hit at t = 1.
Answers right_sweeps(const TaskValues& values) {
    const Collider moving(shape_of(values[0]));
    const Collider still(shape_of(values[2]));
    if (relation(still, moving) == Relation::overlapping) return {};
    const Vec2 by = std::get<Vec2>(values[1]);
    const std::optional<Impact> further =
        in_range(by * 2) ? sweep(still, moving, by * 2) : std::nullopt;
    const double t = further ? further->t * 2 : 2;
    if (t > 1 + tie_margin || !further->normal) return {NoHit{}};

    Answers hits;
    if (t >= 1 - tie_margin) hits.emplace_back(NoHit{});
    const Vec2 forward = box_in(values[2]).min - box_in(values[0]).max;
    const Vec2 back = box_in(values[2]).max - box_in(values[0]).min;
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        const double speed = dot(by, axis);
        if (speed != 0 && std::abs(dot(speed > 0 ? forward : back, axis) / speed - t) <= tie_margin)
            hits.emplace_back(SweepHit{t, speed > 0 ? Vec2{} - axis : axis});
    }
    if (const SweepHit own{t, *further->normal}; !agrees_with_any(own, hits))
        hits.emplace_back(own);
    return hits;
}

TaskType distance_task() {
    return {
        .id = CodeTask::distance,
        .listing = "polygon-distance",
        .instructions = tr("p has x and y, and v is an array of such points."),
        .returns = tr("Return the distance to the outline, with a minus sign if p is inside."),
        .parameters = {{"p", ParameterKind::point}, {"v", ParameterKind::ring}},
        .operands = {{tr("the point")}, {tr("the polygon")}},
        .answer = AnswerKind::number,
        .usual = {shape_of(Ring{{0, 0}, {6, 0}, {4, 2}, {6, 5}, {0, 5}}), {2, 3}},
        .has_point = true,
        .dragged = Dragged::point,
        .values =
            [](const TaskInput& input) { return TaskValues{input.point, value_of(input.shape)}; },
        .right =
            [](const TaskValues& values) {
                return Answers{nearest(shape_of(values[1]), std::get<Vec2>(values[0]))
                                   .value()
                                   .signed_distance};
            },
        .make_cases = make_distance_cases,
        .mistakes = {{"no-sign", tr("No minus sign inside"), "distance"},
                     {"no-clamp", tr("Measures to the whole line"), "nearest"},
                     {"nearest-vertex", tr("Measures only to the vertices"), "nearest"},
                     {"no-root", tr("No square root"), "distance"}}};
}

TaskType shadow_task() {
    return {
        .id = CodeTask::shadow,
        .listing = "shadow",
        .instructions = tr("v is an array of points, and axis is a vector. Each has x and y."),
        .returns =
            tr("Return min and max: the least and the greatest dot product of a point with axis."),
        .parameters = {{"v", ParameterKind::ring}, {"axis", ParameterKind::point}},
        .operands = {{tr("the polygon")}, {tr("the axis")}},
        .answer = AnswerKind::shadow,
        .usual = {shape_of(Ring{{2, 3}, {5, 4}, {3, 6}}), {2, 1}},
        .has_point = true,
        .dragged = Dragged::point,
        .values =
            [](const TaskInput& input) { return TaskValues{value_of(input.shape), input.point}; },
        .right = [](const TaskValues& values) { return Answers{shadow_in(values[0], values[1])}; },
        .make_cases = make_shadow_cases,
        .mistakes = {{"starts-at-zero", tr("Starts the search at 0"), "separating-axes"}}};
}

TaskType one_axis_task() {
    return {
        .id = CodeTask::one_axis,
        .listing = "one-axis",
        .instructions = tr("a and b are arrays of points, and axis is a vector. Each has x and y."),
        .returns = tr("Return true if their shadows on the axis overlap or touch."),
        .parameters = {{"a", ParameterKind::ring},
                       {"b", ParameterKind::ring},
                       {"axis", ParameterKind::point}},
        .operands = {{std::string("A")}, {std::string("B")}, {tr("the axis")}},
        .answer = AnswerKind::yes_or_no,
        .usual = {shape_of(Ring{{0, 2}, {3, 2}, {3, 4}, {0, 4}}),
                  {2, 1},
                  shape_of(Ring{{4, 6}, {6, 4}, {7, 7}})},
        .has_point = true,
        .dragged = Dragged::second_shape,
        .values =
            [](const TaskInput& input) {
                return TaskValues{value_of(input.shape), value_of(input.other.value()),
                                  input.point};
            },
        .right =
            [](const TaskValues& values) {
                const Shadow a = shadow_in(values[0], values[2]);
                const Shadow b = shadow_in(values[1], values[2]);
                return Answers{a.low <= b.high && b.low <= a.high};
            },
        .make_cases = make_one_axis_cases,
        .mistakes = {{"one-gap", tr("Looks for a gap on one side only"), "separating-axes"}}};
}

TaskType push_task() {
    return {
        .id = CodeTask::push,
        .listing = "push",
        .instructions = tr(
            "The boxes a and b overlap. Each has x and y at its lowest corner, width and height."),
        .returns = tr("Return x and y: the shortest move of b that ends the overlap."),
        .parameters = {{"a", ParameterKind::rectangle}, {"b", ParameterKind::rectangle}},
        .operands = {{tr("the still box"),
                      Spread::whole,
                      {"b", "player", "mover", "moving", "jugador"}},
                     {tr("the box that moves")}},
        .answer = AnswerKind::vector,
        .usual = {{Rectangle{{0, 0}, {6, 4}}}, {}, Shape{Rectangle{{5, 1}, {3, 2}}}},
        .dragged = Dragged::second_shape,
        .values =
            [](const TaskInput& input) {
                return TaskValues{value_of(input.shape), value_of(input.other.value())};
            },
        .right = right_pushes,
        .unasked = tr("Drag B into A. The function is only given boxes that overlap."),
        .make_cases = make_push_cases,
        .mistakes = {named(Mistake::nested_depth, Evidence::same_lengths),
                     {"pushes-a", tr("Pushes the wrong way"), "pushing-out"},
                     {"both-axes", tr("Pushes on both axes"), "pushing-out"}}};
}

TaskType sweep_task() {
    return {
        .id = CodeTask::sweep,
        .listing = "sweep",
        .instructions = tr("The box b moves by the vector by, and the box wall stays still. Each "
                           "box has x and y at its lowest corner, width and height."),
        .returns = tr("Return t, from 0 to 1, and the wall's normal at the hit. Return null for no "
                      "hit. Sliding along the wall, or grazing its corner, is no hit."),
        .parameters = {{"b", ParameterKind::rectangle},
                       {"by", ParameterKind::point},
                       {"wall", ParameterKind::rectangle}},
        .operands = {{tr("the box that moves"),
                      Spread::whole,
                      {"wall", "still", "obstacle", "target", "pared", "muro"}},
                     {tr("the move"), Spread::whole, {"to", "end", "destino"}},
                     {tr("the still box")}},
        .answer = AnswerKind::sweep_hit,
        .usual = {{Rectangle{{4, -1}, {1, 4}}}, {9, 2}, Shape{Rectangle{{0, 0}, {2, 2}}}},
        .has_point = true,
        .dragged = Dragged::point,
        .values =
            [](const TaskInput& input) {
                const TaskValue mover = value_of(input.other.value());
                return TaskValues{mover, input.point - center_of(box_in(mover)),
                                  value_of(input.shape)};
            },
        .right = right_sweeps,
        .unasked = tr(
            "Drag B out of A. The function is only given boxes that do not overlap at the start."),
        .make_cases = make_sweep_cases,
        .mistakes = {named(Mistake::end_only, Evidence::same_hits),
                     named(Mistake::resting_blocks, Evidence::same_hits_at_rest),
                     {"as-a-point", tr("Leaves out the mover's size"), "minkowski"},
                     {"normal-reversed", tr("The normal points into the wall"), "normals"}}};
}

TaskType ray_task() {
    return {.id = CodeTask::ray,
            .listing = "slabs",
            .instructions = tr("The point p moves by the vector by. The box has x and y at its "
                               "lowest corner, width and height."),
            .returns = tr("Return the first t, from 0 to 1, at which p is in the box or on it. "
                          "Return null for no hit."),
            .parameters = {{"p", ParameterKind::point},
                           {"by", ParameterKind::point},
                           {"box", ParameterKind::rectangle}},
            .operands = {{tr("the point"), Spread::whole, {"by", "dir", "direction", "direccion"}},
                         {tr("the move"),
                          Spread::whole,
                          {"to", "end", "p", "b", "x", "destino", "fin"}},
                         {tr("the rectangle")}},
            .answer = AnswerKind::time,
            .usual = {{Rectangle{{3, 1}, {3, 3}}}, {}, shape_of(Segment{{0, 0}, {8, 4}})},
            .dragged = Dragged::second_end,
            .values =
                [](const TaskInput& input) {
                    const auto [from, to] = std::get<Capsule>(input.other.value().geometry).ends;
                    return TaskValues{from, to - from, value_of(input.shape)};
                },
            .right =
                [](const TaskValues& values) {
                    const std::optional<Impact> hit = cast(
                        shape_of(values[2]), std::get<Vec2>(values[0]), std::get<Vec2>(values[1]));
                    return Answers{hit ? CodeAnswer(hit->t) : NoHit{}};
                },
            .make_cases = make_ray_cases,
            .mistakes = {named(Mistake::end_only, Evidence::same_hits),
                         {"hits-behind", tr("Hits what is behind it"), "rays", Evidence::same_hits},
                         {"endless-ray", tr("Goes on past t = 1"), "rays"},
                         {"unsorted-times", tr("Does not swap entry and exit"), "rays"}}};
}

TaskType bounce_task() {
    return {
        .id = CodeTask::bounce,
        .listing = "reflect",
        .instructions =
            tr("The velocity v points into a wall, whose normal n has length 1. Each has x and y."),
        .returns = tr("Return x and y: the velocity after a bounce that loses no speed."),
        .parameters = {{"v", ParameterKind::point}, {"n", ParameterKind::point}},
        .operands = {{tr("the velocity"), Spread::whole, {"n", "normal", "nx", "normalx"}},
                     {tr("the normal")}},
        .answer = AnswerKind::vector,
        .usual = {shape_of(Segment{{-4, -3}, {4, 3}}), {-4, 2}},
        .has_point = true,
        .dragged = Dragged::point,
        // The velocity goes from P to the middle of the wall.
        .values =
            [](const TaskInput& input) {
                const auto [a, b] = std::get<Capsule>(input.shape.geometry).ends;
                const Vec2 velocity = midpoint(a, b) - input.point;
                const Vec2 left = Vec2{} + perpendicular(direction(b - a));
                return TaskValues{velocity, dot(velocity, left) < 0 ? left : Vec2{} - left};
            },
        .right =
            [](const TaskValues& values) {
                const Vec2 velocity = std::get<Vec2>(values[0]);
                const Vec2 normal = std::get<Vec2>(values[1]);
                return dot(velocity, normal) < -tie_margin ? Answers{reflected(velocity, normal)}
                                                           : Answers{};
            },
        .unasked = tr("Drag P off the line of the wall. The velocity has to point into it."),
        .make_cases = make_bounce_cases,
        .mistakes = {{"turns-back", tr("Goes back the way it came"), "bouncing"},
                     {"subtracts-once", tr("Slides instead of bouncing"), "bouncing"},
                     {"flips-one-axis", tr("Flips x or y, even on a slope"), "bouncing"}}};
}

TaskType masks_task() {
    return {
        .id = CodeTask::masks,
        .listing = "rows",
        .instructions = tr("a and b are arrays of rows, from the top. A row has 8 bits, with the "
                           "leftmost pixel highest. b is dx to the right of a, and dy below it."),
        .returns = tr("Return true if some pixel is solid in both."),
        .parameters = {{"a", ParameterKind::rows},
                       {"b", ParameterKind::rows},
                       {"dx", ParameterKind::whole_number},
                       {"dy", ParameterKind::whole_number}},
        .operands = {{std::string("A")}, {std::string("B")}, {tr("the offset"), Spread::numbers}},
        .answer = AnswerKind::yes_or_no,
        .usual =
            sprites_input({0x18, 0x18, 0x3C, 0x7E, 0xFF, 0xDB}, {0x60, 0xF0, 0xF0, 0x60}, {5, 1}),
        .dragged = Dragged::second_shape,
        .values =
            [](const TaskInput& input) {
                const Vec2 offset =
                    box_in(value_of(input.other.value())).min - box_in(value_of(input.shape)).min;
                return TaskValues{input.rows[0], input.rows[1],
                                  Vec2{std::floor(offset.x + 0.5), std::floor(offset.y + 0.5)}};
            },
        .right =
            [](const TaskValues& values) {
                // Further off, a shift would pass the 32 bits of a JavaScript integer.
                constexpr double max_offset = 20;
                const Vec2 offset = std::get<Vec2>(values[2]);
                if (magnitude(offset) > max_offset) return Answers{};
                return Answers{collide(mask_of(std::get<BitRows>(values[0])),
                                       mask_of(std::get<BitRows>(values[1])),
                                       {std::llround(offset.x), std::llround(offset.y)})};
            },
        .unasked = tr("Drag B nearer to A."),
        .make_cases = make_mask_cases,
        .mistakes = {named(Mistake::unshifted_rows),
                     named(Mistake::reversed_offset),
                     {"negative-shift", tr("Shifts by a negative count"), "bits"},
                     {"logical-and", tr("Uses && in place of &"), "bits"}}};
}

}  // namespace

std::vector<TaskType> number_tasks() {
    return {distance_task(), shadow_task(), one_axis_task(), push_task(),
            sweep_task(),    ray_task(),    bounce_task(),   masks_task()};
}

}  // namespace hitlab
