#include "core/pairs/contact_curves.hpp"

#include <algorithm>

namespace hitlab {
namespace {

/// How far along the segment the nearest point to p is, from 0 to 1.
double share_nearest(Segment segment, Vec2 p) {
    const Vec2 along = segment.b - segment.a;
    const double squared = dot(along, along);
    return squared > 0 ? std::clamp(dot(p - segment.a, along) / squared, 0.0, 1.0) : 0;
}

/// A vertex can touch an edge only from a side that both of its neighbours are on. Otherwise its
/// own edges would cross that edge. `away` is 1 for a vertex of B, and −1 for one of A.
void add_sliding(Segment path, const SolidEdge& corner, double away, double radii,
                 std::vector<ContactCurve>& curves) {
    if (path.a == path.b) return;
    const Vec2 normal = perpendicular(direction(path.b - path.a));
    for (const Vec2 outward : {normal, -normal}) {
        const auto is_clear = [&](Vec2 neighbour) {
            const Vec2 edge = neighbour - corner.a;
            return away * dot(outward, edge) >= -1e-6 * magnitude(edge);
        };
        if (is_clear(corner.before) && is_clear(corner.b))
            curves.push_back({{path.a + outward * radii, path.b + outward * radii}, outward});
    }
}

std::vector<Vec2> segment_crossings(const ContactCurve& segment, const ContactCurve& other) {
    const Vec2 start = segment.path.a;
    const Vec2 along = direction(segment.path.b - start);
    if (!other.is_circle()) {
        const double slope = dot(other.outward, along);
        if (slope == 0) return {};
        return {start + along * (dot(other.outward, other.path.a - start) / slope)};
    }
    const Vec2 foot = start + along * dot(other.path.a - start, along);
    const double height = length(foot - other.path.a);
    const double half = std::sqrt(std::max((other.radius - height) * (other.radius + height), 0.0));
    return {foot - along * half, foot + along * half};
}

std::vector<Vec2> circle_crossings(const ContactCurve& first, const ContactCurve& second) {
    const Vec2 between = second.path.a - first.path.a;
    const double apart = length(between);
    if (apart == 0) return {};
    const double to_chord =
        (apart + (first.radius - second.radius) * (first.radius + second.radius) / apart) / 2;
    const double half =
        std::sqrt(std::max((first.radius - to_chord) * (first.radius + to_chord), 0.0));
    const Vec2 foot = first.path.a + between * (to_chord / apart);
    const Vec2 across = perpendicular(between / apart) * half;
    return {foot - across, foot + across};
}

}  // namespace

Vec2 ContactCurve::nearest_to(Vec2 p) const {
    if (is_circle()) return path.a + outward_at(p) * radius;
    const double share = share_nearest(path, p);
    if (share == 0 || share == 1) return share == 0 ? path.a : path.b;
    return p + outward * dot(outward, path.a - p);
}

bool ContactCurve::comes_within(Vec2 p, double distance) const {
    if (is_circle()) return std::abs(length(p - path.a) - radius) <= distance;
    if (std::abs(dot(outward, p - path.a)) > distance) return false;
    const Vec2 gap = path.a + (path.b - path.a) * share_nearest(path, p) - p;
    return dot(gap, gap) <= distance * distance;
}

void add_contact_curves(const SolidEdge& u, const SolidEdge& v, double radii,
                        std::vector<ContactCurve>& curves) {
    const Vec2 vertex_on_vertex = u.a - v.a;
    add_sliding({vertex_on_vertex, u.b - v.a}, v, 1, radii, curves);
    add_sliding({vertex_on_vertex, u.a - v.b}, u, -1, radii, curves);
    if (radii > 0) curves.push_back({{vertex_on_vertex, vertex_on_vertex}, {}, radii});
}

std::vector<Vec2> crossings_of(const ContactCurve& first, const ContactCurve& second,
                               double tolerance) {
    std::vector<Vec2> points;
    if (!first.is_circle()) {
        points = segment_crossings(first, second);
    } else {
        points =
            second.is_circle() ? circle_crossings(first, second) : segment_crossings(second, first);
    }
    std::erase_if(points, [&](Vec2 p) {
        return !first.comes_within(p, tolerance) || !second.comes_within(p, tolerance);
    });
    return points;
}

CrossingMoves::CrossingMoves(Segment u, Segment v, double radii)
    : u_(u),
      v_(v),
      radii_(radii),
      box_(box_around(std::array{u.a - v.a, u.a - v.b, u.b - v.a, u.b - v.b})),
      middle_(center_of(box_)) {
    const auto slab = [](Segment along, Segment across) {
        const Vec2 normal = perpendicular(direction(along.b - along.a));
        return HalfPlane{normal, std::abs(dot(normal, across.b - across.a)) / 2};
    };
    slabs_ = {slab(u, v), slab(v, u)};
}

double CrossingMoves::separation(Vec2 p) const {
    const Vec2 from_middle = p - middle_;
    return std::max({std::abs(dot(slabs_[0].normal, from_middle)) - slabs_[0].offset,
                     std::abs(dot(slabs_[1].normal, from_middle)) - slabs_[1].offset,
                     std::abs(from_middle.x) - (box_.max.x - middle_.x),
                     std::abs(from_middle.y) - (box_.max.y - middle_.y)});
}

bool CrossingMoves::may_reach(Vec2 p, double distance) const {
    return separation(p) <= radii_ + distance;
}

bool CrossingMoves::covers(Vec2 p, double distance) const {
    const double least = separation(p);
    if (least + distance >= radii_) return false;
    return least < 0 || nearest_between(u_, {v_.a + p, v_.b + p}).distance + distance < radii_;
}

}  // namespace hitlab
