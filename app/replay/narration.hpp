// A step in words and numbers.
#pragma once

#include "app/explain/cards.hpp"
#include "app/replay/replay.hpp"
#include "app/sprites/comparison.hpp"

namespace hitlab {

struct Narration {
    Card card{};
    std::source_location where{};  ///< The line that made the step.
};

Narration narrate(const Replay& replay, std::size_t index, const Words& words);

/// The test of two masks compares the boxes, and then one word after another.
Narration narrate(const Comparison& comparison, std::size_t index, const Words& words);

}  // namespace hitlab
