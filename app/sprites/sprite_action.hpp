// What the panels can ask of the masks view.
#pragma once

#include <variant>

#include "app/model/sprite.hpp"

namespace hitlab {

enum class Tool : std::uint8_t { move, paint, erase, probe, set_origin, pick_key, pick_frame };

namespace action {

// clang-format off
struct SelectSprite { Side side; };
struct SetTool { Tool tool; };
struct SetSprite { Side side; Sprite sprite; };
struct SetOffset { Vec2 offset; };
struct SetThreshold { double threshold; };
struct ClearColorKey {};
struct FlipSprite { Flip flip; };
struct SetAngle { double degrees; };
struct SetCell { Side side; Vec2 size; };
struct SetFrame { Side side; double frame; };


/// A slider or the map is let go: the changes so far were one step of undo.
struct EndAdjustment {};
// clang-format on

}  // namespace action

using SpriteAction =
    std::variant<action::SelectSprite, action::SetTool, action::SetSprite, action::SetOffset,
                 action::SetThreshold, action::ClearColorKey, action::FlipSprite, action::SetAngle,
                 action::SetCell, action::SetFrame, action::EndAdjustment>;

}  // namespace hitlab
