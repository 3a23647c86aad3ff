// The workbench's commands in the Drone view.
#include "app/workbench/workbench.hpp"

namespace hitlab {

void Workbench::perform(DroneCommand command) {
    using namespace action;
    switch (command) {
        case DroneCommand::play: drone_.apply(SetFlying{!drone_.is_playing()}); break;
        case DroneCommand::step: drone_.apply(StepDrone{}); break;
        case DroneCommand::reset: drone_.apply(ResetFlight{}); break;
        case DroneCommand::next_broad_phase: {
            const std::size_t next = static_cast<std::size_t>(drone_.broad_phase()) + 1;
            drone_.apply(SetBroadPhase{all_broad_phases[next % all_broad_phases.size()]});
            break;
        }
    }
}

void Workbench::ready_drone() {
    constexpr int quick_to_measure = 1000;
    drone_.follow(scene());
    drone_.apply(action::MeasureCosts{quick_to_measure});
}

void Workbench::fly_over_scene() {
    drone_.apply(action::FlyOver{scene()});
    ready_drone();
}

}  // namespace hitlab
