// Bouncing, against the laws that it has to keep.
#include "core/textbook/bounce.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/shapes.hpp"

using namespace hitlab;

TEST_CASE("a ball that lands on a floor keeps a share of each part of its velocity") {
    CHECK(bounced({4, -2}, {0, 1}, {}) == Vec2{4, 2});
    CHECK(bounced({4, -2}, {0, 1}, {.restitution = 0.5, .friction = 0.25}) == Vec2{3, 1});
    CHECK(bounced({4, -2}, {0, 1}, {.restitution = 0}) == Vec2{4, 0});
}

TEST_CASE("a perfect bounce keeps the energy and two balls keep their momentum too") {
    Rng rng(25);
    for (int i = 0; i < 1000; ++i) {
        const Vec2 u = rng.point(-10, 10);
        const Vec2 v = rng.point(-10, 10);
        const Vec2 normal = direction(rng.point(-10, 10));
        const Vec2 out = bounced(u, normal, {});
        REQUIRE(length(out) == Approx(length(u)));
        REQUIRE(dot(out, normal) == Approx(-dot(u, normal)).margin(1e-12));
        const auto [u_after, v_after] = bounced_balls(u, v, normal);
        REQUIRE(length(u_after + v_after - u - v) < 1e-12);
        REQUIRE(dot(u_after, u_after) + dot(v_after, v_after) == Approx(dot(u, u) + dot(v, v)));
        REQUIRE(dot(u_after, normal) == Approx(dot(v, normal)).margin(1e-12));
    }
}
