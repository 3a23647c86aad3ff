// The part of the lesson controller that lists a lesson's commands and their keys.
#include "app/session/lesson_controller.hpp"

namespace hitlab {

void LessonController::add_commands(CommandList& commands) const {
    using enum LessonCommand;
    const auto add = [&](LessonCommand command, Text label, bool enabled,
                         std::vector<KeyPress> shortcuts = {}) {
        commands.add(
            {command, CommandGroup::lesson, std::move(label), std::move(shortcuts), enabled});
    };
    const std::optional<LessonRun>& run = lesson_run_;
    add(back, tr("Back"),
        run &&
            (run->index() > 0 || (run->feedback() && is_presenting()) || can_walk(*run, Way::back)),
        {{Key::page_up}});
    add(next, tr("Next"), run.has_value(), {{Key::page_down}});
    add(hint, tr("Hint"), run && !run->step().hint.empty() && !run->feedback());
    add(LessonCommand::show_solution, tr("Show the solution"), can_show_solution());
    add(reset, tr("Reset the step"), run.has_value());
    add(LessonCommand::put_picture_back, tr("Put the picture back"), can_put_picture_back());
    add(save_sheet, tr("Printable sheet…"),
        run && !run->practice() && (!run->lesson().is_assignment || run->is_preview()));
    add(LessonCommand::leave,
        run && run->is_preview() ? tr("Back to the form") : tr("Back to my own scene"),
        run.has_value());
    add(start_first, tr("Start it"), true);
    add(clear_progress, tr("Clear progress"),
        record_ != cleared_record() && !context_.profile.course);
    add(LessonCommand::change_student, tr("Erase it all for another student"),
        run && run->lesson().is_assignment && !context_.profile.course);
    add(LessonCommand::save_result, tr("Save my result"), run && run->lesson().is_assignment);
}

/// A letter with no choice of its own does nothing, or it might show the answer as a view's key.
void LessonController::add_answer_commands(CommandList& commands) const {
    if (is_presenting()) {
        // A clicker's "blank" button sends B or a full stop.
        std::vector<KeyPress> keys{plain_key('b')};
        if (!workspace_ || !workspace_->view().status().step()) keys.push_back(plain_key('.'));
        commands.add({LessonCommand::blank, CommandGroup::keyboard,
                      tr("Hide the answer, or bring it back"), std::move(keys)});
    }
    if (!lesson_run_ || !std::holds_alternative<Prediction>(lesson_run_->step().task)) return;
    for (std::size_t i = 0; i < answer_commands.size(); ++i) {
        if (is_presenting() && answer_commands[i] == AnswerCommand::b) continue;
        commands.add({answer_commands[i],
                      CommandGroup::keyboard,
                      tr("Answer {0}", std::string(1, static_cast<char>('A' + i))),
                      {plain_key(static_cast<char32_t>('a' + i))}});
    }
}

/// After a wrong answer, a letter is another try.
void LessonController::answer_by_letter(AnswerCommand letter) {
    const auto* prediction =
        lesson_run_ ? std::get_if<Prediction>(&lesson_run_->step().task) : nullptr;
    if (prediction == nullptr) return;
    const std::vector<Option> options = options_of(*prediction, picture().asked);
    const auto index = static_cast<std::size_t>(letter);
    if (index < options.size()) context_.post(action::GiveAnswer{options[index].value});
}

}  // namespace hitlab
