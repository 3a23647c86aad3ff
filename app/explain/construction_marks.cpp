// What the circle, rectangle and triangle tests measure, in the colours of their formulas.
#include "app/explain/formula.hpp"
#include "app/explain/marks.hpp"
#include "app/text/numbers.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {
namespace {

/// A line with its name beside it, unless it is too short to own one.
void mark_measure(MarkSheet& sheet, Segment segment, const std::string& text, Stroke stroke,
                  Vec2 side) {
    sheet.line(segment.a, segment.b, stroke);
    if (length(segment.b - segment.a) < sheet.camera().pixels(16)) return;
    sheet.label_along(segment, {text, {stroke.role, Face::small}, Priority::working, side, 4});
}

std::string named(const char* name, double value) {
    return name + (equals(value) + short_text(value));
}

void mark_circle(MarkSheet& sheet, const Circle& circle, const RadiusStep& step,
                 const Frame& frame) {
    const auto at = [&](Vec2 offset) { return frame.to_world(circle.center + offset); };
    const Vec2 center = at({});
    const Vec2 corner = at({step.offset.x, 0});
    const Vec2 point = at(step.offset);
    mark_measure(sheet, {center, corner}, named("dx", step.offset.x), {Role::first, 2.5},
                 corner - point);
    mark_measure(sheet, {corner, point}, named("dy", step.offset.y), {Role::second, 2.5},
                 corner - center);
    sheet.line(center, point, {Role::muted, 1.5, Dash::dashed});
    // The radius goes where it is out of the triangle's way.
    const Vec2 rim = at(
        direction({step.offset.x > 0 ? -1.0 : 1.0, step.offset.y > 0 ? -1.0 : 1.0}) * step.radius);
    mark_measure(sheet, {center, rim}, named("r", step.radius), {Role::third, 2.5},
                 perpendicular(center - rim));
}

/// Each interval is drawn through P, from one side to the other.
void mark_intervals(MarkSheet& sheet, const Shape& shape, const IntervalStep& x,
                    const IntervalStep& y) {
    const auto* turned = std::get_if<RotatedRectangle>(&shape.geometry);
    const Frame own = turned != nullptr ? own_frame(*turned) : Frame({});
    const Frame frame(shape.transform);
    const auto at = [&](double u, double v) { return frame.to_world(own.to_world({u, v})); };
    const Vec2 point = at(x.value, y.value);
    const auto interval = [&](const IntervalStep& step, Vec2 low, Vec2 high, Role role) {
        sheet.line(low, high, {role, 2.5});
        if (step.location == Location::outside) {
            sheet.line(step.value < step.low ? low : high, point, {Role::outside, 2, Dash::dotted});
        }
        sheet.label(low,
                    {short_text(step.low), {role, Face::small}, Priority::working, low - high, 10});
        sheet.label(
            high, {short_text(step.high), {role, Face::small}, Priority::working, high - low, 10});
    };
    interval(x, at(x.low, y.value), at(x.high, y.value), Role::first);
    interval(y, at(x.value, y.low), at(x.value, y.high), Role::second);
}

void mark_sides(MarkSheet& sheet, const Triangle& triangle, const std::vector<SideStep>& steps,
                const Frame& frame) {
    const auto& [a, b, c] = triangle.vertices;
    const Vec2 middle = frame.to_world((a + b + c) / 3);
    for (const SideStep& step : steps) {
        const Role role = nth_role(step.edge.id.index);
        const Segment edge{frame.to_world(step.edge.a), frame.to_world(step.edge.b)};
        const Vec2 along = edge.b - edge.a;
        Vec2 outward = perpendicular(along);
        if (dot(outward, edge.a - middle) < 0) outward = -outward;
        const double value = step.cross.value;
        mark_measure(sheet, edge, (value > 0 ? "+" : "") + short_text(value), {role, 3}, outward);
        if (length(along) > sheet.camera().pixels(50))
            sheet.arrowhead(edge.a + along * 0.75, along, role);
        sheet.line(frame.to_world(step.point), edge.a, {Role::axis, 1});
    }
}

}  // namespace

void mark_construction(MarkSheet& sheet, const ShapeFindings& subject) {
    const Shape& shape = subject.shape.shape();
    const Working& working = subject.working;
    const Frame frame(shape.transform);
    if (working.radius)
        mark_circle(sheet, std::get<Circle>(shape.geometry), *working.radius, frame);
    if (!working.intervals.empty())
        mark_intervals(sheet, shape, working.intervals[0], working.intervals[1]);
    if (!working.sides.empty())
        mark_sides(sheet, std::get<Triangle>(shape.geometry), working.sides, frame);
}

}  // namespace hitlab
