// How the drone and its route answer the pointer and the arrow keys.
#include "app/canvas/shapes/picking.hpp"
#include "app/views/drone/drone.hpp"

namespace hitlab {

using enum DroneTarget::Kind;

EditError Drone::apply(const CanvasAction& action) {
    using namespace action;
    return dispatch(
        action,
        Overloaded{
            [&](const Press& a) { press(a.pointer.at, target_at(a.pointer.at, a.pointer.reach)); },
            [&](const PressToPan& a) { press(a.at, {}); },
            [&](const DoubleClick& a) { return double_click(a.pointer.at); },
            [&](const Move& a) { move(a.pointer.at); }, [&](Release) { grab_.reset(); },
            [&](Leave) { hovered_ = grab_ ? hovered_ : DroneTarget{}; },
            [&](CancelDrag) { cancel(); }, [&](Fit) { fit(); },
            [&](const Nudge& a) {
                const double pixels =
                    std::array{1.0, 5.0, 25.0}[static_cast<std::size_t>(a.stride)];
                steer(flight_.position() + camera().upright(a.heading) * camera().pixels(pixels));
            }});
}

DroneTarget Drone::target_at(Vec2 p, double pointer_reach) const {
    const auto distance = [&](Vec2 to) { return length(to - p); };
    const double reach = camera().pixels(grab_radius * pointer_reach);
    if (distance(flight_.position()) <= reach) return {drone};
    const auto nearest = std::ranges::min_element(route_, {}, distance);
    if (distance(*nearest) <= reach)
        return {waypoint, static_cast<std::size_t>(nearest - route_.begin())};
    for (const Edge edge : edges_of(route_)) {
        if (closest_on(edge, p).distance <= camera().pixels(edge_grab_radius))
            return {leg, edge.id.index};
    }
    return {};
}

void Drone::press(Vec2 at, DroneTarget target) {
    hovered_ = target;
    grab_ = {at, target.kind == waypoint ? route_[target.waypoint] : flight_.position()};
    if (target.kind == drone) playing_ = false;
}

void Drone::move(Vec2 at) {
    if (!grab_) {
        hovered_ = target_at(at);
    } else if (hovered_.kind == drone) {
        steer(grab_->was + (at - grab_->at));
    } else if (hovered_.kind == waypoint) {
        route_[hovered_.waypoint] = within_range(grab_->was + (at - grab_->at));
    } else if (at != grab_->at) {
        viewport_.pan(grab_->at - at);
    }
}

/// Adds a waypoint to a leg, or takes one away.
EditError Drone::double_click(Vec2 at) {
    const DroneTarget target = target_at(at);
    const auto place = route_.begin() + static_cast<std::ptrdiff_t>(target.waypoint);
    if (target.kind == leg) {
        // A drone on this leg goes to the new waypoint only if that is still ahead of it.
        const Vec2 goal = route_[heading_for_];
        const bool on_leg = heading_for_ == (target.waypoint + 1) % route_.size();
        const bool ahead = on_leg && length(goal - at) < length(goal - flight_.position());
        route_.insert(place + 1, within_range(at));
        if (heading_for_ > target.waypoint) ++heading_for_;
        if (ahead) heading_for_ = target.waypoint + 1;
        press(at, {waypoint, target.waypoint + 1});
    } else if (target.kind == waypoint) {
        if (route_.size() == 2) return tr("a route needs at least two waypoints");
        route_.erase(place);
        if (heading_for_ > target.waypoint) --heading_for_;
        heading_for_ %= route_.size();
        hovered_ = {};
        grab_.reset();
    } else {
        press(at, target);
    }
    return std::nullopt;
}

void Drone::cancel() {
    if (grab_ && hovered_.kind == waypoint) route_[hovered_.waypoint] = grab_->was;
    grab_.reset();
    hovered_ = {};
}

void Drone::steer(Vec2 to) {
    playing_ = false;
    to = within_range(to);
    if (to != flight_.position()) flight_.fly(zones_, {&to, 1});
}

}  // namespace hitlab
