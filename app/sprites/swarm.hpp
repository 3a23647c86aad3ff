// A crowd of moving ships and bullets, and what it costs to find their hits.
#pragma once

#include "app/editor/canvas_action.hpp"
#include "app/sprites/comparison.hpp"
#include "app/sprites/method_timer.hpp"

namespace hitlab {

inline constexpr int fewest_in_swarm = 2;
inline constexpr int usual_in_swarm = 120;
inline constexpr int most_in_swarm = 10'000;

/// The swarm moves in steps of one frame of a game.
inline constexpr double game_frame_seconds = 1.0 / 60;

struct SwarmCounters {
    std::int64_t pairs = 0;
    std::int64_t box_hits = 0;
    std::int64_t pixel_hits = 0;
    std::int64_t words = 0;  ///< That the plain packed test ANDs for the box hits.
    bool operator==(const SwarmCounters&) const = default;
};

struct SwarmTimings {
    std::array<Timing, all_methods.size()> methods{};
    Timing fast{};
};

class Swarm {
public:
    /// It is empty until it is given a count.
    Swarm() = default;

    /// The same count always starts the same way.
    void set_count(int count);
    void step();
    void tick(double seconds);
    void set_playing(bool playing) { playing_ = playing; }
    void resize(Vec2 canvas_size);

    /// Returns the pair that a click has chosen, if it has.
    std::optional<SpritePair> apply(const CanvasAction& action);

    [[nodiscard]] std::span<const PlacedMask> sprites() const { return placed_; }
    [[nodiscard]] const std::shared_ptr<const Mask>& mask_of(std::size_t index) const {
        return masks_[movers_[index].look];
    }
    [[nodiscard]] const Contacts& contacts() const { return contacts_; }
    [[nodiscard]] const SwarmCounters& counters() const { return counters_; }
    [[nodiscard]] const SwarmTimings& timings() const { return timings_; }
    [[nodiscard]] std::optional<MaskPair> hovered() const { return hovered_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] std::size_t steps() const { return steps_; }
    [[nodiscard]] bool is_playing() const { return playing_; }
    [[nodiscard]] bool is_pressed() const { return grab_.has_value(); }

    /// In the camera's world.
    [[nodiscard]] Box field() const { return box_between({}, world_of(size_)); }
    [[nodiscard]] Box box_of(std::size_t index) const;

private:
    struct Mover {
        std::size_t look = 0;  ///< Index in masks_.
        Vec2 at{};
        Vec2 velocity{};  ///< Pixels in a step.
    };
    struct Grab {
        Vec2 at{};
        bool moved = false;
        std::optional<SpritePair> pair{};  ///< As it was at the press, since it will have flown on.
    };

    void examine();
    void fit();
    [[nodiscard]] std::optional<MaskPair> pair_near(Vec2 world) const;
    [[nodiscard]] SpritePair sprites_of(MaskPair pair) const;

    std::vector<std::shared_ptr<const Mask>> masks_;
    std::vector<Mover> movers_;
    std::vector<PlacedMask> placed_;
    Vec2 size_{1, 1};
    Contacts contacts_;
    SwarmCounters counters_;
    SwarmTimings timings_;
    std::size_t steps_ = 0;
    bool playing_ = true;
    double waited_ = 0;  ///< Seconds since the last step.
    Camera camera_;
    bool fitted_ = true;
    std::optional<Grab> grab_;
    std::optional<MaskPair> hovered_;
};

}  // namespace hitlab
