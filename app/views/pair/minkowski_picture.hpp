// The Minkowski picture: A grown by B, which holds B's middle just when the two overlap.
#pragma once

#include <optional>
#include <utility>

#include "app/explain/mistakes/hatching.hpp"
#include "app/explain/pairs/pair_explanation.hpp"
#include "app/render/mark_sheet.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

namespace action {
/// A run of these is one step of undo.
struct PlaceSecondShape {
    Vec2 middle;
};
}  // namespace action

class MinkowskiPicture {
public:
    void draw(Ui& ui, const Box& box, const PairExplanation& explanation, YAxis y_axis);
    /// `main` is the usual picture's camera.
    Picture figure(const PairExplanation& explanation, const Camera& main, const Translator& words);

    [[nodiscard]] bool is_busy() const { return !region_.is_finished(); }

private:
    void mark_minkowski(MarkSheet& sheet, const PairExplanation& explanation,
                        const Translator& words);
    void drag_middle(Ui& ui, const Box& box, Vec2 middle);

    Camera camera_;
    std::optional<std::pair<PairQuery, Camera>> hatched_;
    Hatching region_;
    Ring hull_;                 ///< The region's outline, if both shapes are convex.
    std::optional<Vec2> grip_;  ///< From the pointer to B's middle, while that is dragged.
};

}  // namespace hitlab
