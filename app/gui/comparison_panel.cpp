// The right-hand pane of the comparison of masks.
#include "app/explain/mask_cards.hpp"
#include "app/gui/card_widgets.hpp"
#include "app/gui/panels.hpp"
#include "app/gui/study_panels.hpp"

namespace hitlab {
namespace {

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
        ui, box, [&] { study_heading(ui, workbench, headline_of(workbench)); },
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
                         Folding::never, [&] {
                             if (comparison.overlap) step_controls(ui, workbench);
                         });
            titled_card(ui, tr("Three methods, same pair"), [&] { methods(ui, comparison); });
        });
}

}  // namespace hitlab
