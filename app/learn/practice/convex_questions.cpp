// Questions about convex hulls, GJK, EPA and contact points.
#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/learn/practice/topics.hpp"
#include "core/convex/clipping.hpp"
#include "core/convex/convex_test.hpp"
#include "hitlab/outlines.hpp"

namespace hitlab::practice {

Question hull_question(Rng& rng) {
    const Vec2 origin = rng.point(0, 2);
    const Ring corners{origin, origin + Vec2{8, 2}, origin + Vec2{6, 8}, origin + Vec2{-2, 6}};
    Ring vertices;
    std::vector<std::string> turns;
    for (const Edge side : edges_of(corners)) {
        vertices.push_back(side.a);
        if (side.id.index % 2 != 0) continue;
        const Vec2 middle =
            vertices.emplace_back(midpoint(side.a, side.b) + Vec2{0, 1.0 * rng.between(-1, 1)});
        turns.push_back(short_text(cross(middle - side.a, side.b - middle)));
    }
    const Shape shape{Polygon{{Part{{vertices}}}}};
    Question question = question_about(shape, origin);
    question.prompt =
        tr("A polygon has the vertices {0}. How many corners does its convex hull have?",
           vertex_list(shape));
    question.answer = Number{static_cast<double>(convex_hull(vertices).size())};
    question.measure = MeasureId::hull_vertices;
    question.hint =
        tr("At each vertex, take the cross product of the edge that arrives and the edge that "
           "leaves.");
    question.solution = {
        tr("A, C, D and F are plainly corners. The cross products at B and at E are {0} and {1}.",
           turns[0], turns[1]),
        tr("Only a left turn, which is positive, makes a corner of the hull.")};
    return question;
}

Question support_question(Rng& rng) {
    const Rectangle a{rng.point(0, 3), rng.point(2, 5)};
    const Rectangle b{a.corner + a.size + rng.point(-1, 1), rng.point(2, 4)};
    const int quarter = rng.between(0, 3);
    const Vec2 toward = rotated({1, 1}, rotation_of(90.0 * quarter));
    const Outline of_a = outline_of(Shape{a});
    const Outline of_b = outline_of(Shape{b});
    const DifferencePoint point = Difference{of_a, of_b}(toward);
    Question question = question_about_two(a, b);
    question.method = PairMethod::support;
    question.direction = 45.0 + 90 * quarter;
    question.prompt =
        sentences(sentences(box_facts("A", a), box_facts("B", b)),
                  tr("What is the x of the support point of A − B in the direction {0}?",
                     point_text(toward)));
    question.answer = Number{point.at().x};
    question.measure = MeasureId::support_x;
    question.hint =
        tr("Take A's farthest point along d, and subtract B's farthest point along −d.");
    question.solution = {
        tr("A's farthest corner that way is {0}. B's farthest corner the other way is {1}.",
           point_text(point.on_a), point_text(point.on_b)),
        point_text(point.on_a) + " − " + point_text(point.on_b) + " = " + point_text(point.at())};
    return question;
}

Question gjk_question(Rng& rng) {
    const Vec2 along = rng.among({Vec2{2, 1}, {1, 2}, {2, -1}, {1, -1}});
    const Vec2 p = perpendicular(along) + along * rng.among({1.0, -1.0, -3.0});
    const Vec2 q = p + along * 2;
    const auto [kept, nearest] = nearest_part({p}, {q});
    Question question = question_about(Shape{Capsule{{p, q}}}, {});
    question.named_points = {{p, std::string("P")}, {q, std::string("Q")}, {{}, tr("origin")}};
    question.prompt = tr(
        "GJK's simplex is the side from P {0} to Q {1}. Which part of it is nearest to the origin?",
        point_text(p), point_text(q));
    question.answer_arrow = {nearest, {}};
    const std::size_t end = kept[0].at() == p ? 0 : 1;
    question.answer = Choices{{tr("The end P"), tr("The end Q"), tr("A point between them")},
                              kept.size() == 2 ? 2 : end};
    question.hint = tr("Take the dot product of Q − P with P, and then with Q.");
    question.solution = {
        tr("Q − P is {0}. Its dot product with P is {1}, and with Q it is {2}.", point_text(q - p),
           short_text(dot(q - p, p)), short_text(dot(q - p, q))),
        tr("Two positive products mean P, and two negative ones mean Q. With one of each, it is "
           "between them.")};
    return question;
}

Question epa_question(Rng& rng) {
    const Vec2 corner =
        -rng.among({Vec2{3, 3}, {1, 3}, {3, 1}, {2, 3}, {4, 2}, {3, 2}, {1, 2}, {5, 1}});
    const Triangle triangle{{corner, corner + Vec2{8, 0}, corner + Vec2{0, 6}}};
    const auto [p, q, r] = triangle.vertices;
    Question question = question_about(Shape{triangle}, {});
    question.named_points = {{{}, tr("origin")}};
    question.prompt =
        tr("EPA's polygon is the triangle {0}, {1}, {2}. Its slanting side has the normal (0.6, "
           "0.8). How far from the origin is its nearest side?",
           point_text(p), point_text(q), point_text(r));
    const PolygonSide side = nearest_side({{p}, {q}, {r}});
    const double distance = tidy(side.distance, 0.1);
    question.answer = Number{distance};
    question.answer_arrow = {side.normal * distance, short_text(distance)};
    question.hint =
        tr("A side's distance is the dot product of its outward normal with either of its ends.");
    question.solution = {
        tr("The bottom side is {0} away, and the left side is {1} away.", short_text(-p.y),
           short_text(-p.x)),
        tr("The slanting side is 0.6 · {0} + 0.8 · {1} = {2} away. The least of the three wins.",
           operand(q.x), operand(q.y), short_text(0.6 * q.x + 0.8 * q.y))};
    return question;
}

Question contact_points_question(Rng& rng) {
    const Rectangle a{rng.point(0, 2), {1.0 * rng.between(4, 6), 2}};
    const Rectangle b{a.corner + Vec2{1.0 * rng.between(-2, 3), 1.5}, {1.0 * rng.between(3, 7), 3}};
    const auto ring_of = [](const Rectangle& box) {
        const std::array<Vec2, 4> corners = corners_of(local_bounds(box));
        return Ring(corners.begin(), corners.end());
    };
    NoTrace trace;
    const std::vector<Vec2> contacts = clipped_contacts(ring_of(a), ring_of(b), {0, 1}, trace);
    Question question = question_about_two(a, b);
    question.method = PairMethod::clipping;
    question.prompt = sentences(
        sentences(box_facts("A", a), box_facts("B", b)),
        tr("The top of A is the reference edge. How far apart are the two contact points?"));
    question.answer = Number{tidy(contacts.back().x - contacts.front().x, 0.1)};
    question.hides_point = true;
    question.hint = tr("Cut the bottom of B off wherever it passes an end of the top of A.");
    question.solution = {
        tr("The bottom of B is the incident edge. After clipping, its ends are {0} and {1}.",
           point_text(contacts.front()), point_text(contacts.back())),
        tr("Both are 0.5 behind the reference edge, so both are contact points.")};
    return question;
}

}  // namespace hitlab::practice
