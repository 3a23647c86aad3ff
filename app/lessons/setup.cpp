#include "app/lessons/setup.hpp"

namespace hitlab {

void carry_out(const FlightPlan& plan, Drone& drone) {
    using namespace action;
    for (const DroneAction& order : std::initializer_list<DroneAction>{
             SetZoneCount{1.0 * plan.zones}, ResetRoute{}, SetBroadPhase{plan.broad_phase},
             SetDroneSpeed{plan.speed}, ResetFlight{}, StepDrone{plan.samples},
             SetFlying{plan.flying}}) {
        drone.apply(order);
    }
}

FlightFigures figures_of(const Drone& drone) {
    const Reading& reading = drone.flight().reading();
    return {reading.counters, reading.verdict.hits.size(), drone.zones().shapes().size(),
            drone.flight().misses().size(), drone.speed()};
}

Situation situation_of(const Setup& setup) {
    Situation situation{.mistake = setup.mistake};
    if (setup.view == View::shapes) situation.findings = examine(setup.scene, setup.selection);
    if (setup.view == View::masks) situation.comparison = compare(setup.sprites);
    if (setup.view == View::drone) {
        Drone drone;
        carry_out(setup.flight, drone);
        situation.flight = figures_of(drone);
    }
    return situation;
}

}  // namespace hitlab
