// The goals that a teacher can set in the form. A goal needs a solution to show, which is found by
// trying many places for the thing that the student would move.
#pragma once

#include "app/learn/measure.hpp"

namespace hitlab {

/// Those that apply to the picture, and that it does not meet already.
std::vector<DraftGoal> goals_for(const Situation& start);

/// "move P inside"
Text name_of(const DraftGoal& goal);

/// As the "solution" of a lesson file's step. Nothing if none was found.
std::optional<std::string> find_solution(const DraftGoal& goal, const ScreenState& start);

}  // namespace hitlab
