// The Drone view's part of what is on the screen.
#pragma once

#include "app/canvas/view_type.hpp"
#include "app/canvas/viewport.hpp"
#include "app/views/drone/flight.hpp"

namespace hitlab {

inline constexpr double slowest_drone = 1;
inline constexpr double usual_drone_speed = 15;
inline constexpr double fastest_drone = 200;

/// Which of a scene's routes the drone flies over these zones.
inline Ring DroneRoutes::* route_over(ZoneSource source) {
    return source == ZoneSource::scene ? &DroneRoutes::over_scene : &DroneRoutes::over_installation;
}

struct DroneState {
    static constexpr ViewId view = ViewId::drone;

    ZoneSource source = ZoneSource::installation;
    int zones = fewest_zones;  ///< How many the installation has.
    BroadPhase broad_phase = BroadPhase::boxes;
    double speed = usual_drone_speed;
    bool flying = false;
    std::size_t heading_for = 1;  ///< The index of a waypoint.
    FlightRecord record{};        ///< It has no samples for a flight that has not begun.
    int samples_to_take = 0;      ///< A lesson has these flown before its step is shown.
    std::optional<Framing> framing{};

    [[nodiscard]] std::string json() const;
    static DroneState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] DroneState for_another_document() const;
};

ViewType drone_view_type();

}  // namespace hitlab
