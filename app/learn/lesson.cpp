#include "app/learn/lesson.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"

namespace hitlab {
namespace {

std::string name_in(const Translator& words, const Lesson& lesson, const std::string& name) {
    const auto found = lesson.names.find(name);
    const bool translated =
        found != lesson.names.end() && found->second.by_language.contains(words.language());
    return translated ? found->second.in(words) : name;
}

}  // namespace

Value right_answer(const Prediction& prediction, const Situation& situation) {
    return prediction.measure != nullptr ? prediction.measure->read(situation) : prediction.fixed;
}

bool accepts(const Prediction& prediction, const Situation& situation, double given) {
    const Value right = right_answer(prediction, situation);
    if (!right) return false;
    const double margin = prediction.within.value_or(0.01 * std::min(std::abs(*right), 1.0));
    return std::abs(given - *right) <= margin * (1 + 1e-9) + 1e-12 * std::abs(*right);
}

std::vector<Option> options_of(const Prediction& prediction, const Situation& situation) {
    std::vector<Option> options;
    const auto add = [&](const Phrase& label) {
        options.push_back({static_cast<double>(options.size()), label});
    };
    for (const Choice& choice : prediction.choices) add(choice.text);
    if (prediction.measure == nullptr) return options;
    for (const NamedValue& value : prediction.measure->names) add({.built_in = value.name});
    // On the border a count has no value, and the buttons must not give that away by vanishing.
    const bool offers_answer = !right_answer(prediction, situation) ||
                               std::ranges::any_of(prediction.among, [&](double value) {
                                   return accepts(prediction, situation, value);
                               });
    if (!offers_answer) return options;
    for (const double value : prediction.among)
        options.push_back({value, {.built_in = short_text(value)}});
    return options;
}

std::string answer_text(const Prediction& prediction, const Situation& situation,
                        const Translator& words) {
    if (prediction.measure != nullptr)
        return words(prediction.measure->text_of(right_answer(prediction, situation)));
    if (prediction.choices.empty()) return short_text(prediction.fixed);
    return filled(prediction.choices[static_cast<std::size_t>(prediction.fixed)].text, situation,
                  words);
}

bool is_met(const Goal& goal, const Situation& situation) {
    return std::ranges::all_of(goal.conditions, [&](const Condition& condition) {
        const Value value = condition.measure->read(situation);
        // A sum such as 0.1 + 0.2 is as near to its target as a person can put it.
        const double slack = 1e-9 * std::abs(value.value_or(0));
        return value && condition.min - slack <= *value && *value <= condition.max + slack;
    });
}

ShapeList renamed(const ShapeList& shapes, const Lesson& lesson, const Translator& words) {
    std::vector<ListedShape> all = shapes.entries();
    for (auto& [named, traits] : all) named = {name_in(words, lesson, named.name()), named.shape()};
    return shapes.with_entries(std::move(all));
}

ShapeList renamed(const ShapeList& shapes, const Lesson& lesson, const Translator& from,
                  const Translator& to) {
    std::vector<ListedShape> all = shapes.entries();
    for (ListedShape& listed : all) {
        const auto known = std::ranges::find_if(lesson.names, [&](const auto& entry) {
            return name_in(from, lesson, entry.first) == listed.named.name();
        });
        if (known != lesson.names.end())
            listed.named = {name_in(to, lesson, known->first), listed.named.shape()};
    }
    return shapes.with_entries(std::move(all));
}

}  // namespace hitlab
