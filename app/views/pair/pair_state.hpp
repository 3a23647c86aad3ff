// The part of what is on the screen that belongs to Two shapes.
#pragma once

#include "app/canvas/analysis.hpp"
#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/canvas/view_type.hpp"
#include "app/explain/pairs/pair_query.hpp"
#include "app/views/pair/level.hpp"

namespace hitlab {

/// What moves. As a command, it chooses that.
enum class PairMode : std::uint8_t { still, sweep, ray, level };

inline constexpr Ids<PairMode, 4> pair_mode_ids{{"still", "sweep", "ray", "level"}};

inline constexpr int min_frame_rate = 5;
inline constexpr int max_frame_rate = 120;

/// All but what the canvas and the analysis keep for themselves.
struct PairChoices {
    PairMode mode = PairMode::still;
    std::size_t a = 0;
    std::size_t b = 1;
    Vec2 by{9, 1};
    std::optional<double>
        time{};  ///< The slider's t. With none, the mover is shown where it stops.
    int frame_rate = 30;
    std::optional<bool> second_picture{};  ///< With no choice made, it shows where there is room.
    LevelOptions level{};
    LevelState played{};

    /// Nothing if the scene has too few shapes.
    [[nodiscard]] std::optional<PairQuery> query(const Scene& scene) const;
};

struct PairState {
    static constexpr ViewId view = ViewId::pair;

    ShapeCanvasState canvas{};
    AnalysisState analysis{};
    PairChoices choices{};

    [[nodiscard]] std::string json() const;
    static PairState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] PairState for_another_document() const;
};

ViewType pair_view_type();

}  // namespace hitlab
