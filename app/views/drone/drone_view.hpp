// The Drone view: a moving point sensor over many zones, with a choice of broad phase.
#pragma once

#include "app/views/drone/drone_renderer.hpp"
#include "app/views/drone/flight_explanation.hpp"

namespace hitlab {

enum class DroneCommand : std::uint8_t { play, step, reset, next_broad_phase, restore_route };

class DroneView final : public View {
public:
    DroneView(const ViewContext& context, const DroneState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    [[nodiscard]] SharedExplanation explanation() const override;

    [[nodiscard]] const Camera& camera() const override;
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void main_controls(Ui& ui) override;
    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    void control(Ui& ui, Control control) override;

    [[nodiscard]] const Drone& drone() const { return drone_; }

private:
    void perform(DroneCommand command);
    EditError follow_pointer(const CanvasAction& action);
    [[nodiscard]] Ring stored_route() const;
    void store_route(Ring route);
    void show_changed_route();

    ViewContext context_;
    Drone drone_;
    DroneRoutes seen_routes_;
    DroneRenderer renderer_;
};

}  // namespace hitlab
