// The laws of a point against a shape, and of two sprites.
#include <algorithm>
#include <bit>

#include "app/explain/ideas/laws.hpp"
#include "app/explain/ideas/studies.hpp"
#include "app/explain/mask_explanation.hpp"
#include "core/masks/words.hpp"

namespace hitlab::laws {

namespace {

/// "1 < 3 < 6", with each sign as it really is.
Clause in_order(double low, double value, double high, Role role) {
    return {amount(low, role),      relation(low - value), amount(value),
            relation(value - high), amount(high, role),    role == Role::first ? "," : ""};
}

/// Eight of a word's pixels, from a column on.
Term eight_bits(Word word, int column, Role role) {
    std::string bits;
    for (int x = column; x < column + 8; ++x) bits += (word & pixel_bit(x)) != 0 ? '1' : '0';
    return {bits, role};
}

}  // namespace

std::optional<Statement> circle(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = circle_in(explanation);
    if (!s) return std::nullopt;
    const auto [center, r] = std::get<Circle>(s->subject.shape.shape().geometry);
    const Vec2 d = s->point - center;
    return Statement{tr("P is inside if its distance squared is less than the radius squared."),
                     {{Term("dx", Role::first), "² + ", Term("dy", Role::second), "²"},
                      {"< ", Term("r", Role::third), "²"}},
                     MathLine{{factor(d.x, Role::first), "² + ", factor(d.y, Role::second), "²"}} +
                         against(dot(d, d), r * r, Role::ink, Role::third)};
}

std::optional<Statement> intervals(const Explanation& explanation, const Translator& words) {
    const auto s = upright_rectangle_in(explanation);
    if (!s) return std::nullopt;
    const auto [low, high] = s->subject.shape.bounds();
    const auto sides = [&](const Text& from, const char* middle, const Text& to, Role role) {
        return Clause{Term(words(from), role), middle, Term(words(to), role),
                      role == Role::first ? "," : ""};
    };
    return Statement{tr("P is inside if it is between the sides on x, and on y too."),
                     {sides(tr("left"), " < x < ", tr("right"), Role::first),
                      sides(tr("bottom"), " < y < ", tr("top"), Role::second)},
                     {in_order(low.x, s->point.x, high.x, Role::first),
                      in_order(low.y, s->point.y, high.y, Role::second)}};
}

std::optional<Statement> local_space(const Explanation& explanation, const Translator& words) {
    const auto s = moved_shape_in(explanation);
    if (!s) return std::nullopt;
    MathLine symbols{{"P"}};
    MathLine worked{{amounts(s->point)}};
    for (const MoveStep& step : s->subject.working.moves) {
        if (is_idle(step)) continue;
        Text move = tr("subtract the centre");
        if (step.move == MoveKind::rotate) move = tr("turn back");
        if (step.move == MoveKind::unscale) move = tr("divide by the scale");
        symbols.push_back({"→ ", Term(words(move))});
        worked.push_back({"→ ", amounts(step.to)});
    }
    const Vec2 local = s->subject.working.moves.back().to;
    worked.back() = {"→ (", amount(local.x, Role::first), ", ", amount(local.y, Role::second), ")"};
    return Statement{tr("Undo on P what was done to the shape, last thing first."), symbols,
                     worked};
}

std::optional<Statement> signs(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = shape_in(explanation);
    if (!s) return std::nullopt;
    const std::vector<SideStep>& sides = s->subject.working.sides;
    if (sides.size() != 3) return std::nullopt;
    MathLine symbols;
    MathLine worked;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const std::string from(1, static_cast<char>('A' + i));
        const std::string to(1, static_cast<char>('A' + (i + 1) % 3));
        const char* const comma = i < 2 ? "," : "";
        symbols.push_back({Term(from + to, nth_role(i)), Term(" × " + from + "P" + comma)});
        worked.push_back({amount(sides[i].cross.value, nth_role(i)), comma});
    }
    return Statement{tr("P is inside if its three cross products have the same sign."), symbols,
                     worked};
}

std::optional<Statement> crossings(const Explanation& explanation, const Translator& words) {
    const auto s = polygon_in(explanation);
    if (!s) return std::nullopt;
    const std::optional<RayWorking>& ray = s->subject.working.ray;
    if (ray && ray->fill.fill == FillRule::non_zero) return winding(explanation, words);
    Statement statement{tr("P is inside if the ray crosses the outline an odd number of times."),
                        {{Term(words(tr("crossings"))), " mod 2"}, {"= 1"}},
                        {{Term(words(tr("on the border")))}}};
    if (ray)
        statement.numbers = {{amount(ray->fill.crossings), " mod 2"},
                             {"= ", amount(ray->fill.crossings % 2)}};
    return statement;
}

std::optional<Statement> vertex(const Explanation& explanation, const Translator& words) {
    const auto s = polygon_in(explanation);
    if (!s) return std::nullopt;
    const std::optional<RayWorking>& ray = s->subject.working.ray;
    Statement statement{
        tr("An edge can count at the height of its lower end, but not of its upper end."),
        {{subscripted("y", words(tr("low"))), " ≤ y < ", subscripted("y", words(tr("high")))}},
        {{Term(words(ray ? tr("no edge counts") : tr("on the border")))}}};
    if (ray && !ray->crossings.empty()) {
        const CrossingStep& first = ray->crossings.front();
        const auto [low, high] = std::minmax(first.edge.a.y, first.edge.b.y);
        statement.numbers = {{amount(low), " ≤ ", amount(first.point.y), " < ", amount(high)}};
    }
    return statement;
}

std::optional<Statement> winding(const Explanation& explanation, const Translator& words) {
    const auto s = polygon_in(explanation);
    if (!s) return std::nullopt;
    const std::optional<RayWorking>& ray = s->subject.working.ray;
    Statement statement{
        tr("By the non-zero rule, P is inside unless rising and falling edges cancel."),
        {{Term(words(tr("rising"))), " − ", Term(words(tr("falling")))}, {"≠ 0"}},
        {{Term(words(tr("on the border")))}}};
    if (!ray) return statement;
    const double rising = (ray->fill.crossings + ray->fill.winding) / 2.0;
    statement.numbers = {{amount(rising), " − ", amount(ray->fill.crossings - rising)},
                         {"= ", amount(ray->fill.winding)}};
    return statement;
}

std::optional<Statement> tolerance(const Explanation& explanation, const Translator& words) {
    const auto s = shape_in(explanation);
    if (!s) return std::nullopt;
    const double gap = std::abs(s->subject.nearest.value().signed_distance);
    const Term distance(words(tr("distance")));
    return Statement{tr("P is on the border if it is within ε of the outline."),
                     {{distance}, {"≤ ", Term("ε", Role::border)}},
                     MathLine{{distance}} + against(gap, s->epsilon, Role::ink, Role::border)};
}

std::optional<Statement> distance(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = shape_in(explanation);
    if (!s) return std::nullopt;
    const auto [nearest, d] = s->subject.nearest.value();
    const Vec2 gap = s->point - nearest;
    return Statement{
        tr("Measure from P to the nearest point N. If P is inside, add a minus sign."),
        {{"d"}, {"= ±|P − N|"}},
        {{d < 0 ? "−" : "", root_of({factor(gap.x), "² + ", factor(gap.y), "²"})},
         {equality_of({gap.x, gap.y, d}), amount(d, d < 0 ? Role::inside : Role::outside)}}};
}

std::optional<Statement> broad_phase(const Explanation& explanation, const Translator& words) {
    const std::optional<double> boxes = explanation.measure(MeasureId::box_tests);
    const std::optional<double> precise = explanation.measure(MeasureId::precise_tests);
    if (!boxes || !precise) return std::nullopt;
    return Statement{tr("Try cheap boxes first. Only a box that holds P earns a precise test."),
                     {{Term(words(tr("boxes")))}, {"→ ", Term(words(tr("precise tests")))}},
                     {{amount(*boxes)}, {"→ ", amount(*precise)}}};
}

std::optional<Statement> masks(const Explanation& explanation, const Translator& /*words*/) {
    const auto s = rows_in(explanation);
    if (!s) return std::nullopt;
    const WordStep& step =
        s->comparison.words[MaskExplanation::word_of(explanation.step_at(std::nullopt))];
    const int left = s->comparison.overlap.value().left - step.column * word_bits;
    const int column =
        std::clamp(step.common != 0 ? std::countl_zero(step.common) : left, 0, word_bits - 1) / 8 *
        8;
    return Statement{
        tr("Shift B's row into place, and AND it with A's. Any 1 is a hit."),
        {{Term("A", Role::first)}, {"& (", Term("B", Role::second), " >> dx)"}, {"≠ 0"}},
        {{eight_bits(step.a, column, Role::first)},
         {"& ", eight_bits(step.b, column, Role::second)},
         {"= ", eight_bits(step.common, column, Role::inside)}}};
}

}  // namespace hitlab::laws
