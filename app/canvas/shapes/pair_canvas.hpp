// Shapes on a canvas, of which two are A and B, with a query about them explained. Two shapes and
// Motion each have one.
#pragma once

#include <memory>
#include <optional>

#include "app/canvas/analysis.hpp"
#include "app/canvas/shapes/pair_renderer.hpp"
#include "app/canvas/shapes/shape_canvas.hpp"

namespace hitlab {

namespace action {
// clang-format off
struct ChooseShape { Member as; std::size_t index; };
struct SwapShapes {};
// clang-format on
}  // namespace action

struct PairCanvasState {
    ShapeCanvasState canvas{};
    AnalysisState analysis{};
    std::size_t a = 0;
    std::size_t b = 1;

    void write(ObjectText& object) const;
    static PairCanvasState read(const Json& object);  ///< Throws FileError.
};

/// Nothing if the scene has too few shapes. Another stands in for a shape that is not in play.
std::optional<PairQuery> pair_in(const Scene& scene, std::size_t a = 0, std::size_t b = 1);

class PairCanvas {
public:
    PairCanvas(const ViewContext& context, const PairCanvasState& state);

    /// For an action that is about the shapes. The view gives the analysis its own.
    Reply apply(const Action& action);
    /// Catches up with the document. A and B stay the same shapes, and a third shape that has been
    /// selected becomes B.
    void update();
    /// With no query there is nothing to explain.
    void ask(const std::optional<PairQuery>& query);

    /// Those that edit shapes. `findings` names the layer that shows what the query has found.
    void add_commands(CommandList& commands, Text findings) const;
    [[nodiscard]] PairCanvasState state() const {
        const Members members = members_now();
        return {canvas_.state(), analysis_.state(), members.a, members.b};
    }
    [[nodiscard]] ViewStatus status() const;
    [[nodiscard]] PairLook look(PictureStyle style) const;
    Picture draw(MarkSheet sheet, const PairLook& look);

    [[nodiscard]] std::optional<PairQuery> pair() const { return pair_in(canvas_.scene(), a_, b_); }
    [[nodiscard]] const std::shared_ptr<const PairExplanation>& explanation() const {
        return explanation_;
    }
    [[nodiscard]] const ShapeCanvas& shapes() const { return canvas_; }
    Editor& editor() { return canvas_.editor(); }
    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    Analysis& analysis() { return analysis_; }

    /// Moves B, or P if that is what the query moves.
    EditError shift_mover(Vec2 shift, Edit edit);
    /// Shifts it to where the mistake is wrong, or says that no such place was found.
    EditError show_failure(Mistake mistake);
    /// Shows the mistake's own example in that view, and then applies the actions.
    void open_example(Mistake mistake, ViewId view, std::vector<Action> then = {});

private:
    void choose(Member member, std::size_t index);
    struct Members {
        std::size_t a;
        std::size_t b;
        std::optional<std::size_t> earlier_b;
    };

    [[nodiscard]] Members members_now() const;

    ViewContext context_;
    ShapeCanvas canvas_;
    Analysis analysis_;
    std::size_t a_;
    std::size_t b_;
    std::optional<std::size_t> earlier_b_;  ///< It is B again if the present B is deleted.
    ShapeList known_;                       ///< The shapes that those are indexes into.
    std::optional<std::size_t> followed_selection_;
    std::optional<std::size_t> first_step_;  ///< It waits for the first query.
    std::shared_ptr<const PairExplanation> explanation_;
    /// Kept while there is no query, because preparing a large scene again is slow.
    std::shared_ptr<const PairExplanation> last_explanation_;
    PairRenderer renderer_;
};

}  // namespace hitlab
