#include "app/learn/setup.hpp"
#include "app/explain/pairs/pair_explanation.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/drone/drone_state.hpp"
#include "app/views/fit/fit_state.hpp"
#include "app/views/masks/masks_state.hpp"
#include "app/views/pair/pair_state.hpp"
#include "app/views/shapes/shapes_state.hpp"

namespace hitlab {

ScreenState plain_setup() {
    ScreenState setup;
    setup.display.layers.erase(Layer::boxes);
    return setup;
}

void edit_analyses(ScreenState& setup, const std::function<void(AnalysisState&)>& edit) {
    edit(setup.edit<ShapesState>().analysis);
    edit(setup.edit<PairState>().analysis);
    edit(setup.edit<MasksState>().canvas.analysis);
}

void keep_in_view(ScreenState& setup, const Box& area) {
    for (ShapeCanvasState* canvas :
         {&setup.edit<ShapesState>().canvas, &setup.edit<FitState>().canvas,
          &setup.edit<PairState>().canvas})
        canvas->area = merged(canvas->area, area);
}

Situation situation_of(const ScreenState& setup) {
    switch (setup.view) {
        case ViewId::shapes:
        case ViewId::fit:
            return {std::make_shared<const PointExplanation>(setup.scene, setup.display.selection),
                    setup.part<ShapesState>().analysis.mistake};
        case ViewId::masks:
            return {std::make_shared<const MaskExplanation>(compare(sprites_of(setup.scene))),
                    setup.part<MasksState>().canvas.analysis.mistake};
        case ViewId::pair: {
            const auto state = setup.part<PairState>();
            const std::optional<PairQuery> query = state.choices.query(setup.scene);
            if (!query || state.choices.mode == PairMode::level) return {};
            return {std::make_shared<const PairExplanation>(*query), state.analysis.mistake};
        }
        case ViewId::drone: return {explanation_of(setup.part<DroneState>(), setup.scene)};
        default: return {};
    }
}

Lens lens_of(const ScreenState& setup) {
    if (setup.view == ViewId::masks) return setup.part<MasksState>().canvas.analysis.lens;
    if (setup.view == ViewId::pair) return setup.part<PairState>().analysis.lens;
    return setup.view == ViewId::shapes ? setup.part<ShapesState>().analysis.lens : Lens::summary;
}

}  // namespace hitlab
