#include "app/learn/shelf/shelf_page.hpp"

#include <ranges>

#include "app/learn/lesson_actions.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/shelf/shelf_actions.hpp"
#include "app/learn/shelf/shelving.hpp"
#include "app/widgets/command_widgets.hpp"

namespace hitlab {
namespace {

void shelved_card(Ui& ui, const std::string& key, const ShelvedLesson& lesson) {
    ImGui::PushID(key.c_str());
    card(ui, Role::card, Role::rule, [&] {
        paragraph(ui, ui.words(shelf_title(lesson.draft)), Role::ink, Face::bold);
        const Text sent = lesson.editions.empty()
                              ? tr("It has not been sent.")
                              : tr("Editions kept: {0}.", lesson.editions.size());
        paragraph(ui, ui.words(tr("Steps: {0}. {1}", lesson.draft.steps.size(), sent)),
                  Role::muted);
        if (button(ui, tr("Edit the lesson"))) ui.send(action::EditLesson{key});
        results_button(ui, key, lesson);
        flow(ui, tr("Duplicate"));
        if (button(ui, tr("Duplicate"), Look::flat)) ui.send(action::DuplicateLesson{key});
        flow(ui, tr("Delete…"));
        if (button(ui, tr("Delete…"), Look::flat)) ui.send(action::DeleteLesson{key});
    });
    ImGui::PopID();
}

void class_card(Ui& ui, const SharedLesson& lesson) {
    card(ui, Role::card, Role::rule, [&] {
        paragraph(ui, lesson->title.in(ui.words), Role::ink, Face::bold);
        paragraph(ui, lesson->summary.in(ui.words), Role::muted);
        if (button(ui, tr("Give the class"), Look::strong)) ui.send(action::StartLesson{lesson});
        flow(ui, ui.commands.label(LessonCommand::save_sheet));
        if (button(ui, ui.commands.label(LessonCommand::save_sheet)))
            ui.send(action::SaveSheet{lesson});
    });
}

}  // namespace

void results_button(Ui& ui, const std::string& key, const ShelvedLesson& lesson) {
    if (lesson.results.empty()) return;
    const Text label =
        tr("Results ({0})", std::ranges::count_if(lesson.results, [](const auto& entry) {
               return entry.second.damage.empty();
           }));
    flow(ui, label);
    if (button(ui, label)) ui.send(action::ShowGrades{key});
}

namespace {

void classes_part(Ui& ui) {
    paragraph(ui, ui.words(tr("Ready-made classes")), Role::ink, Face::title);
    for (const SharedLesson& lesson : built_in_lessons()) {
        if (!lesson->presenting) continue;
        ImGui::PushID(lesson->id.c_str());
        class_card(ui, lesson);
        ImGui::PopID();
    }
    command_button(ui, ShareCommand::export_worksheet);
}

void shelf_part(Ui& ui, const Shelf& shelf) {
    paragraph(ui, ui.words(tr("Your shelf")), Role::ink, Face::title);
    paragraph(ui,
              ui.words(tr("It holds your lessons, each edition that you sent, and the results that "
                          "came back. It is kept only on this device, and a browser may clear what "
                          "it keeps, so save the shelf as a file from time to time.")),
              Role::muted);
    paragraph(ui,
              ui.words(tr("To mark an assignment, open or drop your students' result files here.")),
              Role::muted);
    command_button(ui, ShelfCommand::new_lesson, tr("Make a lesson or an assignment"),
                   Look::strong);
    flow(ui, tr("Open a lesson, results or a shelf…"));
    command_button(ui, FileCommand::open, tr("Open a lesson, results or a shelf…"));
    flow(ui, ui.commands.label(ShelfCommand::save));
    command_button(ui, ShelfCommand::save);
    for (const auto& [key, lesson] : shelf | std::views::reverse) shelved_card(ui, key, *lesson);
}

}  // namespace

/// A teacher who has lessons has most likely come for those.
void shelf_page(Ui& ui, const Shelf& shelf) {
    if (shelf.empty()) {
        classes_part(ui);
        gap(ui, 8);
        shelf_part(ui, shelf);
    } else {
        shelf_part(ui, shelf);
        gap(ui, 8);
        classes_part(ui);
    }
}

}  // namespace hitlab
