// What the pointer, the keys and the clock do to a canvas, whichever view it shows. Positions are
// in that view's world.
#pragma once

#include "app/base/input.hpp"
#include "app/canvas/action.hpp"
#include "app/canvas/preferences.hpp"
#include "hitlab/shapes.hpp"

namespace hitlab {

struct Pointer {
    Vec2 at{};
    Snapping snapping = Snapping::on;
    double reach = 1;      ///< Multiplies the size of everything that can be grabbed.
    bool extends = false;  ///< Shift is held, to add to a selection.
};

inline constexpr double finger_reach = 1.75;

// In pixels. Points and handles are far easier to hit than they look.
inline constexpr double grab_radius = 18;
inline constexpr double edge_grab_radius = 7;

/// A press that wanders fewer pixels than this is a click.
inline constexpr double click_slack = 3;

enum class Stride : std::uint8_t { fine, normal, coarse };
enum class Way : std::int8_t { back = -1, forward = 1 };

namespace action {

// clang-format off
struct Press { Pointer pointer; static constexpr bool is_event = true; };
struct PressToPan { Vec2 at; static constexpr bool is_event = true; };
struct DoubleClick { Pointer pointer; static constexpr bool is_event = true; };
struct Move { Pointer pointer; static constexpr bool is_event = true; };
struct Release { static constexpr bool is_event = true; };
struct Leave { static constexpr bool is_event = true; };
struct CancelDrag { static constexpr bool is_event = true; };
struct Fit {};
struct Nudge { Vec2 heading; Stride stride; static constexpr bool is_event = true; };

struct LetGo { Key key; static constexpr bool is_event = true; };
struct Zoom { double factor; Vec2 anchor; static constexpr bool is_event = true; };
struct Pan { Vec2 offset; static constexpr bool is_event = true; };
struct Resize { Vec2 canvas_size; static constexpr bool is_event = true; };

struct AimMenu { Pointer pointer; static constexpr bool is_event = true; };  ///< A context menu is about to open here.
struct Tick { double seconds; static constexpr bool is_event = true; };
/// A slider or a map has been let go, so its changes so far are one step of undo.
struct EndAdjustment {};
// clang-format on

}  // namespace action

using CanvasAction =
    std::variant<action::Press, action::PressToPan, action::DoubleClick, action::Move,
                 action::Release, action::Leave, action::CancelDrag, action::Fit, action::Nudge>;

}  // namespace hitlab
