// How a character moves in a world.
#include <map>

#include "hitlab/world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/posed.hpp"

using namespace hitlab;

namespace {

/// Each is 1 high and at most 0.8 wide, with its feet at its origin.
const std::array<Shape, 5> heroes{
    box_from({-0.4, 0}, {0.4, 1}), Shape{Capsule{{Vec2{0, 0.4}, Vec2{0, 0.6}}, 0.4}},
    Shape{Circle{{0, 0.5}, 0.5}, {.scale = {0.7, 1}}},
    polygon_of({{{0, 0}, {0.4, 0.5}, {0, 1}, {-0.4, 0.5}}}),
    polygon_of({{{-0.4, 0}, {0.4, 0}, {0.4, 1}, {0, 0.7}, {-0.4, 1}}})};

void add_tiles(World& world, Vec2 corner, int columns, int rows) {
    const Collider tile = box_from({0, 0}, {1, 1});
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            world.add(tile, {corner + Vec2{1.0 * column, 1.0 * row}});
    }
}

/// Flat, up a ramp from x = 4 to 8, and flat again. It is made of tiles, or is one concave shape.
World hill(double degrees, bool is_one_shape) {
    const double top = 4 * rotation_of(degrees).sin / rotation_of(degrees).cos;
    World world;
    if (is_one_shape) {
        world.add(polygon_of({{{-4, -1}, {16, -1}, {16, top}, {8, top}, {4, 0}, {-4, 0}}}));
        return world;
    }
    add_tiles(world, {-4, -1}, 20, 1);
    world.add(triangle_of({4, 0}, {8, 0}, {8, top}));
    world.add(box_from({8, 0}, {16, top}));
    return world;
}

}  // namespace

TEST_CASE("a character crosses a hill at its own speed, never leaves the floor, and rests on it") {
    const std::size_t kind = GENERATE(0U, 1U, 2U, 3U, 4U);
    const double degrees = GENERATE(14, 45);
    const bool is_one_shape = GENERATE(false, true);
    CAPTURE(kind, degrees, is_one_shape);
    World world = hill(degrees, is_one_shape);
    const BodyId hero = world.add(heroes[kind], {{2, 0.5}});
    REQUIRE(world.move_and_slide(hero, {0, -2}).on_floor);
    for (const Vec2 by : {Vec2{0.25, -0.3}, Vec2{-0.25, -0.001}}) {
        for (int frame = 0; frame < 32; ++frame) {
            CAPTURE(by.x, frame);
            const Movement move = world.move_and_slide(hero, by);
            REQUIRE(std::abs(move.moved.x - by.x) < 1e-6);
            REQUIRE(move.on_floor);
            REQUIRE_FALSE(move.on_wall);
            if (frame % 8 != 0) continue;
            REQUIRE(length(world.move_and_slide(hero, {0, -0.3}).moved) < 1e-9);
            REQUIRE(world.contacts().empty());
        }
    }
    const Movement jump = world.move_and_slide(hero, {0.1, 0.01});
    CHECK_FALSE(jump.on_floor);
    CHECK(length(jump.moved - Vec2{0.1, 0.01}) < 1e-9);
}

TEST_CASE("a steep slope cannot be climbed, and a character slides down it") {
    const std::size_t kind = GENERATE(0U, 1U, 2U);
    World world = hill(60, false);
    const BodyId hero = world.add(heroes[kind], {{3, 0}});
    Movement move;
    for (int frame = 0; frame < 30; ++frame) move = world.move_and_slide(hero, {0.2, -0.01});
    CHECK((move.on_wall && move.on_floor));
    CHECK(world.pose(hero).position.y < 1e-6);
    world.move(hero, {{6, 5}});
    for (int frame = 0; frame < 60; ++frame) move = world.move_and_slide(hero, {0, -0.2});
    CHECK(world.pose(hero).position.y < 1e-6);
}

TEST_CASE("a one-way platform holds from above only, and a trigger holds nothing") {
    World world;
    const BodyId plank = world.add(box_from({-2, 2}, {2, 2.2}), {}, {.kind = BodyKind::one_way});
    const BodyId roof = world.add(box_from({-9, 5}, {9, 6}));
    world.add(box_from({-9, 2.5}, {9, 2.6}), {}, {.kind = BodyKind::trigger});
    const BodyId hero = world.add(heroes[GENERATE(0U, 1U)], {{-4, 1.5}});
    CHECK(world.move_and_slide(hero, {4, 0}).moved == Vec2{4, 0});
    CHECK(world.move_and_slide(hero, {0, -1}).moved == Vec2{0, -1});
    CHECK(world.move_and_slide(hero, {0, 9}).on_ceiling);
    CHECK(world.move_and_slide(hero, {0, 1}, {.up = {0, -1}}).floor == roof);
    CHECK(world.move_and_slide(hero, {0, -9}).floor == plank);
    CHECK(std::abs(world.pose(hero).position.y - 2.2) < 1e-9);
    CHECK_FALSE(world.move_and_slide(hero, {0, -0.1}, {.drops_through = true}).on_floor);
}

TEST_CASE("a row of one-way tiles acts as one plank for a character that is passing through") {
    const Shape& shape = heroes[GENERATE(0U, 1U, 2U, 3U, 4U)];
    const double depth = GENERATE(0.01, 0.05, 0.1, 0.3);
    const Vec2 step = GENERATE(Vec2{0.07, -0.002}, Vec2{-0.11, -0.004}, Vec2{0.3, 0}, Vec2{2.3, 0});
    World world;
    for (int x = -10; x < 100; ++x)
        world.add(box_from({0, -1}, {1, 0}), {{1.0 * x, 0}}, {.kind = BodyKind::one_way});
    const BodyId hero = world.add(shape, {{0.5, -depth}});
    for (int frame = 0; frame < 40; ++frame) {
        const Movement move = world.move_and_slide(hero, step);
        REQUIRE_FALSE(move.on_floor);
        REQUIRE(length(move.moved - step) < 1e-9);
    }
    // From above, the row holds it at every place.
    world.move(hero, {{0.5, 0.2}});
    for (int frame = 0; frame < 40; ++frame) world.move_and_slide(hero, {step.x, -0.3});
    CHECK(std::abs(world.pose(hero).position.y) < 1e-6);
}

TEST_CASE("a character that is sunk in tiles comes straight up, and one that is crushed says so") {
    World world;
    add_tiles(world, {-5, -3}, 10, 3);
    const BodyId hero = world.add(heroes[GENERATE(0U, 1U)]);
    for (const Vec2 at : {Vec2{0.39, -0.1}, Vec2{0, -0.7}, Vec2{0.1, -1.6}}) {
        world.move(hero, {at});
        const Movement move = world.move_and_slide(hero, {0, -0.1});
        CHECK((move.on_floor && !move.is_stuck));
        CHECK(std::abs(world.pose(hero).position.y) < 1e-6);
        CHECK(std::abs(move.moved.x) < 0.1);
    }
    world.move(hero, {});
    world.add(box_from({-1, 0}, {-0.3, 4}));
    const BodyId piston = world.add(box_from({0.3, 0}, {1, 4}));
    for (const double push : {-5, 5}) {
        const Movement move = world.move_and_slide(hero, {push, -1});
        CHECK(move.is_stuck);
        CHECK(length(move.moved) < 1e-9);
    }
    world.move(piston, {{1, 0}});
    CHECK_FALSE(world.move_and_slide(hero, {}).is_stuck);
    CHECK(world.contacts().empty());
}

TEST_CASE("a character passes along a corridor that it fits exactly, however the tiles round") {
    for (int row = 0; row < 40; ++row) {
        World world;
        world.add(Shape{Rectangle{{0, 0.1 * row}, {1, 0.1}}});
        world.add(Shape{Rectangle{{0.2, 0.1 * (row + 2)}, {1, 0.1}}});
        const BodyId hero = world.add(
            row % 2 == 0 ? Shape{Circle{{}, 0.05}} : box_from({-0.05, -0.05}, {0.05, 0.05}),
            {{0.1, 0.1 * row + 0.16}});
        CAPTURE(row);
        for (const Vec2 by : {Vec2{0, -0.1}, Vec2{0.3, 0}, Vec2{0.3, -0.1}}) {
            const Movement move = world.move_and_slide(hero, by);
            REQUIRE(std::abs(move.moved.x - by.x) < 1e-6);
            REQUIRE_FALSE(move.is_stuck);
        }
    }
}

TEST_CASE("a rising one-way platform carries its rider, and a ramp of tiles has no walls") {
    World world;
    const BodyId lift = world.add(box_from({-2, -0.25}, {2, 0}), {}, {.kind = BodyKind::one_way});
    const BodyId rider = world.add(heroes[GENERATE(0U, 1U, 4U)]);
    for (int frame = 1; frame <= 10; ++frame) {
        world.move(lift, {{0, 0.1 * frame}});
        REQUIRE(world.move_and_slide(rider, {0, -0.1}).floor == lift);
    }
    for (int i = 1; i < 5; ++i) {
        world.add(triangle_of({0, 0}, {1, 0}, {1, 1}), {{1.0 * i, 1.0 * i}});
        add_tiles(world, {i + 1.0, 1.0 * i}, 6 - i, 1);
    }
    for (int frame = 0; frame < 120; ++frame) {
        const double step = frame < 60 ? 0.1 : -0.1;
        const Movement move = world.move_and_slide(rider, {step, -0.01});
        CAPTURE(frame);
        REQUIRE((std::abs(move.moved.x - step) < 1e-6 && move.on_floor && !move.on_wall));
    }
}

TEST_CASE("a crowd that is pushed about among tiles for 10,000 frames leaves nobody in a wall") {
    RandomBodies rng(9);
    World world;
    for (const double side : {-1, 7}) {
        add_tiles(world, {-1, side}, 9, 1);
        add_tiles(world, {side, 0}, 1, 7);
    }
    add_tiles(world, {3, 2}, 2, 2);
    world.add(triangle_of({5, 0}, {7, 0}, {7, 1}));
    std::map<BodyId, Collider> crowd;
    for (std::size_t i = 0; i < 12; ++i) {
        const Collider shape = heroes[std::array{0U, 1U, 3U}[i % 3]];
        crowd.emplace(world.add(shape, {{0.5 + 0.5 * static_cast<double>(i), 5}}, {.layers = 2}),
                      shape);
    }
    int faults = 0;
    for (int frame = 0; frame < 10'000; ++frame) {
        for (const auto& [id, shape] : crowd) {
            const Pose now = world.pose(id);
            if (rng.one_in(20))
                world.move(id, {now.position + rng.on_grid() / 16, now.angle + rng.uniform(-5, 5)});
            world.move_and_slide(id, {rng.uniform(-0.3, 0.3), rng.uniform(-0.3, 0.25)});
            faults += static_cast<int>(!contains(Box{{-1, -1}, {8, 8}}, world.pose(id).position));
        }
        for (const BodyContact& contact : world.contacts())
            faults += static_cast<int>(!crowd.contains(contact.a) && contact.depth > 1e-9);
    }
    CHECK(faults == 0);
}
