// A level of tiles with a player in it, moved once a frame by the library or by a classic mistake.
//
// There are no forces. The player walks, rises and falls at fixed speeds.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "app/canvas/viewport.hpp"
#include "app/explain/mistakes/catalog.hpp"
#include "app/scene/scene.hpp"
#include "hitlab/motion.hpp"

namespace hitlab {

/// The three that can be felt.
inline constexpr std::array level_bugs{Mistake::end_only, Mistake::resting_blocks,
                                       Mistake::tile_seam};

/// The player as a frame begins.
struct PlayerFrame {
    Vec2 place{};           ///< Of its middle.
    int heading = 0;        ///< −1 is left, 1 is right, and 0 stands still.
    double rising_for = 0;  ///< Seconds.
    int frame_rate = 0;     ///< The one that this frame was run at, or 0 if it has not been run.

    bool operator==(const PlayerFrame&) const = default;
};

struct LevelOptions {
    bool uses_own_scene = false;
    bool is_capsule = false;
    std::optional<Mistake> bug{};

    bool operator==(const LevelOptions&) const = default;
};

struct LevelState {
    std::optional<Vec2> start{};        ///< Once it has been dragged.
    std::vector<PlayerFrame> frames{};  ///< The last few seconds, oldest first.
    std::size_t shown = 0;              ///< The frame that is on the screen.
    std::optional<Framing> framing{};

    void write(ObjectText& object) const;
    static LevelState read(const Json& object);  ///< Throws FileError.
};

class Level {
public:
    static constexpr std::size_t max_frames = 360;

    /// With no shapes of the user's own to stand on, it is the built-in one.
    Level(const LevelOptions& options, const LevelState& state, const Scene& scene,
          const Translator& words);

    [[nodiscard]] LevelState state() const;
    [[nodiscard]] const ShapeList& tiles() const { return tiles_; }
    [[nodiscard]] YAxis y_axis() const { return y_axis_; }
    [[nodiscard]] Vec2 start() const { return start_; }
    /// Frames in which nothing changed are not kept, so standing still loses none.
    [[nodiscard]] const std::vector<PlayerFrame>& frames() const { return frames_; }
    [[nodiscard]] std::size_t shown() const { return shown_; }
    [[nodiscard]] const PlayerFrame& now() const { return frames_[shown_]; }
    [[nodiscard]] Vec2 place() const { return now().place; }
    [[nodiscard]] Shape player_at(Vec2 place) const;
    [[nodiscard]] Shape player() const { return player_at(place()); }

    /// The move that the frame tried, or will try at this rate.
    [[nodiscard]] Vec2 move_in(const PlayerFrame& frame, int frame_rate) const;
    /// Does the bug take the player anywhere else than the library would?
    [[nodiscard]] bool is_felt(Mistake bug, const PlayerFrame& frame, int frame_rate) const;
    /// Of the tiles that the player would overlap there, the one that is entered least.
    [[nodiscard]] std::optional<std::size_t> tile_entered(Vec2 place) const;
    [[nodiscard]] bool has_fallen_out() const;
    [[nodiscard]] bool has_ground_under_start() const { return has_ground_under(start_); }

    void show(std::size_t frame) { shown_ = std::min(frame, frames_.size() - 1); }
    // Each of these goes on from the frame that is shown, and forgets any after it.
    void walk(int heading);
    void jump();
    void run_frame(int frame_rate, std::optional<Mistake> bug);

    /// The player starts there, or at the first clear place above.
    void move_start(Vec2 wanted);
    void restart();

private:
    [[nodiscard]] Vec2 moved_by(Vec2 from, Vec2 by, std::optional<Mistake> bug) const;
    [[nodiscard]] Vec2 clear_place_above(Vec2 place) const;
    [[nodiscard]] bool has_ground_under(Vec2 place) const;
    void go_on(PlayerFrame next, int frame_rate = 0);

    ShapeList tiles_;
    YAxis y_axis_;
    Obstacles obstacles_;
    double tile_size_;
    bool is_capsule_;
    std::optional<Vec2> dragged_start_;
    Vec2 start_;
    std::vector<PlayerFrame> frames_;
    std::size_t shown_ = 0;
};

}  // namespace hitlab
