// The document's shapes on a canvas: their editor, the test of P, and the sprite that may lie under
// them. Every view of shapes has one.
#pragma once

#include "app/canvas/shapes/shape_actions.hpp"
#include "app/canvas/shapes/shape_renderer.hpp"
#include "app/canvas/sprites/sheet_tools.hpp"

namespace hitlab {

struct ShapeCanvasState {
    std::optional<Framing> framing{};
    Box area{};  ///< An area to keep in view, besides the shapes.
    EditTool tool = EditTool::move;

    void write(ObjectText& object) const;
    static ShapeCanvasState read(const Json& object);  ///< Throws FileError.
};

class ShapeCanvas {
public:
    /// With options, hitboxes are proposed for the sprite under the shapes.
    ShapeCanvas(const ViewContext& context, const ShapeCanvasState& state,
                std::optional<FitOptions> options = std::nullopt);

    Reply apply(const Action& action);
    void update();
    void add_commands(CommandList& commands) const;
    [[nodiscard]] ShapeCanvasState state() const;
    [[nodiscard]] ViewStatus status() const;
    [[nodiscard]] const Camera& camera() const;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const;
    Picture draw(MarkSheet sheet, PictureStyle style, const ShapeLook& look);

    [[nodiscard]] const Editor& editor() const { return editor_; }
    Editor& editor() { return editor_; }
    [[nodiscard]] const Scene& scene() const { return editor_.scene(); }
    [[nodiscard]] const std::shared_ptr<const PointExplanation>& explanation() const {
        return explanation_;
    }
    [[nodiscard]] const QueryResult& result() const { return explanation_->result(); }
    [[nodiscard]] const std::optional<Fitting>& fitting() const { return fitting_; }
    [[nodiscard]] const std::optional<FitOptions>& options() const { return options_; }
    void set_options(const FitOptions& options) { options_ = options; }

    /// Adds all of a scene's shapes, as one step of undo.
    EditError add_shapes(const Scene& from);

private:
    [[nodiscard]] std::optional<Side> underlay_side() const;
    void take_selection();
    void update_underlay();

    // shape_commands.cpp
    EditError perform(const ShapeAction& action);
    EditError set_layer_solid(action::SetLayerSolid wanted);
    EditError perform(ShapeCommand command);
    void add_editing_commands(CommandList& commands) const;

    // arrange_commands.cpp
    EditError perform(ArrangeCommand command);
    void add_arranging_commands(CommandList& commands) const;

    // shape_clipboard.cpp
    [[nodiscard]] const SceneShape* shape_to_copy() const;
    void copy(CopyCommand what) const;
    [[nodiscard]] EditError copy_whole() const;
    [[nodiscard]] EditError export_shapes(ExportTarget target) const;
    EditError paste(const action::PasteShapes& pasted);

    ViewContext context_;
    Editor editor_;
    SheetTools sheets_;
    std::shared_ptr<const PointExplanation> explanation_;
    std::pair<std::optional<std::size_t>, Reveal>
        explained_;  ///< The selection and reveal that it was made for.
    std::optional<FitOptions> options_;
    std::optional<Fitting> fitting_;  ///< While a sprite lies under the shapes.
    ShapeRenderer renderer_;
};

/// The test of P on that screen, with no canvas.
SharedExplanation point_explanation_in(const ScreenState& state);

}  // namespace hitlab
