// What the pointer and the arrow keys do to a canvas, whichever view it shows. Positions are in
// that view's world.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "app/editor/snapping.hpp"
#include "app/text/text.hpp"

namespace hitlab {

struct Pointer {
    Vec2 at{};
    Snapping snapping = Snapping::on;
    double reach = 1;  ///< Multiplies the size of everything that can be grabbed.
};

inline constexpr double finger_reach = 1.75;

/// A press that wanders fewer pixels than this is a click.
inline constexpr double click_slack = 3;

enum class Stride : std::uint8_t { fine, normal, coarse };
enum class Way : std::int8_t { back = -1, forward = 1 };

/// Why an edit was not made; nothing if it was.
using Objection = std::optional<Text>;

namespace action {

// clang-format off
struct Press { Pointer pointer; };
struct PressToPan { Vec2 at; };
struct DoubleClick { Pointer pointer; };
struct Move { Pointer pointer; };
struct Release {};
struct Leave {};
struct CancelDrag {};
struct Zoom { double factor; Vec2 anchor; };
struct Pan { Vec2 offset; };
struct Fit {};
struct Nudge { Vec2 heading; Stride stride; };
// clang-format on

}  // namespace action

using CanvasAction = std::variant<action::Press, action::PressToPan, action::DoubleClick,
                                  action::Move, action::Release, action::Leave, action::CancelDrag,
                                  action::Zoom, action::Pan, action::Fit, action::Nudge>;

/// Runs the handler for a variant's alternative. One that returns nothing has no objection.
template <class Variant, class Handlers>
Objection dispatch(const Variant& variant, const Handlers& handlers) {
    return std::visit(
        [&](const auto& alternative) -> Objection {
            if constexpr (std::is_void_v<decltype(handlers(alternative))>) {
                handlers(alternative);
                return std::nullopt;
            } else {
                return handlers(alternative);
            }
        },
        variant);
}

}  // namespace hitlab
