#include "app/explain/cards.hpp"

#include <algorithm>

#include "app/text/numbers.hpp"

namespace hitlab {
namespace {

Card broad_phase_card(const BoxStep& step, const Words& words) {
    Card card{CardKind::broad_phase, words(tr("Broad phase"))};
    card.outcome = step.passes ? Term(words(tr("passes")), Role::muted)
                               : Term(words(tr("rejected")), Role::outside);
    card.sentence =
        words(step.passes ? tr("P is in the shape's box, grown by the tolerance ε. The shape is a "
                               "candidate, and a hit if the next tests agree.")
                          : tr("P is not in the shape's box, even grown by the tolerance ε, so it "
                               "cannot be in the shape."));
    if (is_empty(step.box)) return card;
    card.formulas = {{{words(tr("left − ε ≤ x ≤ right + ε")), Role::muted}},
                     interval_formula(Axis::x, step.box.min.x, step.point.x, step.box.max.x),
                     {{words(tr("bottom − ε ≤ y ≤ top + ε")), Role::muted}},
                     interval_formula(Axis::y, step.box.min.y, step.point.y, step.box.max.y)};
    return card;
}

Card local_space_card(const std::vector<LocalStep>& moves, const Words& words) {
    Card card{
        CardKind::local_space,
        words(tr("Local space")),
        {point_text(moves.back().local, 2), Role::muted},
        words(tr("The shape stays still. P is moved into the shape's own coordinates instead."))};
    const auto stage = [&](const Text& action, Vec2 result) {
        card.formulas.push_back({{words(action) + ": ", Role::muted}, point_text(result)});
    };
    card.formulas.push_back({{"P: ", Role::muted}, point_text(moves.front().from)});
    for (const LocalStep& step : moves) {
        const auto& [scale, rotate, translate] = step.transform;
        if (translate != Vec2{}) stage(tr("subtract {0}", point_text(translate)), step.shifted);
        if (rotate != 0) stage(tr("rotate {0}°", short_text(-rotate)), step.turned);
        if (scale != Vec2{1, 1}) stage(tr("divide by {0}", point_text(scale)), step.local);
    }
    return card;
}

/// Why a border check had no need to run.
Text border_skipped(const ShapeFindings& subject) {
    if (!subject.working.box.passes) return tr("The box has already ruled P out.");
    if (subject.location == Location::border) return tr("The test found P exactly on the outline.");
    return tr("With ε = 0 the border is the outline itself, and P is not on it.");
}

Card border_card(const ShapeFindings& subject, double epsilon, const Words& words) {
    Card card{CardKind::border, words(tr("Border check")), {words(tr("no")), Role::muted}};

    if (!subject.working.box.passes) card.outcome = {words(tr("not needed")), Role::muted};
    if (subject.location == Location::border) {
        const Text rule = name_of(subject.rule);
        card.outcome = {words(tr("yes")), Role::border};
        card.formulas = {
            {{words(subject.taken ? tr("{0} rule: takes P", rule) : tr("{0} rule: leaves P", rule)),
              Role::border}}};
    }
    if (!subject.working.border || !subject.working.box.passes) {
        card.sentence = words(border_skipped(subject));
        return card;
    }
    const BorderStep& step = *subject.working.border;
    card.sentence = words(step.within ? tr("The outline is within ε of P.")
                                      : tr("The outline is farther than ε from P."));
    Text measured = tr("distance to the outline ≤ ε?");
    if (step.edge) {
        const VertexId start{subject.working.part, step.edge->ring, step.edge->index};
        measured = tr("distance to edge {0} ≤ ε?", VertexNames(subject.shape.shape()).edge(start));
    }
    Formula compared = comparison(step.distance, epsilon, Role::ink, Role::border);
    if (step.within != (step.distance <= epsilon)) {
        compared = {short_text(step.distance), " ≈ ", {short_text(epsilon), Role::border}};
        card.sentence +=
            " " + words(tr("It is too close for doubles, so exact arithmetic decided."));
    }
    card.formulas.insert(card.formulas.begin(), {{{words(measured), Role::muted}}, compared});
    return card;
}

Card distance_card(const Nearest& nearest, Vec2 point, const Words& words) {
    const double distance = nearest.signed_distance;
    Role role = distance < 0 ? Role::inside : Role::outside;
    if (distance == 0) role = Role::border;
    Card card{CardKind::distance,
              words(tr("Signed distance")),
              {short_text(distance), role},
              words(tr("How far P is from the outline: negative inside, positive outside."))};
    card.formulas = {
        {{words(tr("nearest point")) + " N: ", Role::muted}, point_text(nearest.point)},
        {{distance < 0 ? "−|N − P|" : "|N − P|", Role::muted},
         equals(distance),
         {short_text(distance), role}}};
    if (distance < 0) {
        card.formulas.push_back({{words(tr("push out by")) + " N − P: ", Role::muted},
                                 point_text(tidy_sum(nearest.point, -point))});
    }
    return card;
}

}  // namespace

Formula interval_formula(Axis axis, double low, double value, double high) {
    const bool holds = low <= value && value <= high;
    // A comparison that fails must not look as if it held.
    const int decimals = holds ? 4 : decimals_to_tell(value, value < low ? low : high);
    return {short_text(low, decimals),
            " ≤ ",
            {short_text(value, decimals), axis == Axis::x ? Role::first : Role::second},
            " ≤ ",
            short_text(high, decimals),
            holds ? Term("  ✓", Role::muted) : Term("  ✗", Role::outside)};
}

std::vector<Card> cards_for(const ShapeFindings& subject, double epsilon, const Words& words) {
    const Working& working = subject.working;
    std::vector<Card> cards{broad_phase_card(working.box, words)};
    if (!working.moves.empty()) cards.push_back(local_space_card(working.moves, words));

    // A polygon settles the border first. The other tests see the exact border for themselves.
    const bool border_first = kind_of(subject.shape.shape()) == ShapeKind::polygon;
    if (border_first) cards.push_back(border_card(subject, epsilon, words));
    cards.push_back(precise_card(subject, words));
    if (!border_first) cards.push_back(border_card(subject, epsilon, words));

    if (subject.nearest) cards.push_back(distance_card(*subject.nearest, working.box.point, words));
    return cards;
}

}  // namespace hitlab
