
#include "core/queries/broad_phase.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shapes.hpp"

using namespace hitlab;

TEST_CASE("the box test never changes a verdict and neither does tracing") {
    RandomShapes rng(21);
    int rejected = 0;
    for (int round = 0; round < 15000; ++round) {
        rng.change_scale();
        const SceneShape named("", rng.any_shape());
        const double epsilon = rng.epsilon();
        for (int i = 0; i < 6; ++i) {
            // Half of the points are where the band touches the box.
            const Vec2 heading = rng.among(std::array<Vec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}});
            const Vec2 rim = rng.outline_point(named.shape()) + heading * epsilon;
            const Vec2 p = i % 2 == 0 ? rng.hard_point(named.shape(), epsilon)
                                      : Vec2{rng.jitter(rim.x), rng.jitter(rim.y)};
            if (!in_range(p)) continue;
            Trace trace;
            CAPTURE(round, p, epsilon);
            REQUIRE(locate(named, p, epsilon, trace) == locate(named.shape(), p, epsilon));
            rejected += trace.steps().size() == 1 ? 1 : 0;
        }
    }
    CHECK(rejected > 5000);
}

TEST_CASE("the plain box of a rotated rectangle's corners would change verdicts") {
    RandomShapes rng(22);
    int lost = 0;
    for (int round = 0; round < 3000; ++round) {
        const RotatedRectangle rectangle{rng.point(), rng.vector(), rng.angle()};
        const Vec2 corner = rng.among(corners_of(rectangle));
        const Vec2 p{rng.jitter(corner.x), rng.jitter(corner.y)};
        if (locate({rectangle}, p) == Location::outside) continue;
        lost += contains(box_around(corners_of(rectangle)), p) ? 0 : 1;
        REQUIRE(contains(bounds({rectangle}), p));
    }
    CHECK(lost > 0);
}

TEST_CASE("inside one shape wins over the border of another") {
    const std::vector<SceneShape> scene{
        {"a", class_rectangle}, {"far", {Circle{{50, 0}, 1}}}, {"b", class_circle}};
    const SceneVerdict verdict = locate(scene, {1, 2});
    CHECK(verdict.location == Location::inside);
    REQUIRE(verdict.hits.size() == 2);
    CHECK(verdict.hits[0].location == Location::border);
    CHECK(verdict.hits[1].shape == 2);
    CHECK(locate(std::span<const SceneShape>{}, {0, 0}).location == Location::outside);
    CHECK_FALSE(nearest(std::span<const SceneShape>{}, {0, 0}));
}

TEST_CASE("a scene's distance is the least of its shapes'") {
    RandomShapes rng(23);
    for (int round = 0; round < 500; ++round) {
        std::vector<SceneShape> scene;
        const Vec2 p = rng.vector() * 4;
        double least = 1e300;
        for (int i = 0; i < 8; ++i) {
            rng.origin = rng.vector() * 3;
            scene.emplace_back("", rng.any_shape());
            least = std::min(least, nearest(scene.back().shape(), p).value().signed_distance);
        }
        REQUIRE(nearest(scene, p).value().nearest.signed_distance == least);
    }
}
