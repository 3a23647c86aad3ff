#include <algorithm>
#include <random>

#include "app/gui/command_widgets.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/lesson_panels.hpp"

namespace hitlab {
namespace {

void class_card(Ui& ui, const SharedLesson& lesson) {
    card(ui, Role::card, Role::rule, [&] {
        paragraph(ui, lesson->title.in(ui.words), Role::ink, Face::bold);
        paragraph(ui, lesson->summary.in(ui.words), Role::muted);
        if (button(ui, tr("Give the class"), Look::strong)) ui.send(action::StartLesson{lesson});
        ImGui::SameLine();
        if (button(ui, info_of(LessonCommand::save_sheet).label))
            ui.send(action::SaveSheet{lesson});
    });
}

void lesson_tile(Ui& ui, double width, std::size_t number, const SharedLesson& lesson,
                 const LessonProgress& progress) {
    const Spot tile = spot(ui, lesson->id, {width, ui.px(80)});
    if (tile.clicked) ui.send(action::StartLesson{lesson});
    ui.fill(tile.box, tile.hovered ? Role::hover : Role::card, 8);
    ui.outline(tile.box, Role::rule, 8);
    const std::size_t done = count_done(progress, *lesson);
    const bool finished = done == lesson->steps.size();
    const Box badge{tile.box.min + ui.px(10, 9), tile.box.min + ui.px(34, 33)};
    ui.fill(badge, finished ? Role::first : Role::chosen, 12);
    ui.write_in(badge, finished ? "✓" : std::to_string(number), Face::caption,
                finished ? Role::on_strong : Role::ink, 0.5);
    const Box title{tile.box.min + ui.px(42, 9), {tile.box.max.x - ui.px(8), badge.max.y}};
    ui.write_in(title, lesson->title.in(ui.words), Face::bold, Role::ink);
    ui.write(tile.box.min + ui.px(12, 37), lesson->summary.in(ui.words), Face::small, Role::muted,
             width - ui.px(20));
    if (done == 0 || finished) return;
    const double share = static_cast<double>(done) / static_cast<double>(lesson->steps.size());
    const Vec2 start{tile.box.min.x + ui.px(12), tile.box.max.y - ui.px(7)};
    ui.fill({start, start + Vec2{width - ui.px(24), ui.px(3)}}, Role::rule, 1);
    ui.fill({start, start + Vec2{(width - ui.px(24)) * share, ui.px(3)}}, Role::first, 1);
}

void lesson_grid(Ui& ui, const Workbench& workbench) {
    const double spacing = ImGui::GetStyle().ItemSpacing.x;
    const double columns = std::max(std::floor(ui.room() / ui.px(295)), 1.0);
    const double width = std::floor((ui.room() + spacing) / columns - spacing);
    std::size_t count = 0;
    for (const SharedLesson& lesson : built_in_lessons()) {
        if (lesson->presenting) continue;
        if (count % static_cast<std::size_t>(columns) != 0) ImGui::SameLine();
        lesson_tile(ui, width, ++count, lesson, workbench.progress());
    }
}

void practice_buttons(Ui& ui, const Workbench& workbench, double& seed) {
    const auto start = [&](std::optional<practice::Topic> topic) {
        ui.send(action::StartPractice{{topic, static_cast<std::uint64_t>(seed)}});
        ++seed;
    };
    if (button(ui, tr("Every topic"), Look::strong)) start(std::nullopt);
    for (const practice::Topic topic : practice::all_topics) {
        flow(ui, name_of(topic));
        if (button(ui, name_of(topic))) start(topic);
    }
    const std::string label = ui.words(tr("The same set gives everyone the same questions:"));
    ui.write_in(place({ui.measure(label, Face::small).x + 1, row_height(ui)}), label, Face::small,
                Role::muted);
    ImGui::SameLine();
    if (const auto typed = number_field(ui, "##set", seed, ui.px(80)); typed && in_range(*typed))
        seed = std::floor(std::abs(*typed));
    ImGui::SameLine();
    command_button(ui, workbench, GeneralCommand::export_worksheet);
}

void progress_buttons(Ui& ui, const Workbench& workbench, bool& clearing) {
    if (workbench.progress().empty()) return;
    if (!clearing) {
        clearing = button(ui, tr("Clear progress…"), Look::flat);
        return;
    }
    const bool confirmed = button(ui, tr("Yes, clear all progress"), Look::strong);
    if (confirmed) ui.send(LessonCommand::clear_progress);
    ImGui::SameLine();
    clearing = !button(ui, tr("Cancel")) && !confirmed;
}

}  // namespace

void lesson_list(Ui& ui, const Box& box, const Workbench& workbench, LessonListState& state) {
    if (!state.seed) state.seed = 1 + std::random_device()() % 9999;
    const double margin = std::round(std::max((size_of(box).x - ui.px(1240)) / 2, ui.px(20)));
    pane("lessons", box, {margin, ui.px(12)}, Scrolling::scrolls, [&] {
        // Short of the scroll bar, which has already been drawn.
        const double bar = ImGui::GetScrollMaxY() > 0 ? ImGui::GetStyle().ScrollbarSize : 0;
        ui.fill({box.min, box.max - Vec2{bar, 0}}, Role::panel);
        for (const SharedLesson& lesson : built_in_lessons()) {
            if (lesson->presenting) class_card(ui, lesson);
        }
        heading(ui, tr("LESSONS"));
        lesson_grid(ui, workbench);
        heading(ui, tr("PRACTICE"));
        practice_buttons(ui, workbench, *state.seed);
        progress_buttons(ui, workbench, state.clearing);
    });
}

}  // namespace hitlab
