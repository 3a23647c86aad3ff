#include "app/drone/drone.hpp"

#include <cmath>

#include "app/text/numbers.hpp"

namespace hitlab {

Drone::Drone()
    : zones_(fewest_zones),
      route_(zones_.usual_route()),
      flight_(zones_, BroadPhase::boxes, route_.front()) {
    fit();
}

Objection Drone::apply(const DroneAction& action) {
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
                               [&](ResetRoute) {
                                   route_ = zones_.usual_route();
                                   restart();
                               },
                               [&](MeasureCosts a) { measure(a.up_to); }});
}

void Drone::follow(const Scene& scene) {
    if (zones_.source() == ZoneSource::scene &&
        (zones_.shapes() != scene.shapes || zones_.epsilon() != scene.epsilon))
        set_zones(Zones(scene));
}

Objection Drone::set_zone_count(double count) {
    if (!(count >= fewest_zones) || count > most_zones)
        return tr("there can be from {0} to {1} zones", fewest_zones, most_zones);
    const auto whole = static_cast<int>(std::round(count));
    if (zones_.source() == ZoneSource::scene || whole != std::ssize(zones_.shapes().all()))
        set_zones(Zones(whole));
    return std::nullopt;
}

Objection Drone::set_speed(double speed) {
    if (!(speed >= slowest_drone) || speed > fastest_drone)
        return tr("the speed can be from {0} to {1}", short_text(slowest_drone),
                  short_text(fastest_drone));
    speed_ = speed;
    return std::nullopt;
}

void Drone::set_zones(Zones zones) {
    const bool same_field = zones.field() == zones_.field();
    zones_ = std::move(zones);
    if (!same_field) {
        route_ = zones_.usual_route();
        fit();
    }
    restart();
    costs_.reset();
    measure(0);
}

void Drone::measure(int up_to) {
    if (!costs_) {
        costs_ = measure_costs(zones_);
        if (zones_.source() == ZoneSource::installation)
            cost_curve_[static_cast<int>(zones_.shapes().size())] = *costs_;
    }
    for (int count = 10; count <= std::min(up_to, most_zones); count *= 10) {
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

void Drone::resize(Vec2 canvas_size) {
    if (canvas_size == camera_.size) return;
    camera_.size = canvas_size;
    if (fitted_) fit();
}

void Drone::fit() {
    const Box all = united(zones_.field(), box_around(route_));
    // The field has a margin of its own, and no handles round it.
    camera_ = fitted(camera_, all);
    camera_ = zoomed(camera_, 1.3, camera_.center, magnitude(all));
    fitted_ = true;
}

}  // namespace hitlab
