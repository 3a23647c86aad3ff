// The Swarm view: a crowd of sprites, and a close look at any pair of them.
#pragma once

#include "app/views/swarm/swarm.hpp"
#include "app/views/swarm/swarm_state.hpp"
#include "app/widgets/code_pane.hpp"
#include "app/widgets/panels/sprite_panels.hpp"

namespace hitlab {

enum class SwarmCommand : std::uint8_t { play, step, close_pair, copy_pair };

namespace action {
struct SetSwarmCount {
    double count;
};
}  // namespace action

class SwarmView final : public View {
public:
    SwarmView(const ViewContext& context, const SwarmState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    Document* inner_document() override { return inspected_ ? &scratch_ : nullptr; }
    [[nodiscard]] SharedExplanation explanation() const override;

    [[nodiscard]] const Camera& camera() const override;
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void main_controls(Ui& ui) override;
    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    std::optional<Box> place_overlay(const Ui& ui, const Box& canvas) override;
    void overlay(Ui& ui, const Box& box) override;

    [[nodiscard]] const Swarm& swarm() const { return swarm_; }
    /// Null unless a pair is being looked at.
    [[nodiscard]] const SpriteCanvas* pair() const { return inspected_ ? &*inspected_ : nullptr; }

private:
    void perform(SwarmCommand command);
    EditError set_count(double count);
    void inspect(const InspectedSprites& inspected);

    ViewContext context_;
    Swarm swarm_;
    Document scratch_;  ///< It holds the two sprites that are being looked at.
    std::optional<SpriteCanvas> inspected_;
    OffsetMapState offset_map_;
    CodeScroll code_scroll_;
};

}  // namespace hitlab
