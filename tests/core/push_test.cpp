// Pushes out of concave shapes, against a search of the whole plane of moves.
#include <numbers>

#include "core/geometry/frame.hpp"
#include "hitlab/collide.hpp"
#include "hitlab/hit_test.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shapes.hpp"

using namespace hitlab;

namespace {

Shape star_of(RandomShapes& rng, int vertices, double inner) {
    const Vec2 middle{rng.uniform(-2, 2), rng.uniform(-2, 2)};
    Ring ring;
    for (int i = 0; i < vertices; ++i)
        ring.push_back(middle +
                       rotated({rng.uniform(inner, 4), 0}, rotation_of(360.0 * i / vertices)));
    return polygon_of({ring});
}

/// Columns of whole heights, whose slots other such shapes fit exactly.
Shape skyline_of(RandomShapes& rng, int columns, double way) {
    const Vec2 corner{1.0 * rng.between(-2, 2), 1.0 * rng.between(-2, 2) - 2 * way};
    Ring ring{corner + Vec2{1.0 * columns, 0}, corner};
    for (int i = 0; i < columns; ++i) {
        const double height = way * rng.between(1, 5);
        ring.insert(ring.end(), {corner + Vec2{1.0 * i, height}, corner + Vec2{i + 1.0, height}});
    }
    return polygon_of({ring});
}

double size_of_both(const Shape& a, const Shape& b) {
    return std::max(magnitude(size_of(bounds(a))), magnitude(size_of(bounds(b))));
}

/// Returns the push's length, or 0 if they do not overlap.
double check_ends_touching(const Shape& a, const Shape& b) {
    const Collision found = collide(a, b);
    if (found.relation != Relation::overlapping) return 0;
    const Collision after = collide(a, translated(b, found.push));
    const double rounding = 1e-13 * (magnitude(bounds(a)) + magnitude(bounds(b)));
    CAPTURE(found.push.x, found.push.y);
    REQUIRE(after.relation != Relation::overlapping);
    REQUIRE(after.distance <= 1e-9 * size_of_both(a, b) + rounding);
    return length(found.push);
}

void check_none_is_shorter(const Shape& a, const Shape& b, double push, int rings) {
    const Collider still(a);
    for (int ring = 1; ring <= rings && push > 0; ++ring) {
        for (int degrees = ring % 3; degrees < 360; degrees += ring == rings ? 1 : 9) {
            const Vec2 move = rotated({0.9999 * push * ring / rings, 0}, rotation_of(degrees));
            CAPTURE(push, move.x, move.y);
            REQUIRE(relation(still, translated(b, move)) == Relation::overlapping);
        }
    }
}

}  // namespace

TEST_CASE("pushes out of a notch are as worked out on paper") {
    const Shape notched = polygon_of({{{0, 0}, {6, 0}, {3, 2}, {6, 5}, {0, 5}}});
    // The centre ends 1.5 from the lines x − y = 1 and 2x + 3y = 12.
    const double sum = 1 + 1.5 * std::numbers::sqrt2;
    const double y = (12 + 1.5 * std::sqrt(13.0) - 2 * sum) / 5;
    CHECK(length(collide(notched, Shape{Circle{{5, 2.5}, 1.5}}).push - Vec2{sum + y - 5, y - 2.5}) <
          1e-12);

    const Shape slotted =
        polygon_of({{{0, 0}, {9, 0}, {9, 9}, {5, 9}, {5, 2}, {4, 2}, {4, 9}, {0, 9}}});
    CHECK(collide(slotted, Shape{Rectangle{{4.25, 1.5}, {1, 2}}}).push == Vec2{-0.25, 0.5});
    CHECK(collide(slotted, Shape{Circle{{4.25, 5}, 0.5}}).push == Vec2{0.25, 0});
}

TEST_CASE("a push ends in touching for every pair of kinds at every scale") {
    RandomShapes rng(23);
    int pushes = 0;
    for (int i = 0; i < 1200; ++i) {
        CAPTURE(i);
        rng.change_scale();
        const Shape a = rng.exact_shape();
        const Shape b = i % 20 == 0 ? rng.any_shape() : rng.exact_shape();
        pushes += static_cast<int>(check_ends_touching(a, b) > 0);
    }
    CHECK(pushes > 600);
}

TEST_CASE("no move that is shorter than a concave push gets clear") {
    RandomShapes rng(24);
    for (int i = 0; i < 60; ++i) {
        CAPTURE(i);
        const int vertices = i % 10 == 0 ? 64 : rng.between(5, 16);
        const Shape a = star_of(rng, vertices, rng.uniform(0.5, 3));
        const std::array others{star_of(rng, vertices, rng.uniform(0.5, 3)),
                                Shape{Circle{rng.point(), rng.uniform(0.2, 2)}},
                                Shape{Capsule{{rng.point(), rng.point()}, rng.uniform(0.1, 1)}},
                                Shape{Rectangle{rng.point(), rng.vector()}}};
        const Shape& b = others[static_cast<std::size_t>(i % 4)];
        const double push = check_ends_touching(a, b);
        check_none_is_shorter(a, b, push, 8);
        REQUIRE(std::abs(length(collide(b, a).push) - push) < 1e-11);
    }
}

TEST_CASE("a push finds a slot that fits exactly") {
    RandomShapes rng(25);
    for (int i = 0; i < 60; ++i) {
        CAPTURE(i);
        const Shape a = skyline_of(rng, i % 20 == 0 ? 31 : 7, 1);
        const Shape b = skyline_of(rng, i % 20 == 0 ? 31 : rng.between(1, 4), -1);
        // All that decides a contact is whole, so the shortest move is too.
        double shortest = HUGE_VAL;
        for (int x = -8; x <= 8; ++x) {
            for (int y = -8; y <= 8; ++y) {
                const Vec2 move{1.0 * x, 1.0 * y};
                if (length(move) < shortest &&
                    relation(a, translated(b, move)) != Relation::overlapping)
                    shortest = length(move);
            }
        }
        REQUIRE(std::abs(check_ends_touching(a, b) - shortest) < 1e-12);
    }
}

TEST_CASE("an ellipse that is pushed into a notch touches both of its sides") {
    RandomShapes rng(26);
    const Shape notched = polygon_of({{{0, 0}, {6, 0}, {3, 2}, {6, 5}, {0, 5}}});
    for (int i = 0; i < 6; ++i) {
        CAPTURE(i);
        const Shape ellipse{Circle{{0, 0}, 1}, {{1.4, 1}, rng.uniform(0, 180), {4.2, 2.2}}};
        const double push = check_ends_touching(notched, ellipse);
        CHECK((push > 0 && push < 1.5));
    }
}

TEST_CASE("a push out of a large outline ends in touching") {
    RandomShapes rng(27);
    for (int i = 0; i < 4; ++i) {
        const Shape a = star_of(rng, 600, 3);
        CHECK(check_ends_touching(a, star_of(rng, 600, 3)) > 0);
    }
}

TEST_CASE("a box finds a small hole nearby, however many vertices the far rim has") {
    Ring rim;
    for (int i = 0; i < 12'000; ++i)
        rim.push_back(rotated({i % 2 == 0 ? 10 : 10.01, 0}, rotation_of(0.03 * i)));
    const Shape disc{Polygon{{Part{{rim, {{3, 1}, {4.2, 1}, {4.2, 2.2}, {3, 2.2}}}}}}};
    const Vec2 push = collide(disc, Shape{Rectangle{{-0.5, -0.5}, {1, 1}}}).push;
    CHECK(magnitude(push - Vec2{3.5, 1.5}) < 1e-9);
}
