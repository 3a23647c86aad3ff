#include "app/explain/mask_cards.hpp"
#include "app/gui/card_widgets.hpp"
#include "app/gui/code_pane.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/study_panels.hpp"
#include "app/replay/narration.hpp"

namespace hitlab {

Headline headline_of(const Workbench& workbench) {
    if (workbench.reveal() == Reveal::hidden) {
        const Text question = workbench.view() == View::shapes && !workbench.lecture()
                                  ? tr("Is P inside, on the border or outside?")
                                  : tr("What do you think?");
        return {std::nullopt, workbench.words()(tr("Hidden")), workbench.words()(question)};
    }
    return workbench.view() == View::masks
               ? headline_of(workbench.sprites().comparison(), workbench.words())
               : headline_of(workbench.findings(), workbench.words());
}

void study_heading(Ui& ui, const Workbench& workbench, Headline headline) {
    if (workbench.lens() != Lens::summary) headline.sentence.clear();
    banner(ui, headline);
    std::vector<Command> lenses{Lens::summary, Lens::steps, Lens::mistakes};
    if (workbench.view() == View::shapes)
        lenses.insert(lenses.end(), {Lens::microscope, Lens::fitting});
    command_choice(ui, workbench, lenses);
}

void step_controls(Ui& ui, const Workbench& workbench) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(3, 6)));
    for (const auto& [command, icon] :
         {std::pair(StepCommand::first, Icon::first),
          std::pair(StepCommand::previous, Icon::previous),
          std::pair(StepCommand::play, workbench.is_playing() ? Icon::pause : Icon::play),
          std::pair(StepCommand::next, Icon::closed), std::pair(StepCommand::last, Icon::last)}) {
        command_icon(ui, workbench, command, icon);
        ImGui::SameLine();
    }
    if (workbench.reveal() == Reveal::hidden) {
        ImGui::NewLine();
    } else if (const Slide slide =
                   slider(ui, "scrubber", static_cast<double>(workbench.step_index()),
                          {0, static_cast<double>(workbench.step_count() - 1)}, ui.room());
               slide.value) {
        ui.send(action::GoToStep{static_cast<std::size_t>(*slide.value)});
    }
    ImGui::PopStyleVar();
}

void step_panels(Ui& ui, const Box& right, const Box& dock, const Workbench& workbench,
                 StudyPanelState& state) {
    const std::optional<Replay>& replay = workbench.study_findings().replay;
    const std::size_t index = workbench.step_index();
    std::optional<Narration> step;
    if (workbench.view() == View::masks)
        step = narrate(workbench.sprites().comparison(), index, ui.words);
    if (replay) step = narrate(*replay, index, ui.words);

    const auto top = [&] {
        study_heading(ui, workbench, headline_of(workbench));
        if (step) step_controls(ui, workbench);
    };
    card_pane(ui, right, top, [&] {
        if (!step)
            return paragraph(ui, ui.words(tr("There are no shapes yet. Add one.")), Role::muted);
        // The count of steps would give the border away, where a test ends early.
        const Text place = workbench.reveal() == Reveal::hidden
                               ? tr("Step {0}", index + 1)
                               : tr("{0} of {1}", index + 1, workbench.step_count());
        step->card.outcome = {ui.words(place), Role::muted};
        working_card(ui, step->card, 0, Folding::never);
        if (replay && workbench.scene().shapes.size() > 1)
            paragraph(ui,
                      ui.words(tr("These are the steps for “{0}”. Click a shape to stay with it.",
                                  excerpt(replay->shape().name()))),
                      Role::muted);
    });
    if (step) source_pane(ui, dock, step->where, state.scrolled_to);
}

}  // namespace hitlab
