// Motion: a shape or a point that moves among shapes, and a level to move about in.
#pragma once

#include <optional>

#include "app/views/motion/level_play.hpp"
#include "app/views/motion/motion_state.hpp"
#include "app/widgets/panels/pair_panels.hpp"

namespace hitlab {

enum class MotionCommand : std::uint8_t { toggle_frames, swap };

namespace action {
// clang-format off
struct SetMove { Vec2 by; };
struct SetTime { std::optional<double> t; };
struct SetFrameRate { double frames; };
struct SetMaterial { Material material; };
struct SetLevel { LevelOptions level; };
// clang-format on
}  // namespace action

class MotionView final : public View {
public:
    MotionView(const ViewContext& context, const MotionState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    [[nodiscard]] SharedExplanation explanation() const override { return canvas_.explanation(); }
    [[nodiscard]] const Camera& camera() const override {
        return level_ ? level_->camera() : canvas_.shapes().camera();
    }
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    std::vector<Picture> side_figures() override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;
    void main_controls(Ui& ui) override;
    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    void control(Ui& ui, Control control) override;

    [[nodiscard]] const PairCanvas& canvas() const { return canvas_; }
    [[nodiscard]] const MotionChoices& choices() const { return choices_; }
    [[nodiscard]] const std::optional<LevelPlay>& level() const { return level_; }

private:
    Reply apply_own(const Action& action);
    void choose(MotionMode mode);
    void set_level(const LevelOptions& options);
    void keep_arrow_in_view();
    void commit_move(Vec2 by);
    EditError perform(MistakeCommand command, Mistake mistake);

    // arrow.cpp
    [[nodiscard]] std::optional<Vec2> arrow_tip() const;
    Reply drag_arrow(const Action& action);

    // motion_panels.cpp
    void move_controls(Ui& ui) const;
    void level_buttons(Ui& ui) const;
    void level_options(Ui& ui) const;

    ViewContext context_;
    MotionChoices choices_;
    Vec2 first_move_;  ///< The move, until the scene has one.
    PairCanvas canvas_;
    std::optional<LevelPlay> level_;
    std::optional<Vec2> before_drag_;  ///< The move, while its arrow is being dragged.
    bool is_over_arrow_ = false;
    bool has_frames_pane_ = false;
    PairPanelState panels_;
};

}  // namespace hitlab
