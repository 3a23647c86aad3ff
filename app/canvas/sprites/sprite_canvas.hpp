// Two sprites on a canvas, with their comparison explained. The Pixel masks view is one, and the
// swarm opens another to look at a pair.
#pragma once

#include "app/canvas/analysis.hpp"
#include "app/canvas/sprites/sprite_editor.hpp"
#include "app/canvas/sprites/sprite_renderer.hpp"
#include "app/explain/mask_explanation.hpp"

namespace hitlab {

struct SpriteCanvasState {
    SpriteEditorState editor{};
    AnalysisState analysis{};

    void write(ObjectText& object) const;
    static SpriteCanvasState read(const Json& object);  ///< Throws FileError.
};

class SpriteCanvas {
public:
    /// The sprites are those of the document's scene.
    SpriteCanvas(const ViewContext& context, Document& document, const SpriteCanvasState& state);

    Reply apply(const Action& action);
    void update();
    void add_commands(CommandList& commands) const;
    [[nodiscard]] SpriteCanvasState state() const { return {editor_.state(), analysis_.state()}; }
    [[nodiscard]] ViewStatus status() const;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const;
    Picture draw(MarkSheet sheet);

    [[nodiscard]] const SpriteEditor& editor() const { return editor_; }
    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    [[nodiscard]] const std::shared_ptr<const MaskExplanation>& explanation() const {
        return explanation_;
    }
    [[nodiscard]] bool shows_offset_map() const;

    /// The change is one step of undo.
    void replace(const SpritePair& pair);

private:
    [[nodiscard]] bool shows_bits() const;
    [[nodiscard]] std::optional<ProbeReading> probe_reading() const;
    void show_failure(Mistake mistake);

    ViewContext context_;
    SpriteEditor editor_;
    std::shared_ptr<const MaskExplanation> explanation_;
    std::pair<std::optional<Pixel>, Side>
        probed_;  ///< The probe and selection that it was made for.
    Analysis analysis_;
    SpriteRenderer renderer_;
};

}  // namespace hitlab
