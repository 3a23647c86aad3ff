// What a lesson says once a question has been answered or a goal met. Every sentence of it is true
// of the picture as it is now, even if something has been dragged since.
#pragma once

#include "app/learn/lesson_run.hpp"

namespace hitlab {

struct Response {
    std::string outcome{};  ///< "✓ Right: inside"
    Role role = Role::ink;
    std::vector<std::string> sentences{};
};

Response response_to(const LessonStep& step, const Feedback& feedback, const StepPicture& picture,
                     const Translator& words);

/// Has the picture left the one that the feedback was given on?
bool has_moved_on(const LessonStep& step, const Feedback& feedback, const StepPicture& picture);

/// Adds the step's own marks to the picture, and those that go with a wrong answer. It leaves out
/// any that the picture has moved away from.
void mark_lesson(MarkSheet& sheet, const LessonRun& lesson_run, const StepPicture& picture,
                 const Display& display, const Translator& words);

}  // namespace hitlab
