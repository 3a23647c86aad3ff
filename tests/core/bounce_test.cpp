// Bouncing, against the laws that it has to keep.
#include "core/textbook/bounce.hpp"

#include <random>

#include "tests/support/catch.hpp"

using namespace hitlab;

TEST_CASE("a ball that lands on a floor keeps a share of each part of its velocity") {
    CHECK(bounced({4, -2}, {0, 1}, {}) == Vec2{4, 2});
    CHECK(bounced({4, -2}, {0, 1}, {.restitution = 0.5, .friction = 0.25}) == Vec2{3, 1});
    CHECK(bounced({4, -2}, {0, 1}, {.restitution = 0}) == Vec2{4, 0});
}

TEST_CASE("a perfect bounce keeps the energy and two balls keep their momentum too") {
    std::mt19937 random(25);
    std::uniform_real_distribution<double> any(-10, 10);
    for (int i = 0; i < 1000; ++i) {
        const Vec2 u{any(random), any(random)};
        const Vec2 v{any(random), any(random)};
        const Vec2 normal = direction({any(random), any(random)});
        const Vec2 out = bounced(u, normal, {});
        REQUIRE(length(out) == Approx(length(u)));
        REQUIRE(dot(out, normal) == Approx(-dot(u, normal)).margin(1e-12));
        const auto [u_after, v_after] = bounced_balls(u, v, normal);
        REQUIRE(length(u_after + v_after - u - v) < 1e-12);
        REQUIRE(dot(u_after, u_after) + dot(v_after, v_after) == Approx(dot(u, u) + dot(v, v)));
        REQUIRE(dot(u_after, normal) == Approx(dot(v, normal)).margin(1e-12));
    }
}
