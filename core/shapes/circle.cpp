#include "core/shapes/circle.hpp"

namespace hitlab {
namespace {

std::optional<Circle> scaled_if_round(const Circle& circle, Vec2 scale) {
    if (std::abs(scale.x) != std::abs(scale.y)) return std::nullopt;
    return Circle{circle.center * scale, circle.radius * std::abs(scale.x)};
}

}  // namespace

Foot foot_on_scaled(const Circle& circle, const Probe& probe) {
    if (const auto round = scaled_if_round(circle, probe.scale)) {
        return foot_on(*round, probe.turned);
    }
    const Ellipse ellipse{circle.center * probe.scale, absolute(probe.scale) * circle.radius};
    return foot_on(ellipse, probe.turned);
}

Gap gap_to_outline(const Circle& circle, const Probe& probe) {
    const double distance = foot_on_scaled(circle, probe).distance;
    const std::optional<Circle> round = scaled_if_round(circle, probe.scale);
    if (!round || std::abs(distance - probe.epsilon) > distance_doubt(round->radius + distance))
        return {.distance = distance};
    return is_within(*round, probe.turned, probe.epsilon) ? gap_within({}, distance, probe.epsilon)
                                                          : gap_beyond({}, distance, probe.epsilon);
}

bool owns(const Circle& circle, const NudgedPoint& p) {
    const Location location = exact_location(circle, p.at);
    if (location != Location::border) return location == Location::inside;
    // A step along the tangent already leaves the circle, so the second step never has a say.
    return exact_dot(circle.center, p.at, p.first) < 0;
}

Box local_bounds(const Circle& circle) {
    return grown({circle.center, circle.center}, circle.radius);
}

Outline outline_of(const Circle& circle, const Frame& frame) {
    return {Ellipse{frame.to_world(circle.center), absolute(frame.scale()) * circle.radius,
                    frame.turn()}};
}

std::optional<Fault> find_fault(const Circle& circle) {
    if (!in_range(circle.center) || !in_range(circle.radius)) return Fault::out_of_range;
    if (circle.radius < 0) return Fault::negative_radius;
    return std::nullopt;
}

Degeneracy degeneracy_of(const Circle& circle) {
    return circle.radius == 0 ? Degeneracy::no_area : Degeneracy::none;
}

}  // namespace hitlab
