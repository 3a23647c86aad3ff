#include "app/shell/fingers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitlab {
namespace {

// In pixels of an ordinary screen.
constexpr double tap_slack = 10;
constexpr double scroll_per_notch = 85;  // ImGui scrolls by five lines.

PointerMove touch_at(Vec2 at) { return {at, PointerKind::finger}; }

}  // namespace

Vec2 Fingers::middle() const { return (down_.begin()->second + down_.rbegin()->second) / 2; }

double Fingers::spread() const {
    return std::max(length(down_.begin()->second - down_.rbegin()->second), 1.0);
}

Fingers::Events Fingers::press(int finger, Vec2 at, const Layout& layout) {
    if (down_.size() == 2 || (!down_.empty() && !on_canvas_)) return {};
    down_[finger] = at;
    if (down_.size() == 2) return start_pinch();
    start_ = at;
    scale_ = layout.scale;
    on_canvas_ = contains(layout.canvas, at) || contains(layout.local_view, at);
    gesture_ = Gesture::undecided;
    return {touch_at(at)};
}

/// The middle button pans wherever it is pressed. What the first finger began is called off.
Fingers::Events Fingers::start_pinch() {
    Events events;
    if (std::exchange(gesture_, Gesture::pinch) == Gesture::drag)
        events = {FocusLoss{}, ButtonChange{Button::left, false}};
    events.insert(events.end(), {touch_at(middle()), ButtonChange{Button::middle, true}});
    return events;
}

Fingers::Events Fingers::move(int finger, Vec2 at) {
    if (!down_.contains(finger)) return {};
    const double before = spread();
    const Vec2 from = std::exchange(down_[finger], at);
    if (gesture_ != Gesture::pinch) return move_alone(from, at);
    return {touch_at(middle()),
            Scroll{{0, std::log(spread() / before) / std::log(zoom_per_notch)}}};
}

Fingers::Events Fingers::move_alone(Vec2 from, Vec2 to) {
    if (gesture_ == Gesture::undecided) {
        const Vec2 way = to - start_;
        if (length(way) < (on_canvas_ ? tap_slack / 2 : tap_slack) * scale_) return {};
        gesture_ =
            on_canvas_ || std::abs(way.x) > std::abs(way.y) ? Gesture::drag : Gesture::scroll;
        if (gesture_ == Gesture::drag) return {ButtonChange{Button::left, true}, touch_at(to)};
    }
    if (gesture_ == Gesture::drag) return {touch_at(to)};
    if (gesture_ != Gesture::scroll) return {};
    return {Scroll{{0, (to.y - from.y) / (scroll_per_notch * scale_)}}};
}

Fingers::Events Fingers::lift(int finger) {
    if (down_.erase(finger) == 0) return {};
    switch (std::exchange(gesture_, Gesture::none)) {
        case Gesture::undecided:
            return {ButtonChange{Button::left, true}, ButtonChange{Button::left, false},
                    PointerLeave{}};
        case Gesture::drag: return {ButtonChange{Button::left, false}, PointerLeave{}};
        case Gesture::pinch: return {ButtonChange{Button::middle, false}, PointerLeave{}};
        default: return {PointerLeave{}};
    }
}

Fingers::Events Fingers::hold() {
    if (gesture_ != Gesture::undecided || !on_canvas_) return {};
    gesture_ = Gesture::none;
    return {ButtonChange{Button::right, true}, ButtonChange{Button::right, false}};
}

Fingers::Events Fingers::press_at_once() {
    if (gesture_ != Gesture::undecided || !on_canvas_) return {};
    gesture_ = Gesture::drag;
    return {ButtonChange{Button::left, true}};
}

Fingers::Events Fingers::cancel() {
    if (down_.empty()) return {};
    if (gesture_ == Gesture::undecided) gesture_ = Gesture::none;
    Events events = lift(down_.begin()->first);
    events.insert(events.begin(), FocusLoss{});
    down_.clear();
    return events;
}

}  // namespace hitlab
