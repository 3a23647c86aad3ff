// A step of a lesson as a slide: the question as the headline, lettered choices, and one
// explanation.
#include <algorithm>
#include "app/base/utf8.hpp"
#include "app/learn/lesson_parts.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

std::vector<Option> options_shown(const LessonContent& content) {
    const auto* prediction = std::get_if<Prediction>(&content.lesson_run.step().task);
    return prediction != nullptr ? options_of(*prediction, content.picture.asked)
                                 : std::vector<Option>();
}

/// Returns false if it is too long, and so has to go in the column.
bool write_headline(Ui& ui, const Box& box, const std::string& text) {
    const Box inner{box.min + ui.px(16, 4), box.max - ui.px(16, 4)};
    const auto fits = [&](Face face) {
        return ui.measure(text, face, size_of(inner).x).y <= size_of(inner).y;
    };
    if (!fits(Face::bold)) return false;
    write_wrapped(ui, inner, text, fits(Face::title) ? Face::title : Face::bold, Role::ink);
    ui.record_text(text, inner, WidgetRole::heading);
    return true;
}

void choice_row(Ui& ui, const LessonContent& content) {
    const auto& prediction = std::get<Prediction>(content.lesson_run.step().task);
    const Situation& situation = content.picture.asked;
    // The tick follows the picture where the library can work the answer out again.
    const bool shows_answer = content.feedback() != nullptr &&
                              !content.lesson_run.can_try_again() &&
                              (content.picture.fits_words || prediction.measure != nullptr);
    const std::vector<Option> options = options_shown(content);
    const bool is_open = content.lesson_run.is_open() || content.lesson_run.can_try_again();
    const auto count = static_cast<double>(options.size());
    const double width =
        std::floor((ui.room() - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count);
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        const bool is_right =
            shows_answer && accepts(prediction, content.picture.now, options[i].value);
        const std::string label = lettered(i, filled(options[i].label, situation, ui.words)) +
                                  (is_right ? " ✓" : wrong_sign(content, options[i]));
        const Spot area = spot(ui, {.name = label, .enabled = is_open}, {width, ui.px(34)});
        const Role fill = area.hovered ? Role::hover : Role::card;
        const Role edge = is_open ? Role::muted : Role::rule;
        ui.fill(area.box, is_right ? Role::inside_fill : fill, 6);
        ui.outline(area.box, is_right ? Role::inside : edge, 6);
        ui.write_in(area.box, label, Face::bold, is_open || is_right ? Role::ink : Role::muted,
                    0.5);
        if (area.clicked) ui.send(action::GiveAnswer{options[i].value});
    }
}

/// Before the reveal it sets the question up. After it, the explanation takes its place.
void column(Ui& ui, const SlidePanes& panes, const LessonContent& content, LessonPaneState& state) {
    const LessonStep& step = content.lesson_run.step();
    const bool is_answered = content.feedback() != nullptr;
    const SharedExplanation explanation = content.view.explanation();
    const bool has_walked =
        step.walk && explanation && content.view.status().step() > explanation->walk().first;
    const bool is_explained = !step.has_task() && !ui.display.is_hidden() &&
                              !step.explanation.empty() && step.setup.display.is_hidden() &&
                              content.picture.fits_words;
    if (!has_walked) feedback_card(ui, content);
    if (!is_answered && !has_walked && !is_explained) say(ui, content, step.text);
    if (!is_answered) step_law(ui, content);
    const auto* prediction = std::get_if<Prediction>(&step.task);
    if (prediction != nullptr && content.lesson_run.is_open() && is_empty(panes.choices))
        answer_controls(ui, content, state);
    first_answer_note(ui, content);
    if (content.lesson_run.can_try_again() && button(ui, tr("Try again")))
        ui.send(LessonCommand::reset);
    hint_card(ui, content);
    plain_explanation(ui, content);
    working_of_step(ui, content);
    for (const Control control : step.controls) content.view.control(ui, control);
    changed_picture_note(ui, content);
    closing_controls(ui, content, state);
}

}  // namespace

bool has_short_choices(const LessonContent& content, const Translator& words) {
    constexpr std::size_t characters_in_a_row = 56;
    const std::vector<Option> options = options_shown(content);
    const auto fits = [&](const Option& option) {
        const std::string label =
            lettered(0, filled(option.label, content.picture.asked, words)) + " ✓";
        return characters_of(label).size() * options.size() <= characters_in_a_row;
    };
    return !options.empty() && std::ranges::all_of(options, fits);
}

void slide_caption(const Ui& ui, const Box& line, const LessonContent& content) {
    const LessonRun& lesson_run = content.lesson_run;
    const std::string position = ui.words(position_in(content));
    ui.write_in(line, position, Face::small, Role::muted, 1);
    ui.write_in({line.min, line.max - Vec2{ui.measure(position, Face::small).x + ui.px(12), 0}},
                section_of(lesson_run).title.in(ui.words), Face::small, Role::muted);
}

void lesson_slide(Ui& ui, const SlidePanes& panes, const LessonContent& content,
                  LessonPaneState& state) {
    const bool turned = turn_page(state, content);
    const LessonStep& step = content.lesson_run.step();
    bool is_asked = step.prompt.empty();
    pane("headline", panes.headline, {}, Scrolling::fixed, [&] {
        ui.fill(panes.headline, Role::card);
        is_asked = is_asked || write_headline(ui, panes.headline,
                                              filled(step.prompt, content.picture.asked, ui.words));
        if (step.prompt.empty() || !is_asked)
            write_headline(ui, panes.headline, filled(step.title, content.picture.asked, ui.words));
        focus_on_last_text(ui, state);
    });
    pane("slide column", panes.column, ui.px(12, 4), Scrolling::scrolls, [&] {
        const double bar = ImGui::GetScrollMaxY() > 0 ? ImGui::GetStyle().ScrollbarSize : 0;
        ui.fill({panes.column.min, panes.column.max - Vec2{bar, 0}}, Role::card);
        if (!is_asked && content.feedback() == nullptr) say(ui, content, step.prompt, Face::bold);
        column(ui, panes, content, state);
        const bool is_answered = content.lesson_run.feedback().has_value();
        if (std::exchange(state.was_answered, is_answered) != is_answered || turned)
            ImGui::SetScrollY(0);
    });
    if (options_shown(content).empty()) return;
    pane("choices", panes.choices, ui.px(16, 6), Scrolling::fixed, [&] {
        ui.fill(panes.choices, Role::card);
        choice_row(ui, content);
    });
}

}  // namespace hitlab
