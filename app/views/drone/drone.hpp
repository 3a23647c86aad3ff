// A drone with a point sensor, its route, and the camera that watches it. It needs no window.
#pragma once

#include <map>

#include "app/canvas/canvas_action.hpp"
#include "app/views/drone/drone_action.hpp"
#include "app/views/drone/drone_state.hpp"

namespace hitlab {

/// What a press would take hold of.
struct DroneTarget {
    enum class Kind : std::uint8_t { ground, drone, waypoint, leg };
    Kind kind = Kind::ground;
    std::size_t waypoint = 0;  ///< For a leg, the one that it starts from.
};

/// The scene's route over these zones. It is the usual route if the scene has none.
Ring route_to_fly(const Zones& zones, const Scene& scene);

class Drone {
public:
    /// The scene holds its route, and is what it flies over if the state says so.
    explicit Drone(const DroneState& state = {}, const Scene& scene = {},
                   Vec2 canvas_size = Camera{}.size);
    [[nodiscard]] DroneState state() const;

    EditError apply(const DroneAction& action);
    void tick(double seconds);
    Viewport& viewport() { return viewport_; }

    /// Dragging the drone, or an arrow key, steers it by hand (drone_pointer.cpp).
    EditError apply(const CanvasAction& action);

    /// Catches up with the scene, if that is what it flies over.
    void follow(const Scene& scene);

    [[nodiscard]] const Zones& zones() const { return zones_; }

    /// The last query and its counters, the samples, the log and the zones missed.
    [[nodiscard]] const Flight& flight() const { return flight_; }
    [[nodiscard]] BroadPhase broad_phase() const { return flight_.reading().phase; }
    [[nodiscard]] const Ring& route() const { return route_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] double sample_spacing() const;  ///< In world units.
    [[nodiscard]] bool is_playing() const { return playing_; }

    /// For the present zones, and for each size of installation, once they have been measured.
    [[nodiscard]] const std::optional<QueryCosts>& costs() const { return costs_; }
    [[nodiscard]] const std::map<int, QueryCosts>& cost_curve() const { return cost_curve_; }

    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }
    [[nodiscard]] DroneTarget hovered() const { return hovered_; }
    [[nodiscard]] bool is_pressed() const { return grab_.has_value(); }

private:
    struct Grab {
        Vec2 at{};
        Vec2 was{};  ///< Where the thing held was at the press.
    };

    EditError set_zone_count(double count);
    EditError set_speed(double speed);
    void set_zones(Zones zones);
    void set_route(Ring route);
    void measure(int up_to);
    void restart();
    void step();
    void fit();

    // drone_pointer.cpp
    [[nodiscard]] DroneTarget target_at(Vec2 p, double pointer_reach = 1) const;
    void press(Vec2 at, DroneTarget target);
    void move(Vec2 at);
    EditError double_click(Vec2 at);
    void cancel();
    void steer(Vec2 to);

    Zones zones_;
    Ring route_;
    std::size_t heading_for_;  ///< The index of a waypoint.
    Flight flight_;
    double speed_;
    bool playing_;
    double waited_ = 0;  ///< Seconds since the last sample.
    std::optional<QueryCosts> costs_;
    std::map<int, QueryCosts> cost_curve_;
    Viewport viewport_;
    DroneTarget hovered_;
    std::optional<Grab> grab_;
};

}  // namespace hitlab
