// A lesson on paper, for whoever gives it.
#pragma once

#include "app/learn/lesson.hpp"

namespace hitlab {

/// One printable file with the timings, the questions and the library's answers.
std::string class_sheet_html(const Lesson& lesson, const Translator& words);

/// What a goal's solution changes, as far as it can be put in a few words.
Text solution_text(const ScreenState& start, const ScreenState& solved);

}  // namespace hitlab
