// The form in which a teacher makes a lesson, in the Lessons view.
#pragma once

#include "app/learn/form/step_preview.hpp"

namespace hitlab {

struct LessonEditorMemory {
    std::string open_step{};  ///< Its id. The others show only their picture and their answer.
    std::optional<std::size_t> step_count{};        ///< When it grows, the new step is opened.
    bool scrolls_to_open_step = false;              ///< In the next frame.
    std::map<std::string, StepPreview> previews{};  ///< By the id of the step.
};

void lesson_editor(Ui& ui, const LessonDraft& draft, LessonEditorMemory& memory);

/// Preview, and each way of sending the lesson.
void sending_buttons(Ui& ui);

}  // namespace hitlab
