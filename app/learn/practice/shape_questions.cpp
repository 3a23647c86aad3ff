// Questions on circles, rectangles and triangles. The solutions are made from the tests' own steps.
#include <algorithm>

#include "app/learn/practice/topics.hpp"

namespace hitlab::practice {
namespace {

/// Sums of products of tenths, without the noise of doubles.
double tenths(double value) { return tidy(value, 0.1); }

PointTest is_wrong(const Shape& shape, Location location) {
    return [=](Vec2 p) { return locate(shape, p) == location; };
}

/// Near enough to the outline that a glance does not settle it.
PointTest is_close(const Shape& shape, double reach) {
    return [=](Vec2 p) { return std::abs(nearest(shape, p)->signed_distance) < reach; };
}

Text circle_facts(const Circle& circle) {
    return tr("A circle has centre {0} and radius {1}.", point_text(circle.center),
              short_text(circle.radius));
}

Text offset_step(Vec2 center, Vec2 p) {
    return tr("From the centre to P, dx = {0} − {1} = {2} and dy = {3} − {4} = {5}.",
              short_text(p.x), operand(center.x), short_text(p.x - center.x), short_text(p.y),
              operand(center.y), short_text(p.y - center.y));
}

Text radius_verdict(Location location) {
    if (location == Location::border) return tr("They are equal, so P is on the border.");
    return location == Location::inside ? tr("The first is smaller, so P is inside.")
                                        : tr("The first is greater, so P is outside.");
}

Rectangle any_rectangle(Rng& rng) { return {rng.point(-4, 2), rng.point(3, 7)}; }

Text rectangle_facts(const Rectangle& rectangle) {
    return tr("A rectangle has its bottom left corner at {0}, width {1} and height {2}.",
              point_text(rectangle.corner), short_text(rectangle.size.x),
              short_text(rectangle.size.y));
}

Text sides_step(const Rectangle& rectangle) {
    const Box box = local_bounds(rectangle);
    return tr("Its sides are at x = {0} and x = {1}, and at y = {2} and y = {3}.",
              short_text(box.min.x), short_text(box.max.x), short_text(box.min.y),
              short_text(box.max.y));
}

Text interval_step(const IntervalStep& step, const std::string& name) {
    const auto say = [&](Text text) {
        text.arguments = {name, short_text(tenths(step.value)), short_text(step.low),
                          short_text(step.high)};
        return text;
    };
    if (step.low < step.value && step.value < step.high)
        return say(tr("{0} = {1} is strictly between {2} and {3}."));
    return say(step.holds ? tr("{0} = {1} is at an end of the interval from {2} to {3}.")
                          : tr("{0} = {1} is not in the interval from {2} to {3}."));
}

Text intervals_verdict(Location location) {
    if (location == Location::inside) return tr("Both are strictly within, so P is inside.");
    return location == Location::border
               ? tr("Neither is beyond its interval and at least one is at an end, so P is on the "
                    "border.")
               : tr("One coordinate beyond its interval is enough: P is outside.");
}

/// `mark` follows the name of each coordinate.
void add_intervals(Question& question, const Shape& shape, const std::string& mark = {}) {
    const Vec2 p = question.scene.point;
    for (const IntervalStep& step : steps_of<IntervalStep>(shape, p))
        question.solution.push_back(interval_step(step, (step.axis == Axis::x ? "x" : "y") + mark));
    question.solution.push_back(intervals_verdict(locate(shape, p)));
}

Text rule_meaning(BorderRule rule) {
    if (rule == BorderRule::closed)
        return tr("The closed rule takes the inside and the whole border.");
    return rule == BorderRule::open
               ? tr("The open rule takes the inside and none of the border.")
               : tr("The half-open rule takes P when left ≤ x < right and bottom ≤ y < top.");
}

Text local_step(const Text& formula, double first, double by_first, const char* sign, double second,
                double by_second, double result) {
    return tr("{0} {1}", formula,
              "= " + operand(first) + "·" + operand(tenths(by_first)) + sign + operand(second) +
                  "·" + operand(tenths(by_second)) + " = " + short_text(tenths(result)));
}

Text cross_step(const SideStep& step, const VertexNames& names) {
    const Vec2 along = step.edge.b - step.edge.a;
    const Vec2 to_point = step.point - step.edge.a;
    const VertexId start{0, 0, step.edge.id.index};
    return names.edge(start) + " × " + names(start) + "P = " + point_text(along) + " × " +
           point_text(to_point) + " = " + operand(along.x) + "·" + operand(to_point.y) + " − " +
           operand(along.y) + "·" + operand(to_point.x) + " = " + short_text(step.cross.value);
}

Text signs_verdict(Location location) {
    if (location == Location::inside) return tr("The three signs agree, so P is inside.");
    return location == Location::border
               ? tr("There is a zero and no two signs are opposite, so P is on the border.")
               : tr("Two signs are opposite, so P is outside.");
}

/// In either direction, and never thin.
Triangle any_triangle(Rng& rng) {
    for (;;) {
        const Triangle triangle{{rng.point(-3, 5), rng.point(-3, 5), rng.point(-3, 5)}};
        const auto& [a, b, c] = triangle.vertices;
        if (std::abs(cross(b - a, c - a)) >= 24) return triangle;
    }
}

void ask_side(Question& question, const Text& facts, const SideStep& step) {
    const double value = step.cross.value;
    const std::size_t side = (value <= 0 ? 1U : 0U) + (value < 0 ? 1U : 0U);
    question.prompt =
        sentences(facts, tr("Looking from A towards B, where is P {0}?", point_text(step.point)));
    question.answer = Choices{{tr("To the left"), tr("On the line"), tr("To the right")}, side};
    const std::array verdicts{tr("It is positive, so P is to the left."),
                              tr("It is zero, so P is on the line through A and B."),
                              tr("It is negative, so P is to the right.")};
    question.solution.push_back(verdicts[side]);
}

Text sign_step(double distance) {
    if (distance == 0) return tr("P is on the border, so the signed distance is 0.");
    return distance < 0 ? tr("P is inside, so the sign is negative: {0}.", short_text(distance))
                        : tr("P is outside, so the sign is positive: {0}.", short_text(distance));
}

bool is_whole(double value) { return std::abs(value - std::round(value)) < 1e-9; }

Question distance_to(const Shape& shape, const Text& facts, Vec2 p) {
    Question question = question_about(shape, p);
    question.prompt = sentences(
        facts, tr("What is the signed distance of P {0}, negative inside?", point_text(p)));
    question.answer = Number{tenths(nearest(shape, p)->signed_distance)};
    return question;
}

Question circle_distance(Rng& rng) {
    const Circle circle{rng.point(-3, 3), 1.0 * rng.among({3, 4, 4, 5, 6, 7, 8, 9})};
    const Shape shape{circle};
    const Vec2 p =
        point_near(rng, shape,
                   {[&](Vec2 at) { return is_whole(length(at - circle.center)); },
                    [&](Vec2 at) { return at.x != circle.center.x && at.y != circle.center.y; }});
    Question question = distance_to(shape, circle_facts(circle), p);
    const Vec2 offset = p - circle.center;
    const std::string reach = short_text(length(offset));
    question.hint = tr("Find how far P is from the centre, then subtract the radius.");
    question.solution = {offset_step(circle.center, p),
                         tr("dx² + dy² = {0} = {1}², so P is {1} from the centre.",
                            short_text(dot(offset, offset)), reach),
                         tr("Subtract the radius: {0} − {1} = {2}.", reach,
                            short_text(circle.radius), answer_text(question))};
    return question;
}

Question rectangle_distance(Rng& rng) {
    const Rectangle rectangle = any_rectangle(rng);
    const Shape shape{rectangle};
    Vec2 p = point_near(rng, shape,
                        {[&](Vec2 at) { return is_whole(nearest(shape, at)->signed_distance); },
                         is_wrong(shape, rng.among({Location::inside, Location::inside,
                                                    Location::outside, Location::border}))});
    if (rng.one_in(3)) {
        const auto corners = corners_of(local_bounds(rectangle));
        const Vec2 corner = corners[static_cast<std::size_t>(rng.between(0, 3))];
        const Vec2 outward = (corner - center_of(local_bounds(rectangle))) * 2 / rectangle.size;
        p = corner + outward * rng.among({Vec2{3, 4}, Vec2{4, 3}});
    }
    Question question = distance_to(shape, rectangle_facts(rectangle), p);
    const Nearest found = *nearest(shape, p);
    const Vec2 closest = tidy(found.point, 0.1);
    const Vec2 gap = absolute(p - closest);
    const double distance = tenths(found.signed_distance);
    const std::string size = short_text(std::abs(distance));
    question.hint =
        tr("Find the nearest point of the outline. It may be on a side or at a corner.");
    question.solution = {
        sides_step(rectangle),
        gap.x > 0 && gap.y > 0
            ? tr("The corner {0} is nearest, and {1}² + {2}² = {3}², so it is {3} away.",
                 point_text(closest), short_text(gap.x), short_text(gap.y), size)
            : tr("The nearest side is {0} away.", size),
        sign_step(distance)};
    return question;
}

}  // namespace

Question circle_question(Rng& rng) {
    const Location wanted = any_location(rng);
    // Only a Pythagorean radius has whole points on its border away from the axes.
    const int radius = wanted == Location::border ? rng.among({5, 5, 5, 10, 10, 4})
                                                  : rng.among({5, 5, 10, 4, 6, 7});
    const Circle circle{rng.point(-4, 4), 1.0 * radius};
    const Shape shape{circle};
    const Vec2 p =
        point_near(rng, shape, {is_wrong(shape, wanted), is_close(shape, 0.7), [&](Vec2 at) {
                                    return at.x != circle.center.x && at.y != circle.center.y;
                                }});
    Question question = question_about(shape, p);
    ask_location(question, circle_facts(circle));
    const RadiusStep step = steps_of<RadiusStep>(shape, p).front();
    question.hint = tr("Compare dx² + dy² with r². No square root is needed.");
    question.solution = {
        offset_step(circle.center, p),
        tr("dx² + dy² = {0} + {1} = {2}, and r² = {3}.", short_text(step.offset.x * step.offset.x),
           short_text(step.offset.y * step.offset.y), short_text(dot(step.offset, step.offset)),
           short_text(step.radius * step.radius)),
        radius_verdict(locate(shape, p))};
    return question;
}

Question rectangle_question(Rng& rng) {
    const Rectangle rectangle = any_rectangle(rng);
    const Shape shape{rectangle};
    const bool about_rule = rng.one_in(2);
    const Location wanted = about_rule && !rng.one_in(5) ? Location::border : any_location(rng);
    const Vec2 p = point_near(rng, shape, {is_wrong(shape, wanted), is_close(shape, 1.2)});
    Question question = question_about(shape, p);
    ask_location(question, rectangle_facts(rectangle));
    question.hint = tr("Find the four sides, then test x and y one at a time.");
    question.solution = {sides_step(rectangle)};
    add_intervals(question, shape);
    if (!about_rule) return question;

    using enum BorderRule;
    const BorderRule rule = question.scene.rule = rng.among({closed, open, half_open, half_open});
    const bool taken = contains(shape, p, rule);
    question.prompt = sentences(
        rectangle_facts(rectangle),
        tr("Under the {0} rule, does it take P {1}?", hitlab::name_of(rule), point_text(p)));
    question.answer = yes_or_no(taken);
    question.measure = {};
    question.hint = rule_meaning(rule);
    question.solution.push_back(
        sentences(rule_meaning(rule), taken ? tr("So the rectangle takes P.")
                                            : tr("So the rectangle does not take P.")));
    return question;
}

Question rotated_rectangle_question(Rng& rng) {
    // The angles of a 3-4-5 triangle have a cosine and a sine of one decimal.
    constexpr double small = 36.86989764584402;
    const RotatedRectangle rectangle{
        rng.point(-3, 3),
        {2.0 * rng.between(3, 4), 2.0 * rng.between(1, 2)},
        rng.among({small, -small, 90 - small, small - 90, 90.0, -90.0})};
    const Shape shape{rectangle};
    // Doubles and paper agree about the border only after a quarter turn, which does not round.
    const bool exact = std::abs(rectangle.angle) == 90;
    const auto is_safe = [&](Vec2 at) { return exact || !is_close(shape, 0.05)(at); };
    const Vec2 p = point_near(rng, shape,
                              {is_safe, is_wrong(shape, any_location(rng)), is_close(shape, 1.1),
                               [&](Vec2 at) { return at != rectangle.center; }});
    const Rotation turn = rotation_of(rectangle.angle);
    const Text facts =
        tr("A rectangle {0} wide and {1} high has centre {2}. It is turned about it by θ {3}°, "
           "with cos θ = {4} and sin θ = {5}.",
           short_text(rectangle.size.x), short_text(rectangle.size.y), point_text(rectangle.center),
           (exact ? "= " : "≈ ") + short_text(rectangle.angle, 1), short_text(tenths(turn.cos)),
           short_text(tenths(turn.sin)));
    const std::vector<MoveStep> moves = steps_of<MoveStep>(shape, p);
    const auto [dx, dy] = moves.front().to;
    const Vec2 local = moves.back().to;
    const std::array working{
        local_step(tr("x' = dx·cos θ + dy·sin θ"), dx, turn.cos, " + ", dy, turn.sin, local.x),
        local_step(tr("y' = dy·cos θ − dx·sin θ"), dy, turn.cos, " − ", dx, turn.sin, local.y)};

    Question question = question_about(shape, p);
    question.hint =
        tr("Subtract the centre, then turn P back: x' = dx·cos θ + dy·sin θ and y' = dy·cos θ − "
           "dx·sin θ.");
    question.solution = {offset_step(rectangle.center, p)};
    if (rng.one_in(3)) {
        const bool across = rng.one_in(2);
        question.prompt =
            sentences(facts, tr("In its local space, what is the coordinate {0} of P {1}?",
                                std::string(across ? "x'" : "y'"), point_text(p)));
        question.answer = Number{tenths(across ? local.x : local.y)};
        question.solution.push_back(working[across ? 0 : 1]);
        return question;
    }
    ask_location(question, facts);
    question.solution.insert(question.solution.end(), working.begin(), working.end());
    add_intervals(question, shape, "'");
    return question;
}

Question triangle_question(Rng& rng) {
    const Triangle triangle = any_triangle(rng);
    const Shape shape{triangle};
    const auto is_vertex = [&](Vec2 at) { return std::ranges::count(triangle.vertices, at) > 0; };
    const auto side = [&](Vec2 at) {
        return side_of({triangle.vertices[0], triangle.vertices[1]}, at).value;
    };
    const bool whole = rng.one_in(2);
    const bool at_vertex = whole && rng.one_in(4);
    const double wanted = rng.between(-1, 1);
    const PointTest is_wanted = whole ? is_wrong(shape, any_location(rng)) : [&](Vec2 at) {
        return std::clamp(side(at), -1.0, 1.0) == wanted;
    };
    const Vec2 p =
        point_near(rng, shape,
                   {[&](Vec2 at) { return whole || !is_vertex(at); }, is_wanted,
                    [&](Vec2 at) { return is_vertex(at) == at_vertex; }, is_close(shape, 1.1)});

    Question question = question_about(shape, p);
    const Text facts = tr("A triangle has vertices {0}.", vertex_list(shape));
    const VertexNames names(shape);
    const std::vector<SideStep> steps = steps_of<SideStep>(shape, p);
    question.hint =
        tr("(a, b) × (c, d) = a·d − b·c. AB × AP is positive when P is to the left of AB.");
    question.solution = {cross_step(steps[0], names)};
    if (whole) {
        ask_location(question, facts);
        question.hint = sentences(question.hint, tr("Do the three edges give the same sign?"));
        question.solution.insert(question.solution.end(),
                                 {cross_step(steps[1], names), cross_step(steps[2], names),
                                  signs_verdict(locate(shape, p))});
    } else if (rng.one_in(3)) {
        question.prompt =
            sentences(facts, tr("For P {0}, what is the cross product AB × AP?", point_text(p)));
        question.answer = Number{steps[0].cross.value};
    } else {
        ask_side(question, facts, steps[0]);
    }
    return question;
}

Question distance_question(Rng& rng) {
    return rng.one_in(2) ? circle_distance(rng) : rectangle_distance(rng);
}

}  // namespace hitlab::practice
