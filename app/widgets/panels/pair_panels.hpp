// The panels of any view that has a PairCanvas.
#pragma once

#include <functional>

#include "app/canvas/shapes/pair_canvas.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/panels/shape_panels.hpp"

namespace hitlab {

struct PairPanelState {
    ScenePanelState scene{};
    InspectorState inspector{};
    CodeScroll code_scroll{};
};

/// A menu of the shapes that could be A, or B. It is left out while there are only two.
void member_menu(Ui& ui, Member member, const PairQuery& query);

/// The explanation and the selected shape's numbers, or else why there is nothing to explain.
void pair_results(Ui& ui, const ResultPanes& panes, const PairCanvas& canvas,
                  PairPanelState& state);

/// A picture beside the main one, with a title over it. `mark` draws it, and returns a remark to go
/// under it. `then` is called with the picture as the last item, to drag something in it.
void side_picture_pane(Ui& ui, const Box& box, const Camera& camera, const Text& title,
                       const std::function<Text(MarkSheet&)>& mark,
                       const std::function<void()>& then = {});

}  // namespace hitlab
