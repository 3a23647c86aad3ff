// What the pane and the slide of a lesson have in common.
#pragma once

#include <string>
#include <vector>
#include "app/learn/lesson_panels.hpp"

namespace hitlab {

/// Writes nothing for an empty phrase.
void say(Ui& ui, const LessonContent& content, const Phrase& phrase, Face face = Face::text);

/// Starts the state afresh if the step is a new one, and returns whether it is.
bool turn_page(LessonPaneState& state, const LessonContent& content);

/// The step's section if it has one, and otherwise the lesson.
Section section_of(const LessonRun& lesson_run);

/// "A) inside". The letter is the key that gives that answer.
std::string lettered(std::size_t index, const std::string& label);

/// " ✗" for the choice that has just been given and was wrong.
const char* wrong_sign(const LessonContent& content, const Option& option);

void answer_controls(Ui& ui, const LessonContent& content, LessonPaneState& state);
/// On a step that is opened again, says what came of it the first time.
void first_answer_note(Ui& ui, const LessonContent& content);
/// Says what would cost the step's mark, while that can still be won.
void stakes_note(Ui& ui, const LessonContent& content);
void hint_card(Ui& ui, const LessonContent& content);
/// On a slide it has no frame.
void feedback_card(Ui& ui, const LessonContent& content);
/// The explanation of a step that asks nothing, once that is revealed.
void plain_explanation(Ui& ui, const LessonContent& content);

/// Makes the text that has just been written the place where a new step's focus starts.
void focus_on_last_text(Ui& ui, LessonPaneState& state);

/// Says that the picture has left the step's words, and offers to put it back.
void changed_picture_note(Ui& ui, const LessonContent& content);

/// Where the view's own cards are out of sight: the step of the test, the mistake, or the verdict.
void working_of_step(Ui& ui, const LessonContent& content);

/// At the end of an assignment, the student's name and the button that saves the result. At the end
/// of another lesson, the score.
void closing_controls(Ui& ui, const LessonContent& content, LessonPaneState& state);

/// The step's text. In a built-in lesson, each term in it opens its definition.
void step_text(Ui& ui, const LessonContent& content);
/// The step's formula, about the picture as it is now.
void step_law(Ui& ui, const LessonContent& content);
/// The step's listing, where it has no pane of its own.
void step_listing(Ui& ui, const LessonContent& content);
/// On a lesson's first step, links to the lessons that it stands on.
void needed_lessons(Ui& ui, const LessonContent& content);

}  // namespace hitlab
