// The view of two shapes, of a move among shapes, and of a level to move about in.
#pragma once

#include "app/canvas/shapes/pair_canvas.hpp"
#include "app/views/pair/level_play.hpp"
#include "app/views/pair/second_picture.hpp"
#include "app/widgets/code_pane.hpp"
#include "app/widgets/panels/shape_panels.hpp"

namespace hitlab {

enum class PairCommand : std::uint8_t { push, swap };

namespace action {

// clang-format off
struct SetMove { Vec2 by; };
struct SetTime { std::optional<double> t; };
struct SetFrameRate { double frames; };
struct SetLevel { LevelOptions level; };
struct ShowSecondPicture { bool on; };
struct PlaceSecondShape { Vec2 middle; };  ///< A run of these is one step of undo.
// clang-format on

}  // namespace action

class PairView final : public View {
public:
    PairView(const ViewContext& context, const PairState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    [[nodiscard]] SharedExplanation explanation() const override { return explanation_; }

    [[nodiscard]] const Camera& camera() const override {
        return level_ ? level_->camera() : canvas_.camera();
    }
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    std::vector<Picture> side_figures() override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void main_controls(Ui& ui) override;
    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    void control(Ui& ui, Control control) override;

    [[nodiscard]] const PairChoices& choices() const { return choices_; }
    [[nodiscard]] const std::optional<LevelPlay>& level() const { return level_; }

    /// Null while there are too few shapes, or the level is playing.
    [[nodiscard]] const PairExplanation* pair_explanation() const { return explanation_.get(); }

private:
    Reply apply_own(const Action& action);
    void choose(PairMode mode);
    void choose(Member member, std::size_t index);
    EditError place_mover(Vec2 shift, Edit edit);
    EditError perform(PairCommand command);
    EditError perform(MistakeCommand command);
    void open_counterexample(Mistake mistake);

    // arrow.cpp
    [[nodiscard]] std::optional<Vec2> arrow_tip() const;
    Reply drag_arrow(const Action& action);
    void mark_arrow_handle(MarkSheet& sheet) const;

    // pair_panels.cpp
    void shape_choices(Ui& ui) const;
    void move_controls(Ui& ui) const;
    void level_controls(Ui& ui) const;

    ViewContext context_;
    PairChoices choices_;
    ShapeCanvas canvas_;
    std::optional<LevelPlay> level_;
    std::shared_ptr<const PairExplanation> explanation_;
    std::shared_ptr<const PairExplanation>
        last_explanation_;  ///< It stays, for what it has prepared.
    Analysis analysis_;
    std::optional<std::size_t> followed_selection_;
    std::optional<PairChoices> before_arrow_;  ///< While the arrow is being dragged.
    bool is_over_arrow_ = false;

    PairRenderer renderer_;
    SecondPicture second_picture_;
    bool has_second_pane_ = false;
    ScenePanelState scene_panel_;
    InspectorState inspector_;
    CodeScroll code_scroll_;
};

}  // namespace hitlab
