// The keys with which a lesson's step explains: its animation, its formula and its listing.
#pragma once

#include "app/learn/lesson.hpp"

namespace hitlab {

/// The step's screen has to be set up already. Throws FileError if one does not apply to it.
void read_teaching(const Json& json, LessonStep& step);

}  // namespace hitlab
