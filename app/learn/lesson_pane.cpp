#include <algorithm>
#include <utility>

#include "app/base/strings.hpp"
#include "app/learn/lesson_parts.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

void header(Ui& ui, const LessonContent& content) {
    const LessonRun& lesson_run = content.lesson_run;
    contents_button(ui, content);
    ImGui::SameLine();
    write_wrapped(ui, place({ui.room() - ui.px(36), ui.px(30)}),
                  section_of(lesson_run).title.in(ui.words), Face::small, Role::muted);
    ImGui::SameLine();
    command_icon(ui, LessonCommand::leave, Icon::close, Look::flat);
    if (lesson_run.practice()) return;

    const Box track = place({ui.room(), ui.px(4)});
    const std::vector<LessonStep>& steps = lesson_run.lesson().steps;
    const double width = size_of(track).x / static_cast<double>(steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const StepStanding& step = content.standing.steps[i];
        Role behind = step.first && !content.presenting ? Role::third : Role::rule;
        if (content.presenting ? i < lesson_run.index() : step.is_done) behind = Role::first;
        const double left = track.min.x + width * static_cast<double>(i);
        ui.fill({{std::round(left), track.min.y},
                 {std::round(left + width - (width > ui.px(12) ? ui.px(3) : 0)), track.max.y}},
                i == lesson_run.index() ? Role::ink : behind);
    }
}

void footer(Ui& ui, const LessonContent& content, LessonPaneState& state) {
    const LessonRun& lesson_run = content.lesson_run;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(2, 0)));
    const bool is_narrow = ui.room() < ui.px(260);
    is_narrow ? command_icon(ui, LessonCommand::back, Icon::previous)
              : command_button(ui, LessonCommand::back);
    ImGui::SameLine();
    command_icon(ui, LessonCommand::reset, Icon::restart, Look::flat);
    ImGui::SameLine();
    command_icon(ui, LessonCommand::hint, Icon::bulb,
                 lesson_run.shows_hint() ? Look::strong : Look::flat);
    if (ui.form == Form::desk) {  // A phone has a tab for them.
        ImGui::SameLine();
        if (icon_button(ui, Icon::tools, ui.words(tr("The view's tools")),
                        state.tools ? Look::strong : Look::flat))
            state.tools = !state.tools;
    }
    Text next = lesson_run.is_last() ? tr("Finish") : tr("Next");
    if (lesson_run.is_open() || lesson_run.can_try_again())
        next = content.presenting ? tr("Solution") : tr("Skip");
    ImGui::SameLine();
    place({ui.room() - button_size(ui, next).x - ui.px(2), 1});
    ImGui::SameLine();
    command_button(ui, LessonCommand::next, next,
                   (lesson_run.is_open() || lesson_run.can_try_again()) && !content.presenting
                       ? Look::outlined
                       : Look::strong);
    ImGui::PopStyleVar();
}

void body(Ui& ui, const LessonContent& content, LessonPaneState& state) {
    const LessonRun& lesson_run = content.lesson_run;
    const LessonStep& step = lesson_run.step();
    const auto* prediction = std::get_if<Prediction>(&step.task);
    if (ui.form == Form::desk)
        paragraph(ui, ui.words(position_in(content)), Role::muted, Face::caption);
    if (step.title.in(ui.words) != filled(step.prompt, content.picture.asked, ui.words))
        say(ui, content, step.title, Face::title);
    // On a shared device, the answers so far may be somebody else's.
    if (lesson_run.lesson().is_assignment && lesson_run.index() == 0 && !content.student.empty() &&
        content.handed_answers > 0 && content.course == nullptr)
        paragraph(ui,
                  ui.words(tr("The answers kept here are those of {0}. If that is not you, choose "
                              "“Another student…” in the last step first.",
                              excerpt(content.student))),
                  Role::muted);
    if (!content.is_reported() || !lesson_run.lesson().is_assignment || !lesson_run.is_last())
        step_text(ui, content);
    if (step.has_task()) step_law(ui, content);
    // Beside an editor, the pane of the steps is too small to read.
    const bool is_stepping = content.view.status().step().has_value();
    const bool shows_working =
        ui.form == Form::phone || (content.has_editor && is_stepping) || omits_panels(content);
    // Under the choices, the step's card would look like one more choice. But on a phone it would
    // push the question out of sight.
    const bool asks_about_working =
        prediction != nullptr && is_stepping && !step.walk && ui.form != Form::phone;
    if (shows_working && asks_about_working) working_of_step(ui, content);
    say(ui, content, step.prompt, lesson_run.practice() ? Face::text : Face::bold);
    focus_on_last_text(ui, state);
    if (!step.has_task()) step_law(ui, content);
    step_listing(ui, content);
    if (prediction != nullptr && (lesson_run.is_open() || lesson_run.can_try_again()))
        answer_controls(ui, content, state);
    first_answer_note(ui, content);
    for (const Control control : step.controls) content.view.control(ui, control);
    hint_card(ui, content);
    if (shows_working && !asks_about_working) working_of_step(ui, content);
    feedback_card(ui, content);
    plain_explanation(ui, content);
    changed_picture_note(ui, content);
    if (lesson_run.can_try_again())
        command_button(ui, LessonCommand::reset, tr("Try again"), Look::strong);
    if (ui.commands.is_enabled(LessonCommand::show_solution) && !content.presenting)
        command_button(ui, LessonCommand::show_solution, {}, Look::flat);
    stakes_note(ui, content);
    closing_controls(ui, content, state);
    if (const Lesson& lesson = lesson_run.lesson(); lesson.is_built_in() && !lesson.presenting &&
                                                    !lesson_run.practice() && !lesson_run.is_open())
        chapter_link(ui, lesson.id);
    needed_lessons(ui, content);
}

}  // namespace

void lesson_pane(Ui& ui, const Box& box, const LessonContent& content, LessonPaneState& state) {
    const LessonRun& lesson_run = content.lesson_run;
    const bool turned = turn_page(state, content);
    if (is_empty(box)) return;
    const bool is_desk = ui.form == Form::desk;
    const Box middle{box.min + ui.px(0, is_desk ? 50 : 0),
                     box.max - Vec2{0, ui.control() + ui.px(is_desk ? 16 : 8)}};
    const Box bottom{{box.min.x, middle.max.y}, box.max};
    if (is_desk) {
        pane("lesson header", {box.min, {box.max.x, middle.min.y}}, ui.px(10, 5), Scrolling::fixed,
             [&] {
                 ui.fill({{box.max.x - 1, box.min.y}, box.max}, Role::rule);
                 header(ui, content);
             });
    }
    if (state.tools && is_desk) {
        content.view.tools(ui, middle);
    } else {
        pane("lesson", middle, ui.px(14, 6), Scrolling::scrolls, [&] {
            ui.fill({{middle.max.x - 1, middle.min.y}, middle.max}, Role::rule);
            body(ui, content, state);
            const bool more_to_read = lesson_run.feedback() || lesson_run.shows_hint();
            const double height = more_to_read ? ImGui::GetCursorPosY() : 0;
            if (std::exchange(state.height, height) != height || turned)
                ImGui::SetScrollY(static_cast<float>(height));
        });
    }
    pane("lesson footer", bottom, ui.px(10, is_desk ? 8 : 4), Scrolling::fixed, [&] {
        ui.fill({{box.max.x - 1, box.min.y}, box.max}, Role::rule);
        ui.fill({bottom.min, {bottom.max.x, bottom.min.y + 1}}, Role::rule);
        footer(ui, content, state);
    });
}

bool omits_panels(const LessonContent& content) {
    const ScreenState& setup = content.lesson_run.step().setup;
    const ViewStatus status = content.view.status();
    return setup.display.omits(Omission::panels) && !content.has_editor &&
           status.lens() == analysis_in(setup).lens;
}

void coding_brief(Ui& ui, const LessonContent& content) {
    const LessonRun& lesson_run = content.lesson_run;
    if (lesson_run.feedback()) return command_button(ui, LessonCommand::next, {}, Look::strong);
    const auto said = [&](const Phrase& phrase) {
        return filled(phrase, content.picture.asked, ui.words);
    };
    paragraph(ui, said(lesson_run.step().prompt) + " " + said(lesson_run.step().text));
}

}  // namespace hitlab
