// How the drone and its route answer the pointer and the arrow keys.
#include "app/drone/drone.hpp"
#include "app/editor/picking.hpp"

namespace hitlab {

using enum DroneTarget::Kind;

Objection Drone::apply(const CanvasAction& action) {
    using namespace action;
    return dispatch(
        action,
        Overloaded{
            [&](const Press& a) { press(a.pointer.at, target_at(a.pointer.at, a.pointer.reach)); },
            [&](const PressToPan& a) { press(a.at, {}); },
            [&](const DoubleClick& a) { return double_click(a.pointer.at); },
            [&](const Move& a) { move(a.pointer.at); }, [&](Release) { grab_.reset(); },
            [&](Leave) { hovered_ = grab_ ? hovered_ : DroneTarget{}; },
            [&](CancelDrag) { cancel(); },
            [&](const Zoom& a) {
                look(zoomed(camera_, a.factor, a.anchor, magnitude(zones_.field())));
            },
            [&](const Pan& a) { look(centered(camera_, camera_.center + a.offset)); },
            [&](Fit) { fit(); },
            [&](const Nudge& a) {
                const double pixels =
                    std::array{1.0, 5.0, 25.0}[static_cast<std::size_t>(a.stride)];
                steer(flight_.position() + a.heading * camera_.pixels(pixels));
            }});
}

DroneTarget Drone::target_at(Vec2 p, double pointer_reach) const {
    const auto distance = [&](Vec2 to) { return length(to - p); };
    const double reach = camera_.pixels(grab_radius * pointer_reach);
    if (distance(flight_.position()) <= reach) return {drone};
    const auto nearest = std::ranges::min_element(route_, {}, distance);
    if (distance(*nearest) <= reach)
        return {waypoint, static_cast<std::size_t>(nearest - route_.begin())};
    for (const Edge edge : edges_of(route_)) {
        if (foot_on(edge, p).distance <= camera_.pixels(edge_grab_radius))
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
        look(centered(camera_, camera_.center + (grab_->at - at)));
    }
}

/// Adds a waypoint to a leg, or takes one away.
Objection Drone::double_click(Vec2 at) {
    const DroneTarget target = target_at(at);
    const auto place = route_.begin() + static_cast<std::ptrdiff_t>(target.waypoint);
    if (target.kind == leg) {
        route_.insert(place + 1, within_range(at));
        if (heading_for_ > target.waypoint + 1) ++heading_for_;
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

void Drone::look(const Camera& camera) {
    camera_ = camera;
    fitted_ = false;
}

}  // namespace hitlab
