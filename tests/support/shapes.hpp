// The scenes of the class, and seeded random shapes with points that are hard for them.
#pragma once

#include <cmath>
#include <random>

#include "app/base/rng.hpp"
#include "core/geometry/box.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

inline Shape polygon_of(std::vector<Ring> rings, FillRule fill = FillRule::even_odd) {
    return {Polygon{{Part{std::move(rings)}}, fill}};
}

inline Shape triangle_of(Vec2 a, Vec2 b, Vec2 c) { return {Triangle{{a, b, c}}}; }

inline const Shape class_circle{Circle{{0, 0}, 4}};
inline const Shape class_rectangle{Rectangle{{1, 1}, {5, 3}}};
inline const Shape class_rotated{RotatedRectangle{{0, 0}, {6, 2}, 30}};
inline const Shape class_triangle = triangle_of({0, 0}, {6, 0}, {2, 5});
inline const Shape class_polygon = polygon_of({{{0, 0}, {6, 0}, {4, 2}, {6, 5}, {0, 5}}});

/// Random coordinates and shapes, at many scales.
class RandomShapes : public Rng {
public:
    explicit RandomShapes(unsigned seed) : Rng(seed) {}

    /// Often on a coarse grid, so that vertices repeat and edges overlap.
    double coordinate() { return unit * (coarse ? between(-4, 4) : uniform(-4, 4)); }
    Vec2 vector() { return {coordinate(), coordinate()}; }
    Vec2 point() { return origin + vector(); }

    /// Picks a new size, place and style for what follows.
    void change_scale() {
        unit = among(std::array{1.0, 1.0, 0.1, 1e-30, 1e-9, 1e-3, 3e7, 1e13});
        origin = one_in(4) && unit < 1e8 ? Vec2{1234567.1, -7654321.3} * unit : Vec2{};
        coarse = one_in(2);
    }

    Ring ring() {
        Ring ring(static_cast<std::size_t>(between(1, 8)));
        for (Vec2& vertex : ring) vertex = point();
        return ring;
    }

    /// One of the kinds whose verdict is exact.
    Shape exact_shape() {
        switch (between(0, 5)) {
            case 5: return {Capsule{{point(), point()}, std::abs(coordinate() + coordinate()) / 2}};
            case 0: return {Circle{point(), std::abs(coordinate() + coordinate())}};
            case 1: return {Rectangle{point(), vector()}};
            case 2: return {Triangle{{point(), point(), point()}}};
            default: break;
        }
        Polygon polygon{{}, one_in(2) ? FillRule::even_odd : FillRule::non_zero};
        do {
            polygon.parts.push_back({{ring()}});
            while (one_in(3)) polygon.parts.back().rings.push_back(ring());
        } while (one_in(3));
        return {polygon};
    }

    double angle() { return one_in(2) ? 15.0 * between(-30, 30) : uniform(-400, 400); }

    Shape any_shape() {
        Shape shape =
            one_in(5) ? Shape{RotatedRectangle{point(), vector(), angle()}} : exact_shape();
        const auto factor = [&] { return among(std::array{1.0, 1.0, -1.0, 2.0, 0.3, -1.7, 5.0}); };
        if (one_in(2)) shape.transform = {{factor(), factor()}, angle(), vector()};
        return shape;
    }

    /// On the outline but for rounding.
    Vec2 outline_point(const Shape& shape) {
        const Region region = among(outline_of(shape));
        if (const auto* ellipse = std::get_if<Ellipse>(&region)) {
            const Vec2 heading = one_in(2)
                                     ? rotated({1, 0}, rotation_of(angle()))
                                     : among(std::array<Vec2, 3>{{{0.6, 0.8}, {-1, 0}, {0, -1}}});
            const double ahead = dot(heading, unit_heading(*ellipse));
            const Vec2 side = perpendicular(unit_heading(*ellipse));
            if (ellipse->stretch != Vec2{} && one_in(2))
                return ellipse->center +
                       ellipse->stretch * among(std::array{0.0, 0.5, 1.0, uniform(0, 1)}) +
                       rotated(side * ellipse->radii, ellipse->turn) * (one_in(2) ? 1 : -1);
            return ellipse->center + ellipse->stretch * (ahead > 0 ? 1 : 0) +
                   rotated(heading * ellipse->radii, ellipse->turn);
        }
        const Ring ring = among(std::get<Area>(region).rings);
        const auto at = static_cast<std::size_t>(between(0, static_cast<int>(ring.size()) - 1));
        const double along = among(std::array{0.0, 0.5, 0.25, uniform(0, 1), uniform(-1, 2)});
        return ring[at] + (ring[(at + 1) % ring.size()] - ring[at]) * along;
    }

    /// Up to two doubles away. Zero stays, since its neighbours are below the exact range.
    double jitter(double value) {
        const int steps = value == 0 || one_in(2) ? 0 : between(-2, 2);
        for (int i = 0; i < std::abs(steps); ++i) value = std::nextafter(value, steps * 1e300);
        return value;
    }

    /// On, or a few doubles from, the outline or the edge of its ε band; or level with a vertex.
    Vec2 hard_point(const Shape& shape, double epsilon = 0) {
        Vec2 p = outline_point(shape);
        if (one_in(5)) p.x = point().x;
        if (const auto near = one_in(3) ? nearest(shape, p = point()) : std::nullopt) {
            p = one_in(2) ? p : near->point + direction(p - near->point) * epsilon;
        }
        return clamped({jitter(p.x), jitter(p.y)}, grown(Box{{}, {}}, max_coordinate));
    }

    double epsilon() { return unit * among(std::array{0.0, 0.0, 1e-17, 1e-9, 0.05, 0.5, 1.0}); }

    double unit = 1;
    Vec2 origin{};
    bool coarse = false;
};

}  // namespace hitlab
