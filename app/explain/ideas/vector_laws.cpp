// The laws of two vectors: u along an edge, and v to P.
#include <algorithm>

#include "app/explain/ideas/laws.hpp"
#include "app/explain/ideas/studies.hpp"

namespace hitlab::laws {

namespace {

Term u(const char* text = "u") { return {text, Role::first}; }
Term v(const char* text = "v") { return {text, Role::second}; }
Term result(const char* text) { return {text, Role::third}; }
Term of_u(double value) { return factor(value, Role::first); }
Term of_v(double value) { return factor(value, Role::second); }

}  // namespace

std::optional<Statement> difference(const Explanation& explanation, const Translator& words) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 end = s->start + s->u;
    return Statement{
        tr("A vector is its tip minus its tail, on x and on y."),
        {{u()}, {"= ", Term(words(tr("tip"))), " − ", Term(words(tr("tail")))}},
        {{amounts(end), " − ", amounts(s->start)},
         {equality_of({end.x, end.y, s->start.x, s->start.y}), amounts(s->u, Role::first)}}};
}

std::optional<Statement> sum(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    return Statement{
        tr("To add two vectors, add their x and add their y."),
        {{u(), " + ", v()},
         {"= (", subscripted(u(), "x"), " + ", subscripted(v(), "x"), ", ", subscripted(u(), "y"),
          " + ", subscripted(v(), "y"), ")"}},
        {{amounts(s->u, Role::first), " + ", amounts(s->v, Role::second)},
         {equality_of({s->u.x, s->u.y, s->v.x, s->v.y}), amounts(s->u + s->v, Role::third)}}};
}

std::optional<Statement> unit(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 one = direction(s->u);
    return Statement{tr("Divide a vector by its length, and you get a unit vector."),
                     {{result("û")},
                      {"= ", fraction({u()}, {rooted(subscripted(u(), "x")), rooted("² + "),
                                              rooted(subscripted(u(), "y")), rooted("²")})}},
                     {{fraction({amounts(s->u, Role::first)}, {amount(length(s->u))})},
                      {equality_of({one.x, one.y, length(s->u)}), amounts(one, Role::third)}}};
}

std::optional<Statement> dot_product(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 a = s->u;
    const Vec2 b = s->v;
    return Statement{tr("Multiply x by x, multiply y by y, and add."),
                     {{u(), " · ", v()},
                      {"= ", subscripted(u(), "x"), subscripted(v(), "x"), " + ",
                       subscripted(u(), "y"), subscripted(v(), "y")}},
                     {{of_u(a.x), "·", of_v(b.x), " + ", of_u(a.y), "·", of_v(b.y)},
                      {equality_of({a.x, a.y, b.x, b.y, dot(a, b)}), amount(dot(a, b))}}};
}

std::optional<Statement> shadow(const Explanation& explanation, const Translator& words) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    return Statement{
        tr("The shadow of v is the dot product, divided by the length of u."),
        {{Term(words(tr("shadow")), Role::third)}, {"= ", fraction({u(), " · ", v()}, {u("|u|")})}},
        {{fraction({amount(dot(s->u, s->v))}, {amount(length(s->u), Role::first)})},
         {equality_of({dot(s->u, s->v), length(s->u), s->shadow()}),
          amount(s->shadow(), Role::third)}}};
}

std::optional<Statement> cross_product(const Explanation& explanation,
                                       const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 a = s->u;
    const Vec2 b = s->v;
    return Statement{
        tr("The cross product is positive if v is on the left of u."),
        {{u(), " × ", v()},
         {"= ", subscripted(u(), "x"), subscripted(v(), "y"), " − ", subscripted(u(), "y"),
          subscripted(v(), "x")}},
        {{of_u(a.x), "·", of_v(b.y), " − ", of_u(a.y), "·", of_v(b.x)},
         {equality_of({a.x, a.y, b.x, b.y, cross(a, b)}), amount(cross(a, b), Role::third)}}};
}

std::optional<Statement> normal(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 n = s->normal();
    return Statement{
        tr("Swap x and y, change the sign of the first, and divide by the length."),
        {{result("n")},
         {"= ",
          fraction({"(−", subscripted(u(), "y"), ", ", subscripted(u(), "x"), ")"}, {u("|u|")})}},
        {{fraction({amounts(perpendicular(s->u), Role::first)},
                   {amount(length(s->u), Role::first)})},
         {equality_of({n.x, n.y, length(s->u)}), amounts(n, Role::third)}}};
}

std::optional<Statement> nearest(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const double kept = std::clamp(s->foot(), 0.0, 1.0);
    MathLine worked{{fraction({amount(dot(s->u, s->v))}, {amount(dot(s->u, s->u))})},
                    {equality_of({dot(s->u, s->v), dot(s->u, s->u), s->foot()}),
                     amount(s->foot(), Role::third)}};
    if (kept != s->foot()) worked.push_back({"→ ", amount(kept, Role::third)});
    return Statement{tr("Find how far along the shadow ends, and keep that between 0 and 1."),
                     {{result("t")}, {"= ", fraction({u(), " · ", v()}, {u(), " · ", u()})}},
                     worked};
}

std::optional<Statement> rotation(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = vectors_in(explanation);
    if (!s) return std::nullopt;
    const auto [cos, sin] = s->turn();
    const Vec2 turned = rotated(s->v, s->turn());
    return Statement{tr("Go x along the turned x axis, and then y along the turned y axis."),
                     {{u("x"), " (cos θ, sin θ)"}, {"+ ", v("y"), " (−sin θ, cos θ)"}},
                     {{amount(s->v.x, Role::first), " ", amounts({cos, sin})},
                      {"+ ", of_v(s->v.y), " ", amounts({-sin, cos})},
                      {equality_of({cos, sin, s->v.x, s->v.y, turned.x, turned.y}),
                       amounts(turned, Role::third)}}};
}

}  // namespace hitlab::laws
