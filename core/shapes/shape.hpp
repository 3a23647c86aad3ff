// Any kind of shape under any transform: take the point to local space, then run the kind's test.
#pragma once

#include <variant>

#include "core/shapes/circle.hpp"
#include "core/shapes/polygon.hpp"
#include "core/shapes/rectangle.hpp"
#include "core/shapes/rotated_rectangle.hpp"
#include "core/shapes/triangle.hpp"

namespace hitlab {

template <class Tracer>
Probe probe_of(const Transform& transform, Vec2 point, double epsilon, Tracer& trace) {
    if (is_identity(transform)) return {point, point, transform.scale, epsilon};
    const LocalStep step = trace(Frame(transform).to_local(point));
    return {step.local, step.turned, transform.scale, epsilon};
}

template <class Tracer>
Location locate(const Shape& shape, Vec2 point, double epsilon, Tracer& trace) {
    const Probe probe = probe_of(shape.transform, point, epsilon, trace);
    return std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (std::is_same_v<Kind, Polygon>) {
                return locate(kind, probe, trace);
            } else {
                return test_then_widen(kind, probe, trace);
            }
        },
        shape.geometry);
}

Box local_bounds(const Shape& shape);
Outline outline_of(const Shape& shape);
Degeneracy degeneracy_of(const Shape& shape);

}  // namespace hitlab
