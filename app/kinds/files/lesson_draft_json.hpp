// A lesson that is being made, as a part of the shelf or of a scene file.
#pragma once

#include "app/io/json/json.hpp"
#include "app/scene/lesson_draft.hpp"

namespace hitlab {

std::string lesson_draft_json(const LessonDraft& lesson);

/// Throws FileError.
LessonDraft read_lesson_draft(const Json& json);

}  // namespace hitlab
