// Makes the picture of two shapes or of a move, and keeps its costly parts from frame to frame.
#pragma once

#include "app/canvas/shapes/editor.hpp"
#include "app/canvas/shapes/outline_cache.hpp"
#include "app/canvas/view.hpp"
#include "app/explain/mistakes/hatching.hpp"
#include "app/explain/pairs/pair_explanation.hpp"

namespace hitlab {

/// How a view wants it shown.
struct PairLook {
    std::optional<std::size_t> step{};  ///< While Steps is showing.
    std::optional<Mistake> mistake{};
    std::optional<Mistake> hatched{};
    bool shows_findings = true;
    std::optional<double>
        time{};  ///< Where along its move the mover is drawn, if not where it stops.
    const Editor* editor = nullptr;  ///< Null if the shapes cannot be edited.
    Medium medium = Medium::window;
    const Moment* moment = nullptr;  ///< An animation takes the place of the findings.
};

class PairRenderer {
public:
    Picture draw(const PairExplanation& explanation, const PairLook& look,
                 const ViewContext& context, MarkSheet sheet);

    /// The shapes alone, with none of them A or B.
    Backdrop backdrop_of(const ShapeList& shapes, const Display& display, MarkSheet& sheet);

    /// Will the next picture show more, even if nothing changes?
    [[nodiscard]] bool is_busy() const { return !hatching_.is_finished(); }

private:
    void mark_mismatches(const PairExplanation& explanation, const PairLook& look,
                         MarkSheet& sheet);

    OutlineCache outlines_;
    std::optional<std::tuple<Mistake, PairQuery, Camera>> hatched_;
    Hatching hatching_;
};

/// Is it the same question but for where B, or the point, is?
bool differs_only_in_place(const PairQuery& a, const PairQuery& b);

}  // namespace hitlab
