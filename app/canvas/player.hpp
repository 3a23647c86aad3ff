// The one player of every animation. It moves the t of the display's moment, and views draw that.
#pragma once

#include "app/canvas/canvas_action.hpp"
#include "app/canvas/display.hpp"

namespace hitlab {

enum class PlayerCommand : std::uint8_t { play, close };

namespace action {

// clang-format off
struct Watch { const Animation* animation; };
struct ShowMoment { double t; };
// clang-format on

}  // namespace action

class Player {
public:
    Player(Display& display, const Preferences& preferences)
        : display_(display), preferences_(preferences) {}

    Reply apply(const Action& action);
    /// `explanation` may be null. A lesson's animation cannot be closed.
    void add_commands(CommandList& commands, const Explanation* explanation, bool in_lesson) const;

    /// With reduced motion, or while the answer is hidden, it goes straight to the end.
    void replay();
    [[nodiscard]] bool is_playing() const { return is_playing_ && display_.moment; }

private:
    void show(double t);
    void perform(PlayerCommand command);

    Display& display_;
    const Preferences& preferences_;
    bool is_playing_ = false;
};

}  // namespace hitlab
