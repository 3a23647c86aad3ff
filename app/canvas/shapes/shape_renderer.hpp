// Makes the picture of the shapes, and keeps its costly parts from frame to frame.
#pragma once

#include "app/canvas/analysis.hpp"
#include "app/canvas/index_paths.hpp"
#include "app/canvas/shapes/editor.hpp"
#include "app/canvas/shapes/fitting.hpp"
#include "app/canvas/shapes/outline_cache.hpp"
#include "app/explain/mistakes/hatching.hpp"
#include "app/explain/point_explanation.hpp"

namespace hitlab {

/// How a view wants the test shown.
struct ShapeLook {
    Lens lens = Lens::summary;
    std::size_t step = 0;
    const MistakeCheck* mistake_check = nullptr;  ///< It is null unless a mistake is being checked.
    bool hatching = false;
    bool invites_drag = false;  ///< P asks to be dragged.
};

/// All that the picture depends on.
struct ShapePicture {
    const Editor& editor;
    const PointExplanation& explanation;
    const std::optional<Fitting>& fitting;
    const ViewContext& context;
    const ShapeLook& look;

    [[nodiscard]] const Scene& scene() const { return editor.scene(); }
    [[nodiscard]] bool shows(Layer layer) const { return context.display.shows(layer); }
    [[nodiscard]] const Moment* moment() const {
        return look.lens == Lens::summary ? context.display.moment_for(explanation) : nullptr;
    }
    [[nodiscard]] bool animation_uses(AnimationUses what) const {
        const std::optional<Moment>& chosen = context.display.moment;
        return chosen && chosen->animation->uses == what && moment() != nullptr;
    }
};

class ShapeRenderer {
public:
    explicit ShapeRenderer(Medium medium = Medium::window) : medium_(medium) {}

    Picture draw(const ShapePicture& input, MarkSheet sheet, Detail detail);

    /// Will the next picture show more, even if nothing changes?
    [[nodiscard]] bool is_busy() const { return !disagreement_.is_finished(); }

private:
    void mark_working(const ShapePicture& input, MarkSheet& sheet, Backdrop& backdrop);

    std::shared_ptr<const Field> field_for(const Camera& camera, Detail detail);
    [[nodiscard]] std::vector<Path> paths_for(const ShapePicture& input) const;

    Medium medium_;
    IndexLayer index_layer_;
    OutlineCache outlines_;
    std::shared_ptr<const Field> field_;  ///< The distance field of those outlines, or null.
    DisagreementMap disagreement_;
};

}  // namespace hitlab
