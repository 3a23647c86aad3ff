// What a test can report about itself. A step holds only values that the test needed anyway.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "core/geometry/distance.hpp"
#include "core/geometry/edges.hpp"
#include "core/geometry/frame.hpp"
#include "core/trace.hpp"
#include "hitlab/hit_test.hpp"

namespace hitlab {

/// Is the point in the shape's box, grown by ε?
struct BoxStep {
    Box box{};
    Vec2 point{};
    bool passes = false;
};

/// A squared distance against a squared radius.
struct RadiusStep {
    Vec2 offset{};
    double radius = 0;
    double squared_distance = 0;
    double squared_radius = 0;
    Certain difference{};
};

/// One coordinate against two sides.
struct IntervalStep {
    Axis axis = Axis::x;
    double low = 0;
    double value = 0;
    double high = 0;
    Location location = Location::outside;
};

/// Which side of an edge the point is on.
struct SideStep {
    Edge edge{};
    Vec2 point{};
    Certain cross{};
};

/// The point is in line with a flat triangle. Is it between the ends?
struct FlatStep {
    bool between_ends = false;
};

/// Is the outline within ε?
struct BorderStep {
    std::optional<EdgeId> edge{};  ///< The nearest one, if the outline has edges.
    double distance = 0;           ///< World units.
    double epsilon = 0;
    bool within = false;
    Arithmetic arithmetic = Arithmetic::doubles;
};

/// The steps that follow are about this part of a polygon.
struct PartStep {
    std::size_t part = 0;
};

/// How an edge passes the height of the ray. The values add up to the winding number.
enum class Passage : std::int8_t { down = -1, none = 0, up = 1 };

struct HeightStep {
    Edge edge{};
    double height = 0;
    Passage passage = Passage::none;
};

/// An edge passes the ray's height. Does it do so to the right of the point?
struct CrossingStep {
    SideStep side{};
    Passage passage = Passage::none;
    bool crosses = false;
};

/// The count along the ray, and what the fill rule makes of it.
struct FillStep {
    FillRule fill = FillRule::even_odd;
    int crossings = 0;
    int winding = 0;
    bool inside = false;
};

using Trace = TraceOf<std::variant<BoxStep, LocalStep, RadiusStep, IntervalStep, SideStep, FlatStep,
                                   BorderStep, PartStep, HeightStep, CrossingStep, FillStep>>;

}  // namespace hitlab
