#include "app/learn/lesson_parts.hpp"
#include <algorithm>
#include <utility>
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/learn/response.hpp"
#include "app/learn/standing_text.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/prose_field.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

const char* sign_of(const StepStanding& step) {
    if (step.is_done) return "✓";
    return step.first ? "✗" : "";
}

void contents_menu(Ui& ui, const LessonContent& content, bool open) {
    const LessonRun& lesson_run = content.lesson_run;
    const Lesson& lesson = lesson_run.lesson();
    menu(ui, "contents", open, [&] {
        if (menu_item(ui, ui.words(tr("All lessons")), "")) ui.send(ViewId::lessons);
        if (lesson_run.practice()) return;
        if (ui.commands.is_enabled(LessonCommand::save_sheet) &&
            menu_item(ui, ui.words(ui.commands.label(LessonCommand::save_sheet)), ""))
            ui.send(LessonCommand::save_sheet);
        gap(ui, 6);
        for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
            const LessonStep& step = lesson.steps[i];
            if (step.section)
                menu_heading(ui, step.section->title.in(ui.words), step.section->minutes);
            ImGui::PushID(static_cast<int>(i));
            const bool current = i == lesson_run.index();
            if (menu_item(ui, std::to_string(i + 1) + "  " + step.title.in(ui.words),
                          sign_of(content.standing.steps[i]), current ? Look::strong : Look::flat))
                ui.send(action::GoToLessonStep{i});
            if (current && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
            ImGui::PopID();
        }
    });
}

/// It takes the keyboard, or the digits of an answer would switch layers.
void answer_field(Ui& ui, LessonPaneState& state) {
    std::string& typed = state.typed;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && std::exchange(state.focus_answer, false))
        ui.focus_next_field = true;
    const bool entered =
        text_input(ui, ui.words(tr("Answer")), typed,
                   ui.room() - button_size(ui, tr("Check")).x - ui.px(6), FieldKind::number);
    ImGui::SameLine();
    if (!button(ui, tr("Check"), Look::strong) && !entered) return;
    if (const std::optional<double> value = parse_typed_number(typed)) {
        ui.send(action::GiveAnswer{*value});
    } else if (!typed.empty()) {
        ui.send(action::Mistype{typed});
        state.focus_answer = true;
    }
}

}  // namespace

void say(Ui& ui, const LessonContent& content, const Phrase& phrase, Face face) {
    if (!phrase.empty())
        paragraph(ui, unbroken(filled(phrase, content.picture.asked, ui.words)), Role::ink, face);
}

void focus_on_last_text(Ui& ui, LessonPaneState& state) {
    if (ui.shown.widgets.empty()) return;
    ui.shown.widgets.back().id = question_id;
    if (std::exchange(state.focus_question, false)) ui.claimed_focus = question_id;
}

void changed_picture_note(Ui& ui, const LessonContent& content) {
    const LessonRun& lesson_run = content.lesson_run;
    if (!ui.commands.is_enabled(LessonCommand::put_picture_back)) return;
    if (!content.picture.fits_words && (content.feedback() == nullptr || ui.form != Form::slide)) {
        const bool is_asking = std::holds_alternative<Prediction>(lesson_run.step().task);
        paragraph(ui,
                  ui.words(is_asking ? tr("The question is about the picture as it was.")
                                     : tr("The words above are about the picture as it was.")),
                  Role::third);
    }
    command_button(ui, LessonCommand::put_picture_back);
}

bool turn_page(LessonPaneState& state, const LessonContent& content) {
    const std::pair step(content.lesson_run.shared_lesson(), content.lesson_run.index());
    if (state.step == step) return false;
    state = {.step = step, .focus_answer = !content.presenting, .focus_question = true};
    return true;
}

Section section_of(const LessonRun& lesson_run) {
    const Lesson& lesson = lesson_run.lesson();
    for (std::size_t i = lesson_run.practice() ? 0 : lesson_run.index() + 1; i-- > 0;) {
        if (const auto& section = lesson.steps[i].section) return *section;
    }
    return {lesson.title};
}

Text position_in(const LessonContent& content) {
    const LessonRun& lesson_run = content.lesson_run;
    if (!lesson_run.practice())
        return tr("Step {0} of {1}", lesson_run.index() + 1, lesson_run.lesson().steps.size());
    if (content.standing.score.answered == 0) return tr("Question {0}", lesson_run.index() + 1);
    return tr("Question {0} · {1} right of {2}", lesson_run.index() + 1,
              content.standing.score.right, content.standing.score.out_of);
}

void closing_controls(Ui& ui, const LessonContent& content, LessonPaneState& state) {
    const LessonRun& lesson_run = content.lesson_run;
    if (!lesson_run.is_last() || lesson_run.is_open() || content.presenting) return;
    const Score& score = content.standing.score;
    if (content.is_reported())
        paragraph(ui,
                  ui.words(tr("Your course has your score, under the name {0}. It was worked out "
                              "on this device. There is nothing to send.",
                              excerpt(content.course->student))),
                  Role::ink, Face::text);
    if (!lesson_run.lesson().is_assignment || content.is_reported()) {
        std::vector<std::size_t> remaining = content.standing.remaining();
        if (!lesson_run.step().has_task()) std::erase(remaining, lesson_run.index() + 1);
        // In an assignment there is nothing to gain by answering again.
        if (lesson_run.lesson().is_assignment)
            std::erase_if(remaining, [&](std::size_t number) {
                return content.standing.steps[number - 1].first.has_value();
            });
        if (score.out_of > 0) paragraph(ui, ui.words(score_text(score)), Role::muted);
        if (!remaining.empty()) paragraph(ui, ui.words(remaining_text(remaining)), Role::muted);
        return;
    }
    paragraph(ui,
              ui.words(tr("You have answered {0} of {1}.", content.handed_answers, score.out_of)),
              Role::ink, Face::bold);
    for (const std::size_t number : content.failing_code)
        paragraph(ui, ui.words(tr("As it is now, the code of step {0} does not pass.", number)),
                  Role::third);
    paragraph(ui, ui.words(tr("Your name")), Role::muted);
    if (const auto typed = prose_field(ui, ui.words(tr("Your name")), content.student, ui.room()))
        ui.send(action::SetStudent{typed->text});
    command_button(ui, LessonCommand::save_result, {}, Look::strong);
    if (content.course != nullptr) return;
    if (!state.asks_to_erase) {
        state.asks_to_erase = button(ui, tr("Another student…"), Look::flat);
        return;
    }
    paragraph(ui, ui.words(tr(
                      "This erases the name, and the answers and code of every assignment on this "
                      "device. It also erases the work in any teacher's lesson that is no longer "
                      "listed. Anything that has not been handed in or saved will be lost.")));
    command_button(ui, ShareCommand::save_progress);
    if (wide_button(ui, ui.words(ui.commands.label(LessonCommand::change_student))))
        ui.send(LessonCommand::change_student);
    state.asks_to_erase = !button(ui, tr("Cancel"), Look::flat);
}

void contents_button(Ui& ui, const LessonContent& content) {
    contents_menu(ui, content, icon_button(ui, Icon::list, ui.words(tr("Contents")), Look::flat));
}

std::string lettered(std::size_t index, const std::string& label) {
    return index < answer_commands.size() ? static_cast<char>('A' + index) + (") " + label) : label;
}

const char* wrong_sign(const LessonContent& content, const Option& option) {
    const Feedback* feedback = content.feedback();
    const bool was_given = feedback != nullptr && feedback->given == option.value;
    return was_given && feedback->kind == Feedback::Kind::wrong ? " ✗" : "";
}

void first_answer_note(Ui& ui, const LessonContent& content) {
    const LessonRun& lesson_run = content.lesson_run;
    const std::optional<FirstAnswer>& first = lesson_run.own_in(content.standing).first;
    // What is handed in is the last version of the code, whatever an earlier one did.
    const bool is_handed_in = lesson_run.lesson().is_assignment && lesson_run.step().sets_code();
    if (!lesson_run.is_open() || content.presenting || is_handed_in) return;
    if (lesson_run.own_in(content.standing).has_changed)
        paragraph(ui,
                  ui.words(tr("This question has changed since you answered it. Answer it again.")),
                  Role::third, Face::text);
    if (!first) return;
    paragraph(
        ui, ui.words(first_answer_text(lesson_run.step(), *first, content.picture.asked, ui.words)),
        first->is_right ? Role::first : Role::third, Face::text);
}

void stakes_note(Ui& ui, const LessonContent& content) {
    if (!content.score_is_at_stake) return;
    paragraph(
        ui,
        ui.words(std::holds_alternative<Prediction>(content.lesson_run.step().task)
                     ? tr("Only your first answer scores. Showing the solution costs the mark.")
                     : tr("Showing the solution costs this step's mark.")),
        Role::muted);
}

void answer_controls(Ui& ui, const LessonContent& content, LessonPaneState& state) {
    const Situation& situation = content.picture.asked;
    const std::vector<Option> options =
        options_of(std::get<Prediction>(content.lesson_run.step().task), situation);
    if (options.empty()) return answer_field(ui, state);
    std::vector<std::string> labels;
    labels.reserve(options.size());
    for (const Option& option : options)
        labels.push_back(lettered(labels.size(), filled(option.label, situation, ui.words)) +
                         wrong_sign(content, option));
    const bool all_short = std::ranges::all_of(labels, [&](const std::string& label) {
        return ui.measure(label, Face::text).x < ui.room() / 3.4;
    });
    for (std::size_t i = 0; i < options.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (all_short && i > 0) flow(ui, labels[i]);
        if (all_short ? button(ui, labels[i]) : wide_button(ui, labels[i]))
            ui.send(action::GiveAnswer{options[i].value});
        ImGui::PopID();
    }
}

void hint_card(Ui& ui, const LessonContent& content) {
    if (!content.lesson_run.shows_hint()) return;
    card(ui, Role::chosen, Role::chosen, [&] { say(ui, content, content.lesson_run.step().hint); });
}

void feedback_card(Ui& ui, const LessonContent& content) {
    if (content.feedback() == nullptr) return;
    const Response response =
        response_to(content.lesson_run.step(), *content.feedback(), content.picture, ui.words);
    const auto announce = [&](const std::string& text, Role role, Face face) {
        if (text.empty()) return;
        paragraph(ui, unbroken(text), role, face);
        ui.shown.widgets.back().role = WidgetRole::status;
    };
    const auto contents = [&] {
        announce(response.outcome, response.role, Face::bold);
        for (const std::string& sentence : response.sentences)
            announce(sentence, Role::ink, Face::text);
    };
    ui.form == Form::slide ? contents() : card(ui, Role::card, response.role, contents);
}

void plain_explanation(Ui& ui, const LessonContent& content) {
    const LessonStep& step = content.lesson_run.step();
    if (!step.has_task() && !ui.display.is_hidden() && content.picture.fits_words)
        say(ui, content, step.explanation);
}

void working_of_step(Ui& ui, const LessonContent& content) {
    const ViewStatus status = content.view.status();
    const SharedExplanation own = content.view.explanation();
    const Explanation* explanation = status.step() ? &status.analysis->explanation() : own.get();
    if (explanation == nullptr) return;
    if (status.step() && explanation->has_steps() &&
        (content.lesson_run.step().walk || status.dock == Dock::code)) {
        const Card step = explanation->step(*status.step(), ui.words).card;
        return card(ui, Role::card, Role::rule, [&] { card_body(ui, step); });
    }
    if (ui.display.is_hidden() || !ui.display.shows_point()) return;
    if (content.lesson_run.step().shows_card && ui.form != Form::slide) {
        const std::vector<Card> cards = explanation->summary(0, ui.words).cards;
        const auto found = std::ranges::find(cards, CardKind::precise_test, &Card::kind);
        if (found != cards.end()) card(ui, Role::card, Role::rule, [&] { card_body(ui, *found); });
    }
    if (ui.display.omits(Omission::verdict)) return;

    if (const auto verdict =
            status.mistake() ? explanation->check(*status.mistake()) : std::nullopt)
        return two_answers(ui, *verdict);
    // An answer to a question is the point of its step, and the verdict would compete with it.
    const Headline headline = explanation->headline(ui.words);
    if (headline.location && !std::holds_alternative<Prediction>(content.lesson_run.step().task))
        banner(ui, {headline.location, headline.word});
}

}  // namespace hitlab
