// A student's standing in a lesson, in words.
#pragma once

#include "app/learn/standing.hpp"

namespace hitlab {

/// "Right at the first try: 5 of 8."
Text score_text(const Score& score);

/// "Steps 2, 3 and 7 remain." Empty if none does.
Text remaining_text(const std::vector<std::size_t>& numbers);

/// For the list of lessons. Empty for a lesson that has not been begun.
Text standing_text(const Standing& standing);

/// What came of a step the first time.
Text first_answer_text(const LessonStep& step, const FirstAnswer& first, const Situation& situation,
                       const Translator& words);

}  // namespace hitlab
