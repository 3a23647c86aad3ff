// What can be asked of the drone, besides what the pointer does to its canvas.
#pragma once

#include <cstdint>
#include <variant>

#include "app/scene/scene.hpp"

namespace hitlab {

enum class BroadPhase : std::uint8_t;

namespace action {

// clang-format off
/// Flies over the built-in installation. Like the next, it starts the flight again.
struct SetZoneCount { double count; };
struct FlyOver { Scene scene; };
struct SetBroadPhase { BroadPhase phase; };

/// In hundredths of the field's longer side each second: in the installation, units.
struct SetDroneSpeed { double speed; };
struct SetFlying { bool flying; };

/// Pauses, and takes the next samples along the route.
struct StepDrone { int samples = 1; };

/// Pauses at the start of the route, with a clean log.
struct ResetFlight {};
struct SetRoute { Ring route; };

/// Times the present zones, and installations of each power of ten up to this size.
struct MeasureCosts { int up_to; };
// clang-format on

}  // namespace action

using DroneAction = std::variant<action::SetZoneCount, action::FlyOver, action::SetBroadPhase,
                                 action::SetDroneSpeed, action::SetFlying, action::StepDrone,
                                 action::ResetFlight, action::SetRoute, action::MeasureCosts>;

}  // namespace hitlab
