// The part of what is on the screen that belongs to Motion.
#pragma once

#include <optional>
#include <string>

#include "app/canvas/shapes/pair_canvas.hpp"
#include "app/canvas/view_type.hpp"
#include "app/views/motion/level.hpp"

namespace hitlab {

/// What moves. As a command, it chooses that.
enum class MotionMode : std::uint8_t { sweep, ray, level };

inline constexpr int min_frame_rate = 5;
inline constexpr int max_frame_rate = 120;

/// All but what the canvas keeps for itself.
struct MotionChoices {
    MotionMode mode = MotionMode::sweep;
    Vec2 by{9, 1};
    std::optional<double>
        time{};  ///< The slider's t. With none, the mover is shown where it stops.
    int frame_rate = 30;
    std::optional<bool> shows_frames{};  ///< With no choice made, they show where there is room.
    LevelOptions level{};
    LevelState played{};
    Material material{};

    /// The move of B or of P. Nothing if the scene has too few shapes.
    [[nodiscard]] std::optional<PairQuery> query(const Scene& scene,
                                                 std::optional<PairQuery> pair) const;
};

struct MotionState {
    static constexpr ViewId view = ViewId::motion;

    PairCanvasState pair{};
    MotionChoices choices{};
    /// A lesson's step has named a mode that moves, so its "view": "pair" means this view.
    bool stands_for_pair = false;

    [[nodiscard]] std::string json() const;
    static MotionState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] MotionState for_another_document() const;
};

ViewType motion_view_type();

}  // namespace hitlab
