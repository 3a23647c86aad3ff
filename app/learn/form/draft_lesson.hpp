// From a teacher's draft to a lesson that can be taken.
#pragma once

#include "app/learn/lesson_file.hpp"

namespace hitlab {

/// The text of its lesson file. Throws FileError, naming the step that is not ready.
std::string lesson_file_text(const LessonDraft& draft);

/// Its source is that text. Throws FileError in the same way.
SharedLesson lesson_from(const LessonDraft& draft);

/// One step of that file. Throws FileError.
std::string step_file_text(const DraftStep& step, const LessonDraft& draft);

}  // namespace hitlab
