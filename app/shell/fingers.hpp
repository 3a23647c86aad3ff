// Turns touches into the events of a mouse.
//
// On a canvas one finger drags, and two pan and zoom. On a panel a finger scrolls if it sets off
// up or down, drags if it sets off sideways, and clicks if it stays.
#pragma once

#include <map>
#include <vector>

#include "app/base/input.hpp"
#include "app/shell/layout.hpp"

namespace hitlab {

class Fingers {
public:
    using Events = std::vector<InputEvent>;

    /// Places are in the screen's own pixels.
    Events press(int finger, Vec2 at, const Layout& layout);
    Events move(int finger, Vec2 at);
    Events lift(int finger);
    /// Some time has passed since the press. A finger that has stayed on a canvas is a right click.
    Events hold();

    /// A finger that has just come down on a canvas presses there, without waiting to be moved.
    Events press_at_once();

    /// The system has taken the touches for itself.
    Events cancel();

private:
    enum class Gesture : std::uint8_t { none, undecided, drag, scroll, pinch };

    Events start_pinch();
    Events move_alone(Vec2 from, Vec2 to);
    [[nodiscard]] Vec2 middle() const;
    [[nodiscard]] double spread() const;

    std::map<int, Vec2> down_;  ///< The fingers that are down, of which there are at most two.
    Gesture gesture_ = Gesture::none;
    Vec2 start_{};
    bool on_canvas_ = false;
    double scale_ = 1;
};

}  // namespace hitlab
