#include "tests/support/shapes.hpp"
#include "tests/support/catch.hpp"

using namespace hitlab;
using enum Location;

namespace {

template <class Kind>
std::vector<Kind> steps_of(const Shape& shape, Vec2 p) {
    Trace trace;
    locate(shape, p, 0, trace);
    std::vector<Kind> steps;
    for (const Trace::Entry& traced : trace.steps()) {
        if (const auto* step = std::get_if<Kind>(&traced.step)) steps.push_back(*step);
    }
    return steps;
}

double distance(const Shape& shape, Vec2 p) { return nearest(shape, p).value().signed_distance; }

}  // namespace

TEST_CASE("a circle compares 13 with 16") {
    CHECK(locate(class_circle, {3, 2}) == inside);
    CHECK(locate(class_circle, {4, 0}) == border);
    CHECK(locate(class_circle, {3, 3}) == outside);
    const RadiusStep step = steps_of<RadiusStep>(class_circle, {3, 2}).at(0);
    CHECK(dot(step.offset, step.offset) == 13);
    CHECK(step.inside);
    CHECK(distance(class_circle, {3, 2}) == Approx(-0.3944).margin(5e-5));
}

TEST_CASE("a rectangle is two intervals whichever way its size points") {
    for (const Shape& shape : {class_rectangle, Shape{Rectangle{{6, 4}, {-5, -3}}}}) {
        CHECK(locate(shape, {3, 2}) == inside);
        CHECK(locate(shape, {6, 2}) == border);
        CHECK(locate(shape, {6, 5}) == outside);
        CHECK(distance(shape, {3, 2}) == -1);
        CHECK(distance(shape, {9, 8}) == 5);
        CHECK(bounds(shape) == Box{{1, 1}, {6, 4}});
    }
    CHECK(locate({Rectangle{{0.1, 0}, {0.2, 1}}}, {0.1 + 0.2, 0.5}) == border);
    CHECK(locate({Rectangle{{0.1, 0}, {0.2, 1}}}, {0.3, 0.5}) == inside);
}

TEST_CASE("a triangle has three cross products and three weights") {
    CHECK(locate(class_triangle, {2, 2}) == inside);
    const std::vector<SideStep> sides = steps_of<SideStep>(class_triangle, {2, 2});
    const std::array crosses{sides.at(0).cross.value, sides.at(1).cross.value,
                             sides.at(2).cross.value};
    CHECK(crosses == std::array{12.0, 12.0, 6.0});
    CHECK(barycentric_weights(std::get<Triangle>(class_triangle.geometry), crosses) ==
          std::array{0.4, 0.2, 0.4});
    CHECK(distance(class_triangle, {2, 2}) == Approx(-1.1142).margin(5e-5));
    CHECK(locate(triangle_of({2, 5}, {6, 0}, {0, 0}), {2, 2}) == inside);
}

TEST_CASE("a polygon's ray crosses once and a vertex on it counts once") {
    CHECK(locate(class_polygon, {2, 3}) == inside);
    CHECK(steps_of<FillStep>(class_polygon, {2, 3}).at(0).crossings == 1);
    CHECK(crossing_x(steps_of<CrossingStep>(class_polygon, {2, 3}).at(0)) ==
          Approx(4.667).margin(5e-4));
    CHECK(distance(class_polygon, {2, 3}) == -2);
    CHECK(steps_of<FillStep>(class_polygon, {2, 2}).at(0).crossings == 1);
    CHECK(locate(class_polygon, {3, 5}) == border);
    CHECK(locate(class_polygon, {-1, 3}) == outside);
    CHECK(locate(class_polygon, {5, 0.5}) == inside);
    CHECK(locate(class_polygon, {5, 2}) == outside);
}

TEST_CASE("a rotated rectangle is tested in local space") {
    CHECK(locate(class_rotated, {2, 1.5}) == inside);
    CHECK(locate(class_rotated, {0, 1.5}) == outside);
    CHECK(locate({RotatedRectangle{{10, 10}, {6, 2}, 30}}, {12, 11.5}) == inside);
    const Vec2 local = steps_of<MoveStep>(class_rotated, {2, 1.5}).back().to;
    CHECK(local.x == Approx(2.48).margin(5e-3));
    CHECK(local.y == Approx(0.30).margin(5e-3));
    CHECK(locate({RotatedRectangle{{0, 0}, {6, -2}, 450}}, {1, 3}) == border);
}

TEST_CASE("points on the outline on paper are off it as doubles") {
    CHECK(locate(class_triangle, {4.4, 2}) == outside);
    CHECK(locate(class_triangle, {4.4, 2}, 1e-9) == border);
    CHECK(locate({Circle{{0, 0}, 1.7}}, {0.8, 1.5}) == outside);
    const RadiusStep step = steps_of<RadiusStep>({Circle{{0, 0}, 1}}, {0.6, 0.8}).at(0);
    CHECK(dot(step.offset, step.offset) == 1);
    CHECK(step.exact_excess.value() == Approx(4.44e-17).epsilon(0.01));
}

TEST_CASE("the tolerance is a world distance whatever the scale") {
    const Shape ellipse{Circle{{0, 0}, 1}, {.scale = {4, 1}}};
    CHECK(distance(ellipse, {6, 0}) == 2);
    CHECK(locate(ellipse, {6, 0}, 1.9) == outside);
    CHECK(locate(ellipse, {6, 0}, 2) == border);
    CHECK(locate({Circle{{0, 0}, 100}}, {100.09, 0}, 0.1) == border);
    CHECK(locate(class_rectangle, {0.6, 0.6}, 0.5) == outside);  // The band's corners are round.
}

TEST_CASE("a star holds its middle by winding but not by parity") {
    const Ring star{{0, 5}, {-3, -4}, {5, 2}, {-5, 2}, {3, -4}};
    CHECK(locate(polygon_of({star}), {0, 0}) == outside);
    CHECK(locate(polygon_of({star}, FillRule::non_zero), {0, 0}) == inside);
    CHECK(locate(polygon_of({star}, FillRule::non_zero), {0, 2}) ==
          border);  // Every edge is outline.
}

TEST_CASE("under non-zero a hole is empty only if it runs against its ring") {
    const Ring outer{{0, 0}, {9, 0}, {9, 9}, {0, 9}};
    CHECK(locate(polygon_of({outer, {{3, 3}, {6, 3}, {6, 6}}}, FillRule::non_zero), {5, 4}) ==
          inside);
    CHECK(locate(polygon_of({outer, {{6, 6}, {6, 3}, {3, 3}}}, FillRule::non_zero), {5, 4}) ==
          outside);
}

TEST_CASE("abutting tiles claim each point once under the half-open rule") {
    const std::array tiles{
        Shape{Rectangle{{0, 0}, {1, 1}}}, Shape{RotatedRectangle{{1.5, 0.5}, {1, 1}, 90}},
        triangle_of({0, 1}, {2, 1}, {0, 2}), polygon_of({{{2, 1}, {0, 2}, {2, 2}}})};
    for (int i = 0; i <= 8; ++i) {
        for (int j = 0; j <= 8; ++j) {
            const Vec2 p{i / 4.0, j / 4.0};
            CAPTURE(p);
            CHECK(std::ranges::count_if(tiles, [&](const Shape& tile) {
                      return contains(tile, p, BorderRule::half_open, 0.3);
                  }) == (i < 8 && j < 8 ? 1 : 0));
        }
    }
    CHECK(contains(tiles[0], {1, 0.5}, BorderRule::closed));
    CHECK_FALSE(contains(tiles[0], {0, 0.5}, BorderRule::open));
}

TEST_CASE("a degenerate shape has an outline and no interior") {
    const std::array flat{triangle_of({0, 0}, {1, 0}, {2, 0}),
                          Shape{Rectangle{{0, 0}, {2, 0}}},
                          Shape{RotatedRectangle{{1, 0}, {0, 2}, 90}},
                          polygon_of({{{0, 0}, {2, 0}, {2, 0}}}),
                          Shape{Circle{{2, 0}, 0}},
                          triangle_of({2, 0}, {2, 0}, {2, 0}),
                          polygon_of({{{2, 0}}})};
    for (const Shape& shape : flat) {
        CHECK(degeneracy_of(shape) == Degeneracy::no_area);
        CHECK(locate(shape, {2, 0}) == border);
        CHECK(locate(shape, {100, 0}) == outside);
        CHECK(distance(shape, {5, 4}) == 5);
        CHECK_FALSE(contains(shape, {2, 0}, BorderRule::half_open));
    }
    CHECK(degeneracy_of(polygon_of({{{0, 0}, {2, 0}, {2, 0}, {1, 1}}})) ==
          Degeneracy::repeated_vertices);
    CHECK(degeneracy_of(class_polygon) == Degeneracy::none);
}

TEST_CASE("an empty polygon contains nothing") {
    for (const Shape& shape :
         {Shape{Polygon{}}, polygon_of({}), Shape{polygon_of({{}}).geometry, {.rotate = 30}}}) {
        CHECK(locate(shape, {0, 0}, 1e15) == outside);
        CHECK_FALSE(nearest(shape, {0, 0}));
        CHECK(is_empty(bounds(shape)));
        CHECK(degeneracy_of(shape) == Degeneracy::empty);
    }
}

TEST_CASE("faults are found before they can make a NaN") {
    CHECK(find_fault({Circle{{0, 0}, -1}}) == Fault::negative_radius);
    CHECK(find_fault({Circle{{0, std::nan("")}, 1}}) == Fault::out_of_range);
    CHECK(find_fault(polygon_of({{{0, 0}}, {{2e15, 0}}})) == Fault::out_of_range);
    CHECK(find_fault({class_circle.geometry, {.scale = {1, 0}}}) == Fault::vanishing_scale);
    CHECK_FALSE(find_fault({class_circle.geometry, {.scale = {-1, 1e15}}}));
}
