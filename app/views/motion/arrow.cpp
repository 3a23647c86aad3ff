// The arrow out of B, or out of P, whose tip is dragged to set the move.
#include <utility>

#include "app/canvas/shapes/snapping.hpp"
#include "app/views/motion/motion_view.hpp"

namespace hitlab {

std::optional<Vec2> MotionView::arrow_tip() const {
    if (level_ || !canvas_.explanation() || canvas_.shapes().editor().draft()) return std::nullopt;
    return canvas_.explanation()->query().anchor() + choices_.by;
}

Reply MotionView::drag_arrow(const Action& action) {
    using namespace action;
    const auto is_on_tip = [&](const Pointer& pointer) {
        const std::optional<Vec2> tip = arrow_tip();
        if (!tip) return false;
        // A finger that is inside B means to move B, unless it is right on the tip.
        const PairQuery& query = canvas_.explanation()->query();
        const bool is_in_b =
            !query.moves_point() && in_range(pointer.at) && contains(query.shape_b(), pointer.at);
        return length(pointer.at - *tip) <=
               camera().pixels(0.8 * grab_radius * (is_in_b ? 1 : pointer.reach));
    };
    const auto cancel = [&] {
        if (!before_drag_) return Reply();
        choices_.by = *std::exchange(before_drag_, std::nullopt);
        return Reply::done();
    };
    return route(
        action,
        [&](const Press& press) {
            if (!is_on_tip(press.pointer)) return Reply();
            before_drag_ = choices_.by;
            return Reply::done();
        },
        [&](const Move& move) {
            is_over_arrow_ = !canvas_.editor().is_pressed() && is_on_tip(move.pointer);
            if (!before_drag_ || !canvas_.explanation()) return Reply();
            const Vec2 by = snap(move.pointer.at - canvas_.explanation()->query().anchor(),
                                 {.snapping = move.pointer.snapping}, camera())
                                .at;
            if (in_range(by)) choices_.by = by;
            return Reply::done();
        },
        [&](Release) {
            if (!std::exchange(before_drag_, std::nullopt)) return Reply();
            commit_move(choices_.by);
            return Reply::done();
        },
        [&](CancelDrag) { return cancel(); }, [&](Escape) { return cancel(); });
}

}  // namespace hitlab
