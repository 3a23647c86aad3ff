#include "core/queries/field.hpp"
#include "hitlab/motion.hpp"
#include "hitlab/prepared.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/outlines.hpp"

using namespace hitlab;

TEST_CASE("the distance transform of many edges is close to the signed distance, at any zoom") {
    RandomShapes rng(32);
    double worst = 0;
    for (int round = 0; round < 40; ++round) {
        std::vector<SceneShape> scene;
        Outline outline;
        for (int i = rng.between(1, 4); i > 0; --i) {
            Shape shape = polygon_of({rng.one_in(4) ? spiky_ring(500) : coast_ring(1500, rng)});
            shape.transform = {{1, rng.uniform(0.3, 1)}, rng.angle(), rng.vector() / 2};
            scene.emplace_back("", shape);
            outline.push_back(outline_of(shape).front());
        }
        std::vector<const Region*> regions;
        for (const Region& region : outline) regions.push_back(&region);
        const double spacing = rng.among(std::array{0.08, 0.03, 0.005, 1e-6});
        const Vec2 middle = rng.one_in(3) ? rng.vector() : rng.outline_point(scene[0].shape());
        const SampleGrid grid{middle + Vec2{-30.3, 25.1} * spacing, spacing, rng.between(1, 70),
                              50};

        const Field field = sample_field(regions, grid);
        const PreparedScene truth(scene);
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                const double distance =
                    truth.nearest(sample_position(grid, column, row))->nearest.signed_distance /
                    spacing;
                const double error =
                    std::abs(field.distances[sample_index(grid, column, row)] - distance) -
                    1e-6 * std::abs(distance);
                if (!(error <= worst)) worst = error;
            }
        }
    }
    CHECK(worst <= transform_tolerance);
}

TEST_CASE("a ray that starts on a rotated outline does not pass through it") {
    const Shape door{RotatedRectangle{{5, 3}, {6, 2}, 20}};
    for (int i = -70; i <= 70; ++i) {
        const Vec2 from = Vec2{5, 3} + rotated({i / 25.0, 1}, rotation_of(20));
        CHECK(cast(door, from, {0, -1}).value().t < 1e-9);
        CHECK(cast(door, from, {0, 1}).value_or(Impact{}).t == 0);
    }
}

TEST_CASE("a ray that ends on an ellipse hits it") {
    const Impact hit = cast(Shape{Circle{{0, 0}, 5}, {.scale = {2, 1}}}, {6, 5}, {0, -1}).value();
    CHECK(hit.t == 1);
    CHECK(length(hit.normal.value() - direction({3, 8})) < 1e-12);
}

TEST_CASE("an ellipse that grazes a tip before a wall hits the tip") {
    const Vec2 tip{5.006130027688789, -0.9923233748324555};
    const Shape both{Polygon{{Part{{{tip, tip + Vec2{1, -3}, tip + Vec2{-1, -3}}}},
                              Part{{{{10, -5}, {11, -5}, {11, 5}, {10, 5}}}}}}};
    CHECK(sweep(both, Shape{Circle{{0, 0}, 1}, {.scale = {2, 1}}},
                {19.999976468923297, 0.030679675917895208})
              .value()
              .t == Approx(0.2498).margin(1e-3));
}

TEST_CASE("a sweep into a floor has the floor's normal at a seam") {
    const Obstacles floor(std::vector<SceneShape>{{"", {Rectangle{{1, 0}, {1, 1}}}},
                                                  {"", {Rectangle{{0, 0}, {1, 1}}}}});
    CHECK(floor.sweep(Shape{Rectangle{{0, 1}, {1, 1}}}, {1, -2}).value().impact.normal ==
          Vec2{0, 1});
}
