#include "app/learn/form/lesson_editor.hpp"

#include <algorithm>

#include "app/base/strings.hpp"
#include "app/canvas/messages.hpp"
#include "app/grading/tasks.hpp"
#include "app/learn/form/step_fields.hpp"
#include "app/learn/practice/topics.hpp"
#include "app/learn/shelf/shelf_actions.hpp"
#include "app/widgets/command_widgets.hpp"

namespace hitlab {
namespace {

bool has_typed_choices(const DraftStep& step) {
    const auto* choices = std::get_if<DraftChoices>(&step.task);
    return choices != nullptr && !std::ranges::all_of(choices->texts, &std::string::empty);
}

/// One frame of the form.
class LessonForm {
public:
    LessonForm(Ui& ui, const LessonDraft& draft, LessonEditorMemory& memory)
        : ui_(ui), draft_(draft), edited_(draft), memory_(memory) {}

    void draw() {
        title_fields();
        heading(ui_, tr("STEPS"));
        paragraph(ui_,
                  ui_.words(tr("Set up any view as the class should see it. Then open the menu, "
                               "and choose Add this screen as a step.")),
                  Role::muted);
        for (std::size_t i = 0; i < draft_.steps.size(); ++i) {
            ImGui::PushID(draft_.steps[i].id.c_str());
            if (draft_.steps[i].id == memory_.open_step &&
                std::exchange(memory_.scrolls_to_open_step, false) && i > 0)
                ImGui::SetScrollHereY(0.1F);
            card(ui_, Role::card, Role::rule, [&] { step_card(i); });
            ImGui::PopID();
        }
        adding_buttons();
        // The draft goes first, so that a button that ends some typing gets what was typed.
        if (rearrange_) rearrange_(edited_.steps);
        if (drops_choices_) {
            ui_.send(
                Confirmation{tr("Delete the choices?"),
                             tr("This kind of answer has no place for the choices that you typed."),
                             tr("Delete them"),
                             {action::SetLessonDraft{edited_}}});
        } else if (edited_ != draft_) {
            ui_.send(action::SetLessonDraft{edited_});
        }
        if (request_) ui_.send(*request_);
    }

private:
    void title_fields() {
        labelled_field(ui_, tr("Title of the lesson"), edited_.title);
        if (check_row(ui_, tr("Students hand in a result"), draft_.is_assignment))
            edited_.is_assignment = !draft_.is_assignment;
        if (draft_.is_assignment)
            paragraph(ui_,
                      ui_.words(tr("This is for homework, not for exams: the answers are on the "
                                   "student's own device, and nothing proves who gave them.")),
                      Role::muted);
    }

    void step_card(std::size_t index) {
        DraftStep& step = edited_.steps[index];
        StepPreview& preview = memory_.previews[step.id];
        preview.update(step, draft_);
        const bool is_open = memory_.open_step == step.id;
        std::string name = printable(step.question);
        if (name.empty())
            name = ui_.words(step.screen.str().empty() ? kind_name(step.task) : tr("New step"));
        if (std::holds_alternative<DraftBorrowed>(step.task) && preview.step() != nullptr)
            name = preview.step()->title.in(ui_.words);
        ImGui::PushID("header");  // Its name changes as the question is typed.
        if (labelled_row(ui_, option(std::to_string(index + 1) + ". " + name, is_open), 8).clicked)
            memory_.open_step = is_open ? "" : step.id;
        ImGui::PopID();
        picture_and_answer(step, preview, is_open);
        if (!is_open) return;
        const bool had_choices = has_typed_choices(step);
        step_fields(ui_, step, preview);
        drops_choices_ = had_choices && !std::holds_alternative<DraftChoices>(step.task);
        order_buttons(index);
    }

    void picture_and_answer(const DraftStep& step, StepPreview& preview, bool is_open) {
        const double width = std::min(ui_.px(is_open ? 360 : 132), ui_.room());
        const bool is_beside = ui_.room() - width > ui_.px(is_open ? 220 : 120);
        preview.show_picture(ui_, width);
        if (is_beside) ImGui::SameLine(0, static_cast<float>(ui_.px(12)));
        ImGui::BeginGroup();
        const auto* choices = std::get_if<DraftChoices>(&step.task);
        if (choices != nullptr && choices->right && !choices->texts.at(*choices->right).empty())
            paragraph(ui_,
                      ui_.words(tr("Answer: {0}", printable(choices->texts[*choices->right]))));
        for (const std::string& sentence : preview.answer(ui_.words)) paragraph(ui_, sentence);
        if (preview.trouble())
            paragraph(ui_, ui_.words(tr("This step is not ready: {0}.", *preview.trouble())),
                      Role::outside);
        if (is_open && button(ui_, tr("Preview from here")))
            request_ = action::PreviewFrom{step.id};
        if (is_open && !step.screen.str().empty()) {
            flow(ui_, tr("Replace the picture…"));
            if (button(ui_, tr("Replace the picture…"))) request_ = action::ReplacePicture{step.id};
        }
        ImGui::EndGroup();
    }

    void order_buttons(std::size_t index) {
        const auto swap_button = [&](const Text& label, std::size_t other) {
            const bool exists = other < draft_.steps.size();
            if (button(ui_, label, exists ? Look::outlined : Look::disabled) && exists)
                rearrange_ = [=](auto& steps) { std::swap(steps[index], steps[other]); };
        };
        swap_button(tr("Earlier"), index - 1);
        flow(ui_, tr("Later"));
        swap_button(tr("Later"), index + 1);
        flow(ui_, tr("Remove"));
        if (button(ui_, tr("Remove")))
            rearrange_ = [=](auto& steps) {
                steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index));
            };
    }

    void adding_buttons() {
        if (button(ui_, tr("Set up a screen"))) request_ = action::ShowDocument{};
        flow(ui_, tr("Add practice questions"));
        menu(ui_, "topics", button(ui_, tr("Add practice questions")), [&] {
            for (const practice::Topic topic : practice::all_topics()) {
                if (menu_item(ui_, ui_.words(name_of(topic)), ""))
                    request_ = action::AddStep{
                        {.task = DraftPractice{std::string(practice::topic_ids[topic]), 3,
                                               static_cast<int>(draft_.steps.size()) + 1}}};
            }
        });
        flow(ui_, tr("Add a function to write"));
        menu(ui_, "tasks", button(ui_, tr("Add a function to write")), [&] {
            for (const CodeTask task : all_code_tasks()) {
                if (menu_item(ui_, ui_.words(name_of(task)), ""))
                    request_ = action::AddStep{
                        {.task = task,
                         .question = ui_.words(tr("Write the test: {0}", name_of(task)))}};
            }
        });
    }

    Ui& ui_;
    const LessonDraft& draft_;
    LessonDraft edited_;
    LessonEditorMemory& memory_;
    bool drops_choices_ = false;
    std::function<void(std::vector<DraftStep>&)> rearrange_;  ///< Once every step has been drawn.
    std::optional<Action> request_;
};

}  // namespace

void sending_buttons(Ui& ui) {
    using enum DraftCommand;
    command_button(ui, preview, {}, Look::strong);
    for (const DraftCommand command : {save, copy_link, save_page, save_sheet}) {
        if (ui.commands.find(command) == nullptr) continue;
        flow(ui, ui.commands.label(command));
        command_button(ui, command);
    }
}

void lesson_editor(Ui& ui, const LessonDraft& draft, LessonEditorMemory& memory) {
    const std::size_t count = draft.steps.size();
    if (std::exchange(memory.step_count, count).value_or(count == 1 ? 0 : count) < count) {
        memory.open_step = draft.steps.back().id;
        memory.scrolls_to_open_step = true;
    }
    LessonForm(ui, draft, memory).draw();
}

}  // namespace hitlab
