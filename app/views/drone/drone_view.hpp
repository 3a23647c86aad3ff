// The Drone view: a moving point sensor over many zones, with a choice of broad phase.
#pragma once

#include <map>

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
    Document* inner_document() override { return &routes_.at(drone_.zones().source()); }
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
    [[nodiscard]] Ring route_to_fly() const;

    ViewContext context_;
    Drone drone_;
    /// Each source of zones has a route, as a polygon. With no polygon it is the usual route.
    std::map<ZoneSource, Document> routes_;
    DroneRoutes inherited_;
    DroneRenderer renderer_;
};

}  // namespace hitlab
