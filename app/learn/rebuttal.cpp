#include "app/learn/rebuttal.hpp"
#include "app/base/numbers.hpp"

namespace hitlab {

namespace {

/// One wrong answer, and what the library can say about the picture.
struct WrongAnswer {
    const Situation& situation;
    double given;
    double right;

    [[nodiscard]] std::optional<Vec2> pair_of(MeasureId x, MeasureId y) const {
        const Value first = situation.explanation->measure(x);
        const Value second = situation.explanation->measure(y);
        return first && second ? std::optional(Vec2{*first, *second}) : std::nullopt;
    }
    [[nodiscard]] Vec2 point() const {
        return pair_of(MeasureId::x, MeasureId::y).value_or(Vec2{});
    }
    [[nodiscard]] Vec2 nearest() const {
        return pair_of(MeasureId::nearest_x, MeasureId::nearest_y).value_or(point());
    }
    [[nodiscard]] bool is(double value) const {
        return std::abs(given - value) <= 0.01 * std::abs(value);
    }
};

Annotation drawn(Annotation::Kind kind, Segment place, const Text& label) {
    return {kind, place, {.built_in = label}, Role::mismatch};
}

Annotation drawn_circle(Vec2 center, double radius, const Text& label) {
    return {Annotation::Kind::outline,
            {center + Vec2{0, radius}},
            {.built_in = label},
            Role::mismatch,
            Shape{Circle{center, std::min(radius, 1e15)}},
            Dash::dashed};
}

Rebuttal about_location(const WrongAnswer& answer) {
    const Vec2 p = answer.point();
    const Vec2 outline = answer.pair_of(MeasureId::outline_x, MeasureId::outline_y).value_or(p);
    const double away = length(outline - p);
    if (answer.right == 1)
        return {{.built_in = tr("Look at how near P is to the outline. Is it on either side?")},
                {drawn(Annotation::Kind::dot, {outline}, tr("outline"))}};
    const std::array reasons{
        tr("To get in from P, you have to cross the outline, which is {0} away.", short_text(away)),
        tr("The outline is {0} away from P, which is more than the tolerance.", short_text(away)),
        tr("To get out from P, you have to cross the outline, which is {0} away.",
           short_text(away))};
    return {{.built_in = reasons.at(static_cast<std::size_t>(answer.given))},
            {drawn(Annotation::Kind::arrow, {p, outline}, short_text(away, 2))}};
}

Rebuttal about_distance(const WrongAnswer& answer) {
    const double radius = std::abs(answer.given);
    Text why =
        radius < std::abs(answer.right)
            ? tr("A circle of radius {0} round P does not reach the outline.", short_text(radius))
            : tr("A circle of radius {0} round P goes past the outline.", short_text(radius));
    if (answer.is(-answer.right))
        why = tr("The length is right, and the sign is not. Inside is negative.");
    return {{.built_in = why}, {drawn_circle(answer.point(), radius, short_text(answer.given))}};
}

Rebuttal about_squares(const WrongAnswer& answer) {
    if (answer.given < 0) return {{.built_in = tr("A square is never negative.")}};
    const Vec2 center =
        answer.point() - answer.pair_of(MeasureId::dx, MeasureId::dy).value_or(Vec2{});
    return {
        {.built_in = answer.is(std::sqrt(answer.right))
                         ? tr("That is the distance itself. The question is about its square.")
                         : tr("The points that give {0} are on the dashed circle, and P is not.",
                              short_text(answer.given))},
        {drawn_circle(center, std::sqrt(answer.given), short_text(answer.given))}};
}

Rebuttal about_crossings(const WrongAnswer& answer) {
    const Vec2 p = answer.point();
    const Vec2 tip = p + Vec2{std::max(length(answer.nearest() - p), 0.5), 0};
    return {{.built_in = answer.given < answer.right
                             ? tr("More than {0} count. Follow the ray to its end.",
                                  short_text(answer.given))
                             : tr("Fewer than {0} count. An edge counts only with one end above "
                                  "the ray and one not.",
                                  short_text(answer.given))},
            {drawn(Annotation::Kind::arrow, {p, tip}, tr("count from here"))}};
}

Rebuttal about_relation(const WrongAnswer& answer) {
    const std::array reasons{
        tr("To overlap, some of one has to be inside the other."),
        tr("To touch, they have to meet with nothing of one inside the other."),
        tr("To be apart, they can have no point in common.")};
    return {{.built_in = reasons.at(static_cast<std::size_t>(answer.given))},
            {drawn(Annotation::Kind::dot, {answer.nearest()}, tr("look here"))}};
}

Rebuttal about_push(const WrongAnswer& answer, Vec2 axis) {
    const bool falls_short =
        answer.given * answer.right > 0 && std::abs(answer.given) < std::abs(answer.right);
    return {{.built_in = falls_short ? tr("After that push they still overlap.")
                                     : tr("That is not the shortest way out.")},
            {drawn(Annotation::Kind::arrow, {answer.point(), answer.point() + axis * answer.given},
                   short_text(answer.given))}};
}

Rebuttal about_time(const WrongAnswer& answer) {
    if (answer.given < 0 || answer.given > 1)
        return {{.built_in = tr("t goes from 0, at the start of the move, to 1 at its end.")}};
    const Vec2 there =
        answer.point() +
        answer.pair_of(MeasureId::by_x, MeasureId::by_y).value_or(Vec2{}) * answer.given;
    const std::string t = short_text(answer.given);
    return {
        {.built_in =
             answer.given < answer.right
                 ? tr("At t = {0} its middle is here, and its front has not hit yet.", t)
                 : tr("At t = {0} its middle would be here, and its front would have hit already.",
                      t)},
        {drawn(Annotation::Kind::dot, {there}, "t = " + t)}};
}

Text other_reason(const WrongAnswer& answer, const Measure* measure) {
    if (measure != nullptr && measure->is_about_mistake() &&
        measure->which != MeasureId::mistake_hits)
        return tr("Work out what the faulty test does, whatever the right answer is.");
    if (measure != nullptr && measure->which == MeasureId::contact)
        return std::array{tr("Look at the boxes: do they share a pixel?"),
                          tr("A ghost hit needs boxes that overlap, and no solid pixel in common."),
                          tr("A hit needs a pixel that is solid in both.")}
            .at(static_cast<std::size_t>(answer.given));
    if (measure != nullptr && !measure->names.empty()) return {};
    if (answer.is(-answer.right)) return tr("The size is right, and the sign is not.");
    return answer.given < answer.right ? tr("It is more than {0}.", short_text(answer.given))
                                       : tr("It is less than {0}.", short_text(answer.given));
}

Rebuttal about_measure(const WrongAnswer& answer, const Measure* measure) {
    if (measure == nullptr || !answer.situation.explanation)
        return {{.built_in = other_reason(answer, measure)}};
    const MeasureId id = measure->which;
    if (id == MeasureId::location) return about_location(answer);
    if (id == MeasureId::distance && !answer.situation.explanation->measure(MeasureId::relation))
        return about_distance(answer);
    if (id == MeasureId::squared_distance) return about_squares(answer);
    if (id == MeasureId::crossings) return about_crossings(answer);
    if (id == MeasureId::relation) return about_relation(answer);
    if (id == MeasureId::push_x || id == MeasureId::push_y)
        return about_push(answer, id == MeasureId::push_x ? Vec2{1, 0} : Vec2{0, 1});
    if (id == MeasureId::time) return about_time(answer);
    return {{.built_in = other_reason(answer, measure)}};
}

}  // namespace

Rebuttal rebuttal_of(const Prediction& prediction, const Situation& situation, double given) {
    const Value right = right_answer(prediction, situation);
    if (!right) return {};
    if (prediction.choices.empty() || prediction.about != nullptr)
        return about_measure({situation, given, *right},
                             prediction.about != nullptr ? prediction.about : prediction.measure);
    const Choice& choice = prediction.choices.at(static_cast<std::size_t>(given));
    return {choice.why, choice.marks};
}

}  // namespace hitlab
