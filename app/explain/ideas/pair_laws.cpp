// The laws of two shapes, and of a move.
#include <algorithm>
#include <cmath>

#include "app/explain/ideas/laws.hpp"
#include "app/explain/ideas/studies.hpp"

namespace hitlab::laws {

namespace {

MathRun of_a(const std::string& name) { return subscripted({name, Role::first}, "A"); }
MathRun of_b(const std::string& name) { return subscripted({name, Role::second}, "B"); }
Term gold(const char* text) { return {text, Role::third}; }

/// The higher start against the lower end, which is the gap between two intervals.
Statement gap_between(const AxisStudy& study, Text words_of_law, const Translator& words) {
    const bool a_is_first = study.a.high - study.b.low <= study.b.high - study.a.low;
    const double end = a_is_first ? study.a.high : study.b.high;
    const double start = a_is_first ? study.b.low : study.a.low;
    const auto [earlier, later] =
        a_is_first ? std::pair(Role::first, Role::second) : std::pair(Role::second, Role::first);
    const std::string end_name = words(tr("max"));
    const std::string start_name = words(tr("min"));
    MathLine worked = against(end, start, earlier, later);
    worked.front().erase(worked.front().begin());
    return {std::move(words_of_law),
            {{a_is_first ? of_a(end_name) : of_b(end_name)},
             {"< ", a_is_first ? of_b(start_name) : of_a(start_name)}},
            worked};
}

/// "(4, −2) + 2 (0, 1)": a velocity, less a number of normals.
Clause less_normals(Vec2 velocity, double normals, Vec2 normal) {
    return {amounts(velocity), normals < 0 ? " + " : " − ", amount(std::abs(normals)), " ",
            amounts(normal, Role::third)};
}

}  // namespace

std::optional<Statement> boxes(const Explanation& explanation, const Translator& words) {
    const auto s = axis_in(explanation);
    if (!s) return std::nullopt;
    if (s->pair.test() != TextbookTest::boxes) return std::nullopt;
    return gap_between(
        *s, tr("Two boxes are apart if, on x or on y, one ends before the other starts."), words);
}

std::optional<Statement> radii(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = circles_in(explanation);
    if (!s) return std::nullopt;
    return Statement{
        tr("Two circles overlap if their centres are nearer than the sum of the radii."),
        {{gold("d")}, {"< ", of_a("r"), " + ", of_b("r")}},
        {{amount(length(s->b.center - s->a.center), Role::third)},
         {Term(std::string(relation(length(s->b.center - s->a.center) - s->a.radius - s->b.radius))
                   .substr(1)),
          amount(s->a.radius, Role::first), " + ", amount(s->b.radius, Role::second)}}};
}

std::optional<Statement> clamp(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = circle_and_box_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 gap = s->circle.center - s->nearest();
    const Role circle = s->is_circle_first ? Role::first : Role::second;
    return Statement{
        tr("Clamp the centre C to the box. They overlap if that point N is in the circle."),
        {{"|C − ", gold("N"), "|"}, {"< ", Term("r", circle)}},
        MathLine{{root_of({factor(gap.x), "² + ", factor(gap.y), "²"})}} +
            against(length(gap), s->circle.radius, Role::third, circle)};
}

std::optional<Statement> segments(const Explanation& explanation, const Translator& /*words*/) {
    const auto* pair = dynamic_cast<const PairExplanation*>(&explanation);
    if (pair == nullptr || pair->test() != TextbookTest::segments) return std::nullopt;
    MathLine signs{{}, {}};
    for (const PairTrace::Entry& entry : pair->steps()) {
        const auto* step = std::get_if<OrientationStep>(&entry.step);
        if (step == nullptr) continue;
        Clause& clause = signs[step->index / 2];
        if (!clause.empty()) clause.emplace_back(" · ");
        clause.emplace_back(factor(cross(step->line.b - step->line.a, step->point - step->line.a),
                                   step->index < 2 ? Role::second : Role::first));
    }
    signs.front().emplace_back(",");
    const auto opposite = [](const char* letter, Role role, const char* end) {
        return Clause{subscripted({letter, role}, "1"), " · ", subscripted({letter, role}, "2"),
                      end};
    };
    return Statement{tr("They cross if the ends of each have cross products of opposite signs."),
                     {opposite("b", Role::second, " < 0,"), opposite("a", Role::first, " < 0")},
                     signs};
}

std::optional<Statement> axes(const Explanation& explanation, const Translator& words) {
    const auto s = axis_in(explanation);
    if (!s) return std::nullopt;
    return gap_between(
        *s, tr("They are apart if, on some axis, one shadow ends before the other starts."), words);
}

std::optional<Statement> push(const Explanation& explanation, const Translator& words) {
    const auto* pair = dynamic_cast<const PairExplanation*>(&explanation);
    if (pair == nullptr || pair->query().move) return std::nullopt;
    const Vec2 shift = pair->collision().push;
    Statement statement{
        tr("Push B along the normal with the least overlap, by that overlap."),
        {{Term(words(tr("push")), Role::third)}, {"= ", Term(words(tr("overlap"))), " · n"}},
        {{amounts({}, Role::third)}}};
    if (shift != Vec2{})
        statement.numbers = {
            {amount(length(shift)), " · ", amounts(direction(shift))},
            {equality_of({shift.x, shift.y, length(shift)}), amounts(shift, Role::third)}};
    return statement;
}

std::optional<Statement> minkowski(const Explanation& explanation, const Translator& words) {
    const auto s = convex_pair_in(explanation);
    if (!s) return std::nullopt;
    const PairQuery& query = s->pair.query();
    const double a = size_of(query.shapes[query.a].bounds()).x;
    const double b = size_of(query.shapes[query.b].bounds()).x;
    const std::string width = words(tr("width"));
    return Statement{tr("B overlaps A if its middle is in A grown by B. Their widths add up."),
                     {{Term(width, Role::third)}, {"= ", of_a(width), " + ", of_b(width)}},
                     {{amount(a, Role::first), " + ", amount(b, Role::second)},
                      {equality_of({a, b}), amount(a + b, Role::third)}}};
}

std::optional<Statement> frames(const Explanation& explanation, const Translator& words) {
    const auto s = move_in(explanation);
    if (!s) return std::nullopt;
    const std::optional<SceneImpact>& hit = s->pair.impact();
    const double t = hit ? hit->impact.t : 1;
    const Vec2 end = s->at(t);
    Statement statement{
        tr("A move passes every place from t = 0 to t = 1. Find the first t that hits."),
        {{s->pair.query().moves_point() ? "P" : "B", " + ", Term("t", Role::second), " · ",
          Term(words(tr("move")))}},
        {{amounts(s->from)},
         {"+ ", amount(t, Role::second), " · ", amounts(s->move.by)},
         {equality_of({t, end.x, end.y}), amounts(end)}}};
    if (!hit) statement.numbers = {{Term(words(tr("no t hits")))}};
    return statement;
}

std::optional<Statement> slabs(const Explanation& explanation, const Translator& words) {
    const auto s = slabs_in(explanation);
    if (!s) return std::nullopt;
    const std::string entry = words(tr("entry"));
    const std::string exit = words(tr("exit"));
    const auto both = [](const char* start, MathRun x, MathRun y) {
        return Clause{start, std::move(x), ", ", std::move(y), ")"};
    };
    const auto named = [&](const char* start, const std::string& name) {
        return both(start, subscripted({name, Role::first}, "x"),
                    subscripted({name, Role::second}, "y"));
    };
    const bool meets = std::max({0.0, s->x.low, s->y.low}) <= std::min({1.0, s->x.high, s->y.high});
    return Statement{
        tr("The ray hits if it enters both slabs before it leaves either."),
        {named("max(0, ", entry), named("≤ min(1, ", exit)},
        {both("max(0, ", amount(s->x.low, Role::first), amount(s->y.low, Role::second)),
         both(meets ? "≤ min(1, " : "> min(1, ", amount(s->x.high, Role::first),
              amount(s->y.high, Role::second))}};
}

std::optional<Statement> ray_circle(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = ray_and_circle_in(explanation);
    if (!s) return std::nullopt;
    const auto [circle, a, b, c] = s->quadratic;
    const double discriminant = b * b - a * c;
    MathLine worked{{fraction({amount(-b), " − ", rooted(amount(discriminant))}, {amount(a)})}};
    if (discriminant >= 0) {
        const double t = (-b - std::sqrt(discriminant)) / a;
        worked.push_back({equality_of({a, b, discriminant, t}), amount(t, Role::third)});
        if (t < 0 || t > 1) worked.push_back({t < 0 ? "< 0" : "> 1"});
    }
    return Statement{tr("The smaller root is the way in, if it is from 0 to 1."),
                     {{gold("t")}, {"= ", fraction({"−b − ", rooted("b² − a·c")}, {"a"})}},
                     worked};
}

std::optional<Statement> slide(const Explanation& explanation, const Translator& words) {
    const auto s = hit_in(explanation);
    if (!s) return std::nullopt;
    const Vec2 along = split_by(s->rest(), s->normal).along;
    return Statement{
        tr("Take from the rest of the move, v, its part along the normal."),
        {{Term(words(tr("slide")), Role::first)}, {"= v − (v · ", gold("n"), ") ", gold("n")}},
        {less_normals(s->rest(), dot(s->rest(), s->normal), s->normal),
         {equality_of({along.x, along.y, s->normal.x, s->normal.y}), amounts(along, Role::first)}}};
}

std::optional<Statement> bounce(const Explanation& explanation, const Translator& words) {
    const auto s = hit_in(explanation);
    if (!s) return std::nullopt;
    const auto [across, along] = split_by(s->move.by, s->normal);
    const auto [e, f] = s->move.material;
    const Vec2 after = bounced(s->move.by, s->normal, s->move.material);
    const Term along_name(words(tr("along")), Role::first);
    const Term across_name(words(tr("across")), Role::third);
    const Clause result{equality_of({along.x, along.y, after.x, after.y}),
                        amounts(after, Role::second)};
    if (s->move.material == Material{})
        return Statement{
            tr("Keep the part of the velocity along the wall, and turn the rest round."),
            {{along_name, " − ", across_name}},
            {{amounts(along, Role::first), " − ", amounts(across, Role::third)}, result}};
    return Statement{
        tr("Friction f slows the part along the wall. Restitution e scales the rebound."),
        {{"(1 − f) ", along_name, " − e ", across_name}},
        {{amount(1 - f), " ", amounts(along, Role::first), " − ", amount(e), " ",
          amounts(across, Role::third)},
         result}};
}

std::optional<Statement> balls(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = two_balls_in(explanation);
    if (!s) return std::nullopt;
    const auto [kept, given] = bounced_balls(s->move.by, {}, s->normal);
    return Statement{
        tr("The ball that is hit takes the part along the normal. The other keeps the rest."),
        {{of_a("v")},
         {"= (v · ", gold("n"), ") ", gold("n"), ","},
         {of_b("v"), " = v − ", of_a("v")}},
        {{amounts(s->move.by)},
         {equality_of({kept.x, kept.y, given.x, given.y}), amounts(given, Role::first), " + ",
          amounts(kept, Role::second)}}};
}

}  // namespace hitlab::laws
