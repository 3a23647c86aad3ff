#include "app/learn/measure.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/explain/mask_cards.hpp"

namespace hitlab {
namespace {

std::vector<Measure> make_measures() {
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
    // clang-format off
    return {{"x"}, {"y"}, {"epsilon"}, {"location", places}, {"owners"}, {"candidates"},
            {"distance"}, {"nearest-x"}, {"nearest-y"}, {"in-box", truth}, {"degenerate", truth},
            {"local-x"}, {"local-y"}, {"dx"}, {"dy"}, {"squared-distance"}, {"squared-radius"},
            {"cross-ab"}, {"cross-bc"}, {"cross-ca"}, {"weight-a"}, {"weight-b"}, {"weight-c"},
            {"side-ab", sides}, {"crossings"}, {"winding"}, {"level-with-vertex", truth},
            {"mistake-says", places}, {"lies", truth},
            {"contact", contacts}, {"common-pixels"}, {"ands"}, {"words-per-row"},
            {"offset-x"}, {"offset-y"},
            {"box-tests"}, {"precise-tests"}, {"zones-hit"}, {"zones"}, {"speed"}, {"zones-missed"}, {"relation", relations}, {"meet", truth}, {"push-x"}, {"push-y"}, {"hits", truth}, {"time"},
            {"mistake-relation", relations}, {"mistake-hits", truth},
            {"passed", truth}};
    // clang-format on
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
    const Value x = situation.explanation->measure("x");
    const Value y = situation.explanation->measure("y");
    return x && y ? point_text({*x, *y}) : "–";
}

}  // namespace

Value Measure::read(const Situation& situation) const {
    if (!situation.explanation) return std::nullopt;
    if (!is_about_mistake()) return situation.explanation->measure(id);
    const std::optional<MistakeVerdict> verdict =
        situation.mistake ? situation.explanation->check(*situation.mistake) : std::nullopt;
    if (!verdict) return std::nullopt;
    if (id == "mistake-hits") return static_cast<int>(verdict->said.location != Location::outside);
    return id == "lies" ? static_cast<int>(verdict->is_mismatch())
                        : 2 - static_cast<int>(verdict->said.location);
}

Text Measure::text_of(Value value) const {
    if (!value) return std::string("–");
    return names.empty() ? Text(short_text(*value)) : names[static_cast<std::size_t>(*value)].name;
}

std::span<const Measure> all_measures() {
    static const std::vector<Measure> measures = make_measures();
    return measures;
}

const Measure* find_measure(std::string_view id) {
    const auto found = std::ranges::find(all_measures(), id, &Measure::id);
    return found != all_measures().end() ? &*found : nullptr;
}

std::string reason_for(const Measure& measure, const Explanation& explanation,
                       const Translator& words) {
    const std::optional<Subject> subject = explanation.summary(0, words).subject;
    const std::optional<double> x = explanation.measure("nearest-x");
    const std::optional<double> y = explanation.measure("nearest-y");
    if (measure.id != "distance" || !subject || !x || !y)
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
    for (const Measure& measure : all_measures()) ids.push_back(measure.id);
    return ids;
}

}  // namespace hitlab
