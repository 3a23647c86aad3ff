// Is the point inside a circle?
//
// It is if its distance from the centre is less than the radius. Neither can be negative, so
// squaring both keeps their order and saves the square root.
#pragma once

#include "core/shapes/kind.hpp"

namespace hitlab {

/// Are two rounded squares farther apart than rounding could have put them?
inline bool doubles_can_tell(double a, double b) {
    return std::abs(a - b) > 6 * unit_roundoff * (a + b);
}

template <class Tracer>
Location classic_test(const Circle& circle, Vec2 p, Tracer& trace) {
    const auto [dx, dy] = trace(OffsetStep{circle.center, p, p - circle.center}).offset;
    const double r = circle.radius;
    if (doubles_can_tell(dx * dx + dy * dy, r * r)) {
        const bool inside = trace(RadiusStep{{dx, dy}, r, dx * dx + dy * dy < r * r}).inside;
        return inside ? Location::inside : Location::outside;
    }
    const double excess = exact_power(circle, 0, p);  // dx² + dy² − r², with no rounding.
    if (trace(RadiusStep{{dx, dy}, r, excess < 0, excess}).inside) return Location::inside;
    return excess > 0 ? Location::outside : Location::border;
}

/// Under an unequal scale the outline is an ellipse.
Foot foot_on_scaled(const Circle& circle, const Probe& probe);
Gap gap_to_outline(const Circle& circle, const Probe& probe);

template <class Tracer>
std::optional<Nearest> nearest(const Circle& circle, const Probe& probe, Tracer& trace) {
    return signed_by(exact_location(circle, probe.local), foot_on_scaled(circle, probe), trace);
}

bool owns(const Circle& circle, const NudgedPoint& p);
Box local_bounds(const Circle& circle);
Outline outline_of(const Circle& circle, const Frame& frame);
std::optional<Fault> find_fault(const Circle& circle);
Degeneracy degeneracy_of(const Circle& circle);

}  // namespace hitlab
