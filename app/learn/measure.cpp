#include "app/learn/measure.hpp"

#include <algorithm>

#include "app/base/counts.hpp"
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/explain/mask_cards.hpp"

namespace hitlab {
namespace {

/// A measure that has no row does not compile.
std::optional<Measure> row_of(MeasureId which) {
    const std::vector<NamedValue> truth{{"no", tr("no")}, {"yes", tr("yes")}};
    std::vector<NamedValue> places;
    for (const Location place : {Location::inside, Location::border, Location::outside})
        places.push_back({location_ids[place], name_of(place)});
    const std::vector<NamedValue> sides{
        {"left", tr("on the left")}, {"on", tr("on the line")}, {"right", tr("on the right")}};
    const std::vector<NamedValue> contacts{{"apart", name_of(Contact::apart)},
                                           {"ghost", name_of(Contact::ghost)},
                                           {"hit", name_of(Contact::hit)}};
    const std::vector<NamedValue> relations{{"overlapping", name_of(Relation::overlapping)},
                                            {"touching", name_of(Relation::touching)},
                                            {"apart", name_of(Relation::apart)}};
    using enum MeasureId;
    switch (which) {
        case x: return Measure{.which = which, .id = "x"};
        case y: return Measure{.which = which, .id = "y"};
        case epsilon: return Measure{.which = which, .id = "epsilon"};
        case location:
            return Measure{
                .which = which, .id = "location", .names = places, .as_question = tr("where P is")};
        case owners: return Measure{.which = which, .id = "owners"};
        case candidates: return Measure{.which = which, .id = "candidates"};
        case distance:
            return Measure{
                .which = which, .id = "distance", .as_question = tr("the signed distance")};
        case nearest_x: return Measure{.which = which, .id = "nearest-x"};
        case nearest_y: return Measure{.which = which, .id = "nearest-y"};
        case in_box: return Measure{.which = which, .id = "in-box", .names = truth};
        case degenerate: return Measure{.which = which, .id = "degenerate", .names = truth};
        case local_x: return Measure{.which = which, .id = "local-x"};
        case local_y: return Measure{.which = which, .id = "local-y"};
        case dx: return Measure{.which = which, .id = "dx"};
        case dy: return Measure{.which = which, .id = "dy"};
        case squared_distance:
            return Measure{
                .which = which, .id = "squared-distance", .as_question = std::string("dx² + dy²")};
        case squared_radius: return Measure{.which = which, .id = "squared-radius"};
        case cross_ab: return Measure{.which = which, .id = "cross-ab"};
        case cross_bc: return Measure{.which = which, .id = "cross-bc"};
        case cross_ca: return Measure{.which = which, .id = "cross-ca"};
        case weight_a: return Measure{.which = which, .id = "weight-a"};
        case weight_b: return Measure{.which = which, .id = "weight-b"};
        case weight_c: return Measure{.which = which, .id = "weight-c"};
        case side_ab: return Measure{.which = which, .id = "side-ab", .names = sides};
        case crossings:
            return Measure{
                .which = which, .id = "crossings", .as_question = tr("the number of crossings")};
        case winding: return Measure{.which = which, .id = "winding"};
        case level_with_vertex:
            return Measure{.which = which, .id = "level-with-vertex", .names = truth};
        case mistake_says: return Measure{.which = which, .id = "mistake-says", .names = places};
        case lies:
            return Measure{.which = which,
                           .id = "lies",
                           .names = truth,
                           .as_question = tr("whether the mistake is wrong here")};
        case contact:
            return Measure{.which = which,
                           .id = "contact",
                           .names = contacts,
                           .as_question = tr("whether the sprites collide")};
        case common_pixels:
            return Measure{
                .which = which, .id = "common-pixels", .as_question = tr("the pixels in common")};
        case ands: return Measure{.which = which, .id = "ands"};
        case words_per_row: return Measure{.which = which, .id = "words-per-row"};
        case offset_x: return Measure{.which = which, .id = "offset-x"};
        case offset_y: return Measure{.which = which, .id = "offset-y"};
        case box_tests: return Measure{.which = which, .id = "box-tests"};
        case precise_tests:
            return Measure{.which = which,
                           .id = "precise-tests",
                           .as_question = tr("the number of precise tests")};
        case zones_hit: return Measure{.which = which, .id = "zones-hit"};
        case zones: return Measure{.which = which, .id = "zones"};
        case speed: return Measure{.which = which, .id = "speed"};
        case zones_missed: return Measure{.which = which, .id = "zones-missed"};
        case relation:
            return Measure{.which = which,
                           .id = "relation",
                           .names = relations,
                           .as_question = tr("whether they overlap")};
        case meet: return Measure{.which = which, .id = "meet", .names = truth};
        case push_x:
            return Measure{.which = which, .id = "push-x", .as_question = tr("the push on x")};
        case push_y:
            return Measure{.which = which, .id = "push-y", .as_question = tr("the push on y")};
        case hits:
            return Measure{
                .which = which, .id = "hits", .names = truth, .as_question = tr("whether it hits")};
        case time:
            return Measure{.which = which, .id = "time", .as_question = tr("the time of impact")};
        case mistake_relation:
            return Measure{.which = which, .id = "mistake-relation", .names = relations};
        case mistake_hits: return Measure{.which = which, .id = "mistake-hits", .names = truth};
        case passed: return Measure{.which = which, .id = "passed", .names = truth};
        case outline_x:
        case outline_y:
        case by_x:
        case by_y: return Measure{.which = which};
        case edge_length: return Measure{.which = which, .id = "length"};
        case dot_product: return Measure{.which = which, .id = "dot"};
        case cross_product: return Measure{.which = which, .id = "cross"};
        case shadow: return Measure{.which = which, .id = "shadow"};
        case height: return Measure{.which = which, .id = "height"};
        case along: return Measure{.which = which, .id = "along"};
        case turned_x: return Measure{.which = which, .id = "turned-x"};
        case turned_y: return Measure{.which = which, .id = "turned-y"};
        case bounce_x: return Measure{.which = which, .id = "bounce-x"};
        case bounce_y: return Measure{.which = which, .id = "bounce-y"};
        case objects: return Measure{.which = which, .id = "objects"};
        case all_pairs: return Measure{.which = which, .id = "all-pairs"};
        case own_tests:
            return Measure{
                .which = which, .id = "own-tests", .as_question = tr("the picked object's tests")};
        case collisions: return Measure{.which = which, .id = "collisions"};
        case cells: return Measure{.which = which, .id = "cells"};
        case cell_x: return Measure{.which = which, .id = "cell-x"};
        case cell_y: return Measure{.which = which, .id = "cell-y"};
        case cell_size: return Measure{.which = which, .id = "cell-size"};
        case capacity: return Measure{.which = which, .id = "capacity"};
        case straddles: return Measure{.which = which, .id = "straddles", .names = truth};
        case mistake_collisions: return Measure{.which = which, .id = "mistake-collisions"};
        case hull_vertices: return Measure{.which = which, .id = "hull-vertices"};
        case support_x: return Measure{.which = which, .id = "support-x"};
        case support_y: return Measure{.which = which, .id = "support-y"};
        case gjk_rounds: return Measure{.which = which, .id = "gjk-rounds"};
        case epa_rounds: return Measure{.which = which, .id = "epa-rounds"};
        case contact_points:
            return Measure{.which = which,
                           .id = "contact-points",
                           .as_question = tr("the number of contact points")};
    }
    return std::nullopt;
}

std::optional<MistakeVerdict> mistake_verdict(const Situation& situation) {
    if (!situation.explanation || !situation.mistake) return std::nullopt;
    return situation.explanation->check(*situation.mistake);
}

Value read_verdict(MeasureId which, const std::optional<MistakeVerdict>& verdict) {
    if (!verdict) return std::nullopt;
    if (which == MeasureId::mistake_collisions) return verdict->collisions;
    if (which == MeasureId::mistake_hits)
        return static_cast<int>(verdict->said.location != Location::outside);
    return which == MeasureId::lies ? static_cast<int>(verdict->is_mismatch())
                                    : 2 - static_cast<int>(verdict->said.location);
}

std::vector<Measure> make_measures() {
    std::vector<Measure> all;
    for (int i = 0; auto row = row_of(static_cast<MeasureId>(i)); ++i) all.push_back(*row);
    return all;
}

/// Copies the text, with whatever `replace` makes of each name in braces.
std::string substituted(std::string_view text,
                        const std::function<std::string(std::string_view)>& replace) {
    std::string result;
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
        const bool doubled = text.substr(open).starts_with("{{");
        const std::size_t close = doubled ? open + 1 : std::min(text.find('}', open), text.size());
        result += std::string(text.substr(0, open)) +
                  (doubled ? "{" : replace(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(std::min(close + 1, text.size()));
    }
    return result + std::string(text);
}

std::string placeholder_text(std::string_view name, const Situation& situation,
                             const Translator& words) {
    if (const Measure* measure = find_measure(name))
        return words(measure->text_of(measure->read(situation)));
    if (!situation.explanation) return "–";
    if (name != "P") return situation.explanation->headline(words).sentence;
    const Value x = situation.explanation->measure(MeasureId::x);
    const Value y = situation.explanation->measure(MeasureId::y);
    return x && y ? point_text({*x, *y}) : "–";
}

}  // namespace

Value Measure::read(const Situation& situation) const {
    if (!situation.explanation) return std::nullopt;
    return is_about_mistake() ? read_verdict(which, mistake_verdict(situation))
                              : situation.explanation->measure(which);
}

std::vector<Value> read_all(const Situation& situation) {
    const std::optional<MistakeVerdict> verdict = mistake_verdict(situation);
    std::vector<Value> values;
    for (const Measure& measure : all_measures())
        values.push_back(measure.is_about_mistake() ? read_verdict(measure.which, verdict)
                                                    : measure.read(situation));
    return values;
}

Text Measure::text_of(Value value) const {
    if (!value) return std::string("–");
    const bool is_count = which == MeasureId::all_pairs || which == MeasureId::box_tests;
    if (is_count) return count_text(static_cast<std::int64_t>(*value));
    return names.empty() ? Text(short_text(*value)) : names[static_cast<std::size_t>(*value)].name;
}

std::span<const Measure> all_measures() {
    static const std::vector<Measure> measures = make_measures();
    return measures;
}

const Measure& measure_of(MeasureId which) {
    return *std::ranges::find(all_measures(), which, &Measure::which);
}

const Measure* find_measure(std::string_view id) {
    const auto found = std::ranges::find(all_measures(), id, &Measure::id);
    return found != all_measures().end() && !id.empty() ? &*found : nullptr;
}

std::string reason_for(const Measure& measure, const Explanation& explanation,
                       const Translator& words) {
    const std::optional<Subject> subject = explanation.summary(0, words).subject;
    const std::optional<double> x = explanation.measure(MeasureId::nearest_x);
    const std::optional<double> y = explanation.measure(MeasureId::nearest_y);
    if (measure.which != MeasureId::distance || !subject || !x || !y)
        return explanation.headline(words).sentence;
    return words(
        tr("The nearest point on the outline of “{0}” is {1}. The distance to it is negative when "
           "P is inside that shape.",
           excerpt(subject->name), point_text(Vec2{*x, *y})));
}

std::optional<std::string> find_unknown_placeholder(std::string_view text) {
    std::optional<std::string> unknown;
    substituted(text, [&](std::string_view name) {
        if (!unknown && name != "P" && name != "reason" && find_measure(name) == nullptr)
            unknown = name;
        return "";
    });
    return unknown;
}

std::string filled(const Phrase& phrase, const Situation& situation, const Translator& words) {
    if (phrase.by_language.empty()) return phrase.in(words);
    return substituted(phrase.in(words), [&](std::string_view name) {
        return placeholder_text(name, situation, words);
    });
}

std::vector<std::string_view> measure_ids() {
    std::vector<std::string_view> ids;
    for (const Measure& measure : all_measures()) {
        if (!measure.id.empty()) ids.push_back(measure.id);
    }
    return ids;
}

}  // namespace hitlab
