#include "app/views/drone/drone.hpp"

#include <cmath>

#include "app/base/numbers.hpp"

namespace hitlab {

Ring route_to_fly(const Zones& zones, const Scene& scene) {
    const Ring& route = scene.routes.*route_over(zones.source());
    return route.empty() ? zones.usual_route() : route;
}

Drone::Drone(const DroneState& state, const Scene& scene, Vec2 canvas_size)
    : zones_(state.source == ZoneSource::scene ? Zones(scene) : Zones(state.zones)),
      route_(route_to_fly(zones_, scene)),
      heading_for_(state.heading_for % route_.size()),
      flight_(state.record.samples.empty() ? Flight(zones_, state.broad_phase, route_.front())
                                           : Flight(zones_, state.broad_phase, state.record)),
      speed_(state.speed),
      playing_(state.flying),
      viewport_(canvas_size) {
    for (int i = 0; i < state.samples_to_take; ++i) step();
    viewport_.set_y_axis(zones_.y_axis());
    fit();
    viewport_.show(state.framing);
}

DroneState Drone::state() const {
    const bool built_in = zones_.source() == ZoneSource::installation;
    return {.source = zones_.source(),
            .zones = built_in ? static_cast<int>(zones_.shapes().size()) : fewest_zones,
            .broad_phase = broad_phase(),
            .speed = speed_,
            .flying = playing_,
            .heading_for = heading_for_,
            .record = flight_.record(),
            .framing = viewport_.framing()};
}

EditError Drone::apply(const DroneAction& action) {
    using namespace action;
    return dispatch(action,
                    Overloaded{[&](SetZoneCount a) { return set_zone_count(a.count); },
                               [&](const FlyOver& a) { set_zones(Zones(a.scene)); },
                               [&](SetBroadPhase a) { flight_.set_broad_phase(zones_, a.phase); },
                               [&](SetDroneSpeed a) { return set_speed(a.speed); },
                               [&](SetFlying a) { playing_ = a.flying; },
                               [&](StepDrone a) {
                                   playing_ = false;
                                   for (int i = 0; i < a.samples; ++i) step();
                               },
                               [&](ResetFlight) {
                                   playing_ = false;
                                   restart();
                               },
                               [&](const SetRoute& a) { set_route(a.route); },
                               [&](MeasureCosts a) { measure(a.up_to); }});
}

void Drone::follow(const Scene& scene) {
    if (zones_.source() == ZoneSource::scene &&
        (zones_.shapes() != scene.shapes || zones_.epsilon() != scene.epsilon ||
         zones_.y_axis() != scene.y_axis))
        set_zones(Zones(scene));
}

EditError Drone::set_zone_count(double count) {
    if (!(count >= fewest_zones) || count > max_zones)
        return tr("there can be from {0} to {1} zones", fewest_zones, max_zones);
    const auto whole = static_cast<int>(std::round(count));
    if (zones_.source() == ZoneSource::scene || whole != std::ssize(zones_.shapes().all()))
        set_zones(Zones(whole));
    return std::nullopt;
}

EditError Drone::set_speed(double speed) {
    if (!(speed >= slowest_drone) || speed > fastest_drone)
        return tr("the speed can be from {0} to {1}", short_text(slowest_drone),
                  short_text(fastest_drone));
    speed_ = speed;
    return std::nullopt;
}

void Drone::set_zones(Zones zones) {
    const bool same_field = zones.field() == zones_.field();
    zones_ = std::move(zones);
    viewport_.set_y_axis(zones_.y_axis());
    if (!same_field) {
        route_ = zones_.usual_route();
        fit();
    }
    restart();
    costs_.reset();
    measure(0);
}

void Drone::set_route(Ring route) {
    route_ = std::move(route);
    heading_for_ %= route_.size();
    hovered_ = {};
    if (flight_.steps() == 0) restart();
    if (merged(camera().view(), box_around(route_)) != camera().view()) fit();
}

void Drone::measure(int up_to) {
    if (!costs_) {
        costs_ = measure_costs(zones_);
        if (zones_.source() == ZoneSource::installation)
            cost_curve_[static_cast<int>(zones_.shapes().size())] = *costs_;
    }
    for (int count = 10; count <= std::min(up_to, max_zones); count *= 10) {
        if (!cost_curve_.contains(count)) cost_curve_[count] = measure_costs(Zones(count));
    }
}

void Drone::restart() {
    grab_.reset();
    hovered_ = {};
    flight_ = Flight(zones_, broad_phase(), route_.front());
    heading_for_ = 1;
    waited_ = 0;
}

double Drone::sample_spacing() const {
    return speed_ * (magnitude(size_of(zones_.field())) / 100) / samples_per_second;
}

void Drone::tick(double seconds) {
    if (!playing_) return;
    constexpr double interval = 1.0 / samples_per_second;
    constexpr double most_to_catch_up = 3 * interval;
    waited_ = std::min(waited_ + seconds, most_to_catch_up);
    while (waited_ >= interval) {
        waited_ -= interval;
        step();
    }
}

/// At most once round, so that a route of no length cannot hold it for ever.
void Drone::step() {
    std::vector<Vec2> path;
    Vec2 at = flight_.position();
    for (double left = sample_spacing(); path.size() <= route_.size();) {
        const Vec2 onward = route_[heading_for_] - at;
        if (length(onward) > left) {
            path.push_back(at + direction(onward) * left);
            break;
        }
        left -= length(onward);
        path.push_back(at = route_[heading_for_]);
        heading_for_ = (heading_for_ + 1) % route_.size();
    }
    flight_.fly(zones_, path);
}

void Drone::fit() {
    viewport_.fit([all = merged(zones_.field(), box_around(route_))](const Camera& camera) {
        // The field has a margin of its own, and no handles round it.
        const Camera loose = fitted(camera, all);
        return zoomed(loose, 1.3, loose.center, magnitude(all));
    });
}

}  // namespace hitlab
