#include <utility>

#include "app/gui/card_widgets.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/panels.hpp"
#include "app/gui/study_panels.hpp"

namespace hitlab {
namespace {

/// A selected shape's numbers take half the pane, and a lesson is about one thing at a time.
bool has_room_to_unfold(CardKind kind, const Workbench& workbench) {
    if (kind == CardKind::precise_test || kind == CardKind::local_space) return true;
    if (!workbench.lecture()) return !workbench.editor().selection();
    if (kind == CardKind::broad_phase) return workbench.is_on(Layer::boxes);
    return workbench.is_on(kind == CardKind::distance ? Layer::field : Layer::band);
}

void subject_heading(Ui& ui, const Workbench& workbench, const ShapeFindings& subject) {
    const std::string link =
        ui.words(workbench.preferences().working ? tr("Hide formulas") : tr("Show formulas"));
    const double link_width = ui.measure(link, Face::small).x + ui.px(12);
    const Box title = place({ui.room() - link_width, row_height(ui)});
    const std::string verdict = " " + ui.words(name_of(subject.location));
    const double name_end =
        std::min(title.min.x + ui.measure(subject.shape.name(), Face::bold).x + ui.px(2),
                 title.max.x - ui.measure(verdict, Face::text).x);
    ui.write_in({title.min, {name_end, title.max.y}}, subject.shape.name(), Face::bold, Role::ink);
    ui.write_in({{name_end, title.min.y}, title.max}, verdict, Face::text,
                role_of(subject.location));
    ImGui::SameLine(0, 0);
    const Spot area = row(ui, "formulas", Role::none, link_width);
    ui.write_in(area.box, link, Face::small, Role::inside, 0.5);
    if (area.clicked) ui.send(ShapeCommand::toggle_working);
}

}  // namespace

void hidden_panel(Ui& ui, const Box& box, const Workbench& workbench) {
    card_pane(
        ui, box,
        [&] {
            banner(ui, headline_of(workbench));
            if (button(ui, tr("Reveal the answer"))) ui.send(GeneralCommand::toggle_answer);
            tooltip(ui, command_tip(ui, workbench, GeneralCommand::toggle_answer));
            if (workbench.view() != View::shapes) return;
            flow(ui, info_of(Lens::steps).label);
            command_button(ui, workbench, Lens::steps);
        },
        [] {});
}

void verdict_panel(Ui& ui, const Box& box, const Workbench& workbench, VerdictPanelState& state) {
    const bool working = workbench.preferences().working;
    if (std::exchange(state.working, working) != working) state.exceptions.clear();
    const Findings& findings = workbench.findings();
    const auto top = [&] {
        study_heading(ui, workbench, headline_of(workbench));
        if (findings.subject) subject_heading(ui, workbench, *findings.subject);
    };
    card_pane(ui, box, top, [&] {
        if (!findings.subject) return;
        if (const auto text = degeneracy_text(findings.subject->degeneracy))
            trouble_card(ui, ui.words(*text));
        int count = 0;
        for (const Card& shown : cards_for(*findings.subject, ui.words)) {
            const bool open = (working && has_room_to_unfold(shown.kind, workbench)) !=
                              state.exceptions.contains(shown.kind);
            const bool clicked =
                working_card(ui, shown, shown.kind == CardKind::distance ? 0 : ++count,
                             open ? Folding::unfolded : Folding::folded);
            if (clicked && state.exceptions.erase(shown.kind) == 0)
                state.exceptions.insert(shown.kind);
        }
    });
}

}  // namespace hitlab
