// What a lesson can ask the library: the answer to a question, a condition of a goal, or a value in
// a sentence.
#pragma once

#include <functional>

#include "app/learn/phrase.hpp"
#include "app/learn/setup.hpp"

namespace hitlab {

struct NamedValue {
    std::string_view id;
    Text name;
};

/// Nothing where it does not apply. A named value is its place among the measure's names.
using Value = std::optional<double>;

struct Measure {
    MeasureId which{};
    std::string_view id{};  ///< In lesson files. It is empty if only hitlab's own reasons use it.
    std::vector<NamedValue> names{};  ///< None for a number.
    Text as_question{};  ///< "where P is". It is empty unless the teacher's form offers it.

    [[nodiscard]] bool is_about_mistake() const {
        using enum MeasureId;
        return which == lies || which == mistake_says || which == mistake_relation ||
               which == mistake_hits || which == mistake_collisions;
    }
    [[nodiscard]] Value read(const Situation& situation) const;
    [[nodiscard]] Text text_of(Value value) const;
};

/// What every measure reads, in the order of all_measures().
std::vector<Value> read_all(const Situation& situation);

std::span<const Measure> all_measures();
std::vector<std::string_view> measure_ids();
const Measure& measure_of(MeasureId which);
const Measure* find_measure(std::string_view id);

/// The library's reason for what the measure reads, about the shape that it measures.
std::string reason_for(const Measure& measure, const Explanation& explanation,
                       const Translator& words);

/// The first thing in braces that is no measure, nor P, nor reason.
std::optional<std::string> find_unknown_placeholder(std::string_view text);

/// Gives the phrase with what is in braces worked out.
std::string filled(const Phrase& phrase, const Situation& situation, const Translator& words);

}  // namespace hitlab
