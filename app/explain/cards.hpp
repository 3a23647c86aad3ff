// The working of a test, as cards: symbols, then the numbers put in, then the comparison.
#pragma once

#include <cstdint>

#include "app/explain/findings.hpp"
#include "app/explain/formula.hpp"
#include "app/text/words.hpp"

namespace hitlab {

enum class CardKind : std::uint8_t {
    broad_phase,
    local_space,
    border,
    precise_test,
    distance,
    probe
};

struct Card {
    CardKind kind = CardKind::broad_phase;
    std::string title{};
    Term outcome{""};
    std::string sentence{};
    std::vector<Formula> formulas{};
};

/// In the order that the test ran, and then the distance.
std::vector<Card> cards_for(const ShapeFindings& subject, double epsilon, const Words& words);

/// The kind's own classic test (precise_card.cpp).
Card precise_card(const ShapeFindings& subject, const Words& words);

/// "1 ≤ 3 ≤ 6", and whether that is so.
Formula interval_formula(Axis axis, double low, double value, double high);

}  // namespace hitlab
