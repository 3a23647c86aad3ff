// How a step of a lesson arranges the workbench, and what the library finds there.
#pragma once

#include <set>

#include "app/drone/drone.hpp"
#include "app/explain/findings.hpp"
#include "app/mistakes/catalog.hpp"
#include "app/model/views.hpp"
#include "app/sprites/comparison.hpp"
#include "app/sprites/gallery.hpp"

namespace hitlab {

struct FlightPlan {
    int zones = fewest_zones;
    BroadPhase broad_phase = BroadPhase::boxes;
    double speed = usual_drone_speed;
    int samples = 0;  ///< Taken at once.
    bool flying = false;
};

/// Puts a drone at the start of its route, and flies the plan's samples.
void carry_out(const FlightPlan& plan, Drone& drone);

struct Setup {
    View view = View::shapes;
    Scene scene{};
    std::optional<std::size_t> selection{};
    Box area{};  ///< To keep in view.
    std::set<Layer> layers{Layer::grid, Layer::ray, Layer::construction, Layer::sprite_boxes,
                           Layer::bits};
    Lens lens = Lens::summary;
    bool formulas = false;
    std::optional<Mistake> mistake{};
    int coarseness = 0;
    SpritePair sprites = starting_pair();
    FlightPlan flight{};
};

struct FlightFigures {
    QueryCounters counters{};
    std::size_t zones_hit = 0;
    std::size_t zones = 0;
    std::size_t zones_missed = 0;
    double speed = 0;
};

FlightFigures figures_of(const Drone& drone);

/// All that a question can be about. Only the part for the view that is showing is there.
struct Situation {
    std::optional<Findings> findings{};
    std::optional<Comparison> comparison{};
    std::optional<FlightFigures> flight{};
    std::optional<Mistake> mistake{};
};

Situation situation_of(const Setup& setup);

}  // namespace hitlab
