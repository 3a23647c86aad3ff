// The right-hand pane of the comparison of masks.
#include "app/explain/mask_cards.hpp"
#include "app/gui/card_widgets.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/panels.hpp"

namespace hitlab {
namespace {

void playback(Ui& ui, const Workbench& workbench) {
    const SpriteEditor& editor = workbench.sprites();
    const std::size_t count = editor.comparison().words.size();
    if (count == 0) return;
    gap(ui, 2);
    for (const auto& [command, icon] :
         {std::pair(MaskCommand::first_word, Icon::first),
          std::pair(MaskCommand::previous_word, Icon::previous),
          std::pair(MaskCommand::play, editor.is_playing() ? Icon::pause : Icon::play),
          std::pair(MaskCommand::next_word, Icon::closed),
          std::pair(MaskCommand::last_word, Icon::last)}) {
        command_icon(ui, workbench, command, icon);
        ImGui::SameLine();
    }
    const Slide slide = slider(ui, "scrubber", static_cast<double>(editor.word_index()),
                               {0, static_cast<double>(count - 1)}, ui.room());
    if (slide.value) ui.send(action::GoToWord{static_cast<std::size_t>(*slide.value)});
}

void methods(Ui& ui, const Comparison& comparison) {
    for (std::size_t i = 0; i < all_methods.size(); ++i) {
        const MethodResult result = comparison.methods[i];
        Text verdict = result.hit ? tr("hit") : tr("miss");
        Role role = result.hit ? Role::inside : Role::outside;
        if (result.hit && comparison.contact != Contact::hit) {
            verdict = name_of(Contact::ghost);
            role = Role::border;
        }
        figure_line(
            ui, ui.words(name_of(all_methods[i])),
            {ui.words(tr("{0} · {1}", verdict, work_text(all_methods[i], result.operations))),
             role});
    }
}

/// Looking at every pixel is too much for every frame.
const std::optional<Text>& trouble_with(const Comparison& comparison, Side side,
                                        ComparisonPanelState& state) {
    ComparisonPanelState::Diagnosis& known = state.diagnoses[side];
    if (known.mask != comparison.posed[side].mask) {
        known = {comparison.posed[side].mask,
                 mask_trouble(comparison.pair.sprites[side], comparison.pair.rule,
                              comparison.mask(side))};
    }
    return known.trouble;
}

}  // namespace

void comparison_panel(Ui& ui, const Box& box, const Workbench& workbench,
                      ComparisonPanelState& state) {
    const SpriteEditor& editor = workbench.sprites();
    const Comparison& comparison = editor.comparison();
    card_pane(
        ui, box, [&] { banner(ui, headline_of(comparison, ui.words)); },
        [&] {
            for (const Side side : both_sides) {
                if (const auto& trouble = trouble_with(comparison, side, state))
                    trouble_card(ui, ui.words(tr("Mask {0} {1}", letter_of(side), *trouble)));
            }
            if (const std::optional<Pixel> probe = editor.probe()) {
                working_card(ui,
                             probe_card(read_probe(comparison, *probe, editor.selected()),
                                        comparison.pair.rule, ui.words),
                             0, Folding::never);
            }
            working_card(ui, boxes_card(comparison, ui.words), 1, Folding::never);
            working_card(ui, rows_card(comparison, editor.word_index(), ui.words), 2,
                         Folding::never, [&] { playback(ui, workbench); });
            titled_card(ui, tr("Three methods, same pair"), [&] { methods(ui, comparison); });
        });
}

}  // namespace hitlab
