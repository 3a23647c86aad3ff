#include "tests/support/catch.hpp"
#include "tests/support/shapes.hpp"

using namespace hitlab;

namespace {

/// Points along a region's outline, and the widest gap between neighbours.
std::pair<std::vector<Vec2>, double> dense_samples(const Region& region) {
    constexpr int count = 2000;
    std::vector<Vec2> samples;
    double gap = 0;
    const auto* ellipse = std::get_if<Ellipse>(&region);
    if (ellipse != nullptr) {
        samples = sampled(*ellipse, 10 * count);
        gap = magnitude(ellipse->radii) * 0.63 / count;
        if (ellipse->stretch == Vec2{}) return {samples, gap};
    }
    // Of a stretched ellipse's four corners, every other edge is a straight side.
    const std::vector<Ring> rings =
        ellipse != nullptr ? std::vector<Ring>{sampled(*ellipse, 2)} : std::get<Area>(region).rings;
    for (const Edge edge : edges_of(rings)) {
        if (ellipse != nullptr && edge.id.index % 2 == 0) continue;
        for (int i = 0; i < count; ++i)
            samples.push_back(edge.a + (edge.b - edge.a) * (1.0 * i / count));
        gap = std::max(gap, length(edge.b - edge.a) / count);
    }
    return {samples, gap};
}

}  // namespace

TEST_CASE("distance agrees with dense sampling of the outline") {
    RandomShapes rng(11);
    for (int round = 0; round < 400; ++round) {
        rng.coarse = rng.one_in(2);
        const Shape shape = rng.any_shape();
        const Outline outline = outline_of(shape);
        if (outline.size() > 1) continue;
        const auto [samples, gap] = dense_samples(outline[0]);
        for (int i = 0; i < 4; ++i) {
            const Vec2 p = i == 0 ? center_of(bounds(shape)) : rng.point();
            const double sampled = length(
                p - std::ranges::min(samples, {}, [&](Vec2 s) { return dot(s - p, s - p); }));
            const Nearest found = nearest(shape, p).value();
            CAPTURE(round, p);
            REQUIRE(std::abs(found.signed_distance) <= sampled + 1e-12);
            REQUIRE(std::abs(found.signed_distance) >= sampled - gap / 2 - 1e-12);
            REQUIRE(length(found.point - p) ==
                    Approx(std::abs(found.signed_distance)).margin(1e-12));
            REQUIRE(locate(shape, found.point, 1e-12) == Location::border);
        }
    }
}

TEST_CASE("the sign of the distance is the exact verdict") {
    RandomShapes rng(12);
    for (int round = 0; round < 20000; ++round) {
        rng.change_scale();
        const Shape shape = rng.any_shape();
        const Vec2 p = rng.hard_point(shape);
        if (!in_range(p)) continue;
        const double distance = nearest(shape, p).value().signed_distance;
        CAPTURE(round, p, distance);
        REQUIRE((distance < 0) == (locate(shape, p) == Location::inside));
        REQUIRE((distance > 0) == (locate(shape, p) == Location::outside));
    }
}

TEST_CASE("a point a known way along an ellipse's normal is that far from it") {
    RandomShapes rng(13);
    for (int round = 0; round < 20000; ++round) {
        const Vec2 radii{1, std::pow(10, -rng.uniform(0, 8))};
        const double angle =
            rng.one_in(2) ? rng.uniform(0, 1.57) : std::pow(10, -rng.uniform(0, 12));
        const Vec2 unit{std::cos(angle), std::sin(angle)};
        const Vec2 normal = unit / radii;
        // Inward, the foot stays the nearest point until the normal meets the long axis.
        const double reach = rng.one_in(2)
                                 ? rng.uniform(0, 5)
                                 : -radii.y * radii.y * (1 - std::pow(10, -rng.uniform(0, 9)));
        const Vec2 offset = reach > 0 ? direction(normal) * reach : normal * reach;
        CAPTURE(round, radii, angle, reach);
        REQUIRE(closest_on_ellipse(radii, unit * radii + offset).distance ==
                Approx(length(offset)).epsilon(1e-11).margin(1e-14));
    }
}

TEST_CASE("of several parts the least signed distance counts") {
    const Shape shape{Polygon{
        {Part{{{{2, 2}, {6, 2}, {6, 6}, {2, 6}}}}, Part{{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}}}}}};
    CHECK(locate(shape, {6, 4}) == Location::inside);
    CHECK(nearest(shape, {6, 4}).value().signed_distance == -2);
    CHECK(nearest(shape, {6, 4}).value().point == Vec2{8, 4});
}

TEST_CASE("no number within the limits gives a NaN or an infinity") {
    RandomShapes rng(14);
    const std::array values{0.0, 5e-324, 1e-300, -1e-160, 1e-50, 1.0, -3.0, 1e15, -1e15};
    const std::array scales{1e-50, -1e-20, 1.0, 1e15};
    const auto point = [&] { return Vec2{rng.among(values), rng.among(values)}; };
    for (int round = 0; round < 40000; ++round) {
        const std::array<Geometry, 4> kinds{Circle{point(), std::abs(rng.among(values))},
                                            Rectangle{point(), point()},
                                            RotatedRectangle{point(), point(), rng.among(values)},
                                            Triangle{{point(), point(), point()}}};
        const Shape shape{rng.among(kinds),
                          {{rng.among(scales), rng.among(scales)}, rng.among(values), point()}};
        const Vec2 p = point();
        const Nearest found = nearest(shape, p).value();
        CAPTURE(round, p, shape.geometry.index());
        REQUIRE(std::isfinite(found.signed_distance + found.point.x + found.point.y +
                              magnitude(bounds(shape))));
    }
}
