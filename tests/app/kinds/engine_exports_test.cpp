// What the engines' own rules ask of an export.
#include <numbers>

#include "app/io/png.hpp"
#include "app/kinds/files/box2d_polygons.hpp"
#include "app/kinds/files/engine_pieces.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"

using namespace hitlab;

namespace {

const std::string thin_bullet = HITLAB_SOURCE_DIR "/tests/cases/thin_bullet.png";

/// In floats, as Box2D 3 works: no two vertices within 2 cm, and none within 1 cm of the line
/// through its neighbours.
bool box2d_keeps(const Ring& ring) {
    const auto at = [&](std::size_t i) {
        const Vec2 p = ring[i % ring.size()];
        return Vec2{static_cast<float>(p.x), static_cast<float>(p.y)};
    };
    for (std::size_t i = 0; i < ring.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (length(at(i) - at(j)) < 0.02) return false;
        }
        const Vec2 chord = at(i + 2) - at(i);
        if (cross(at(i + 1) - at(i), chord) / length(chord) <= 0.01) return false;
    }
    return ring.size() >= 3 && ring.size() <= 8;
}

double area_within(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i)
        twice += cross(ring[i], ring[(i + 1) % ring.size()]);
    return std::abs(twice) / 2;
}

}  // namespace

TEST_CASE("Box2D keeps every piece, however thin or small it was") {
    RandomShapes rng(7);
    std::map<Box2dChange, int> changes;
    for (int i = 0; i < 3000; ++i) {
        const Vec2 radii{std::pow(10, rng.uniform(-3, 1)), std::pow(10, rng.uniform(-3, 0))};
        const Vec2 centre{rng.uniform(-50, 50), rng.uniform(-50, 50)};
        const double turn = rng.uniform(0, 6.3);
        std::vector<double> angles(static_cast<std::size_t>(rng.between(3, 8)));
        for (double& angle : angles) angle = rng.uniform(0, 6.28);
        std::ranges::sort(angles);
        Ring ring;
        for (const double angle : angles) {
            const Vec2 p{radii.x * std::cos(angle), radii.y * std::sin(angle)};
            ring.push_back(centre + Vec2{p.x * std::cos(turn) - p.y * std::sin(turn),
                                         p.x * std::sin(turn) + p.y * std::cos(turn)});
        }
        const Box2dPolygon kept = box2d_polygon(ring);
        CAPTURE(i);
        REQUIRE(box2d_keeps(kept.vertices));
        ++changes[kept.change];
    }
    CHECK((changes[Box2dChange::none] > 50 && changes[Box2dChange::thickened] > 50 &&
           changes[Box2dChange::merged_vertices] > 50));
}

TEST_CASE("a bullet that is too thin for Box2D is thickened, and the user is told") {
    const Result result = run_command(
        {"fit", thin_bullet, "--hitbox", "box", "--pixels-per-metre", "100", "--format", "box2d"});
    CHECK(result.status == 0);
    CHECK_THAT(result.errors, mentions("made 2 cm thick: 1"));
}

TEST_CASE("a hitbox for Godot is centred on its sprite, unless an origin is given") {
    const auto middle_of = [](std::vector<std::string> more) {
        more.insert(more.begin(), {"fit", thin_bullet, "--hitbox", "box", "--format", "godot"});
        const std::string text = run_command(more).out;
        return center_of(parse_scene({"list", text.substr(text.find("PackedVector2Array"))})
                             .scene.shapes.bounds());
    };
    const PixelSize size = load_png(thin_bullet).size;
    CHECK(middle_of({"--origin", "0,0"}) - middle_of({}) ==
          Vec2{size.width / 2.0, size.height / 2.0});
}

TEST_CASE("a capsule is exported with its own area") {
    const ShapeList shapes({{"pill", {Capsule{{{{0, 0}, {0, 10}}}, 4}}}});
    CHECK_THAT(exported({shapes}, ExportTarget::godot, {}, Translator()).text,
               mentions("CapsuleShape2D") && mentions("radius = 4\nheight = 18"));
    const std::vector<EngineShape> engine = engine_shapes(shapes, {1, 1}, 8);
    double area = 0;
    for (const EnginePiece& piece : without_capsule(engine.at(0).pieces.at(0), 8))
        area += area_within(piece.vertices);
    CHECK(std::abs(area / (80 + 16 * std::numbers::pi) - 1) < 0.02);
}
