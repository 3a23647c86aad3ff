#include "app/io/drawing/path.hpp"

#include <numbers>

#include "app/scene/vocabulary.hpp"

namespace hitlab {
namespace {

/// For t from 0 to 1.
Vec2 point_along(Vec2 start, const PathSegment& segment, double t) {
    const double s = 1 - t;
    return std::visit(Overloaded{[&](Straight) { return start * s + segment.end * t; },
                                 [&](const Bezier& curve) {
                                     return start * (s * s * s) + curve.first * (3 * s * s * t) +
                                            curve.second * (3 * s * t * t) +
                                            segment.end * (t * t * t);
                                 },
                                 [&](const EllipticArc& arc) {
                                     const double angle = arc.start + arc.extent * t;
                                     return arc.ellipse({std::cos(angle), std::sin(angle)});
                                 }},
                      segment.course);
}

/// The most that the second derivative with respect to t can be.
double bend_of(Vec2 start, const PathSegment& segment) {
    return std::visit(
        Overloaded{[](Straight) { return 0.0; },
                   [&](const Bezier& curve) {
                       return 6 * std::max(length(start - curve.first * 2 + curve.second),
                                           length(curve.first - curve.second * 2 + segment.end));
                   },
                   [](const EllipticArc& arc) {
                       return arc.extent * arc.extent *
                              std::hypot(length(arc.ellipse.x_axis), length(arc.ellipse.y_axis));
                   }},
        segment.course);
}

}  // namespace

Subpath polyline(std::span<const Vec2> points) {
    if (points.empty()) return {};
    Subpath subpath{points.front()};
    subpath.segments.reserve(points.size() - 1);
    for (const Vec2 p : points.subspan(1)) subpath.segments.push_back({p});
    return subpath;
}

Subpath rounded_rectangle(const Rectangle& rectangle, Vec2 radii) {
    constexpr double quarter = std::numbers::pi / 2;
    const std::array<Vec2, 4> centers =
        corners_of(Box{rectangle.corner + radii, rectangle.corner + rectangle.size - radii});
    Vec2 heading{-1, 0};
    Subpath subpath{centers[0] + heading * radii, {}, true};
    double angle = 2 * quarter;
    for (const Vec2 center : centers) {
        const Affine ellipse = translation(center) * scaling(radii);
        subpath.segments.push_back({ellipse(heading)});
        heading = perpendicular(heading);
        subpath.segments.push_back({ellipse(heading), EllipticArc{ellipse, angle, quarter}});
        angle += quarter;
    }
    return subpath;
}

void transform_path(CurvedPath& path, const Affine& map) {
    for (Subpath& subpath : path) {
        subpath.start = map(subpath.start);
        for (PathSegment& segment : subpath.segments) {
            segment.end = map(segment.end);
            if (auto* curve = std::get_if<Bezier>(&segment.course))
                *curve = {map(curve->first), map(curve->second)};
            if (auto* arc = std::get_if<EllipticArc>(&segment.course))
                arc->ellipse = map * arc->ellipse;
        }
    }
}

Box inner_bounds(const CurvedPath& path) {
    Box box;
    for (const Subpath& subpath : path) {
        Vec2 start = subpath.start;
        for (const PathSegment& segment : subpath.segments) {
            box = merged(merged(box, box_between(start, segment.end)),
                         point_along(start, segment, 0.5));
            start = segment.end;
        }
    }
    return box;
}

Ring flattened(const Subpath& subpath, double tolerance, std::size_t max_size) {
    Ring ring{subpath.start};
    for (const PathSegment& segment : subpath.segments) {
        const Vec2 start = ring.back();
        // A chord over a step h of t strays from its curve by at most bend · h² / 8.
        const double bend = bend_of(start, segment);
        const double steps = bend > 0 ? std::ceil(std::sqrt(bend / (8 * tolerance))) : 1;
        for (std::size_t i = 1; static_cast<double>(i) < steps && ring.size() <= max_size; ++i)
            ring.push_back(point_along(start, segment, static_cast<double>(i) / steps));
        if (segment.end != ring.back()) ring.push_back(segment.end);
        if (ring.size() > max_size) break;
    }
    return ring;
}

}  // namespace hitlab
