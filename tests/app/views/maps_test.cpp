#include "app/canvas/index_paths.hpp"
#include "app/io/json/json.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/scene/coastline.hpp"
#include "app/session/opening.hpp"
#include "core/queries/scene_index.hpp"
#include "hitlab/prepared.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/outlines.hpp"
#include "tests/support/processes.hpp"

using namespace hitlab;

namespace {

/// With each ring gone round three times, which changes no verdict and gives it edges enough to be
/// indexed.
Polygon thrice_round(Polygon polygon) {
    for (Part& part : polygon.parts) {
        for (Ring& ring : part.rings) {
            const Ring once = ring;
            for (int lap = 0; lap < 2; ++lap) ring.insert(ring.end(), once.begin(), once.end());
        }
    }
    return polygon;
}

void check_prepared(const Polygon& polygon, Vec2 p, const std::string& expected) {
    for (const Polygon& form : {polygon, thrice_round(polygon)}) {
        const std::vector<SceneShape> scene{{"", {form}}};
        CHECK(std::string(location_ids[PreparedScene(scene).location(p)]) == expected);
    }
}

/// Large enough to be read on a thread.
std::string slow_file(const Scratch& folder, const std::string& text) {
    return folder.write("large.wkt", std::string(9 << 20, ' ') + text);
}

bool finishes_opening(App& program) {
    return eventually([&] {
        program.apply(action::Tick{0.01});
        return program.documents().opening() == nullptr;
    });
}

}  // namespace

TEST_CASE("the outside cases hold for a prepared scene too") {
    for (const std::string name : {"jts_cases.json", "reported_cases.json"}) {
        const auto path = outside_data(name);
        if (!path) return skip_without_data(name);
        const Source source = decode(name, contents_of(*path));
        const JsonDocument document = parse_json(source);
        for (const Json& item : Json(document).items()) {
            const Scene scene = parse_scene({name, std::string(item.at("wkt").string())}).scene;
            Polygon polygon = std::get<Polygon>(scene.shapes[0].shape().geometry);
            const Vec2 p{item.at("point").items()[0].number(),
                         item.at("point").items()[1].number()};
            CAPTURE(item.at("source").string(), p);
            check_prepared(polygon, p, std::string(item.at("expected").string()));
            polygon.fill = FillRule::non_zero;
            if (const auto expected = item.find("expected_nonzero"))
                check_prepared(polygon, p, std::string(expected->string()));
        }
    }
}

TEST_CASE("the prepared countries answer as the plain ones, on their shared borders too") {
    const auto path = outside_data("natural_earth/ne_50m_admin_0_countries.geojson");
    if (!path) return skip_without_data("the map");
    const ShapeList countries = load_scene(*path).scene.shapes;
    const PreparedScene prepared(countries.all());
    RandomShapes rng(9);
    for (int i = 0; i < 400; ++i) {
        const Vec2 p = i % 2 == 0 ? rng.outline_point(rng.among(countries.all()).shape())
                                  : rng.vector() * Vec2{45, 22};
        const double epsilon = rng.epsilon();
        CAPTURE(p, epsilon);
        REQUIRE(std::ranges::equal(
            prepared.locate(p, epsilon).hits, locate(countries.all(), p, epsilon).hits,
            [](Hit a, Hit b) { return a.shape == b.shape && a.location == b.location; }));
        REQUIRE(prepared.nearest(p)->nearest.signed_distance ==
                nearest(countries.all(), p)->nearest.signed_distance);
    }
}

TEST_CASE("the coastline has the vertices that it says, and starts on land") {
    for (const int vertices : coastline_sizes) {
        const Scene scene = coastline_work(vertices, Translator()).screen.scene;
        std::size_t count = 0;
        for (std::size_t i = 0; i < scene.shapes.size(); ++i) count += outer_ring(scene, i).size();
        CHECK(count == static_cast<std::size_t>(vertices));
        CHECK(locate(scene.shapes.all(), scene.point).location == Location::inside);
    }
}

TEST_CASE(
    "the cells drawn as all inside are inside, and the picture is kept while P stays in them") {
    RandomShapes rng(10);
    Shape coast = polygon_of({coast_ring(200, rng)});
    coast.transform = {{2, -1}, 30, {1, 1}};
    const Scene scene = scene_of({coast}, {1, 1});
    const SceneIndex index(scene.shapes.all());
    const Camera camera = fitted({}, scene.shapes.bounds());
    IndexPaths drawn;
    const std::vector<Path> paths = drawn.draw(scene.shapes, index, camera, scene.point);
    const Outline& inside = *std::ranges::find(paths, Role::inside_fill, &Path::fill)->outline;
    CHECK(inside.size() > 10);
    for (const Region& block : inside) {
        for (const Vec2 corner : std::get<Area>(block).rings[0])
            REQUIRE(locate(coast, corner) == Location::inside);
    }
    CHECK(drawn.draw(scene.shapes, index, camera, {1.1, 1}) == paths);
}

TEST_CASE("a large file opens behind a dialog, which can cancel it") {
    const Scratch folder;
    const std::string file = slow_file(folder, "POLYGON((0 0, 1 0, 0 1)) POLYGON((5 5, 6 5, 5 6))");
    App program;
    const Scene before = program.scene();
    program.apply(action::OpenFiles{{file}});
    REQUIRE(program.dialog() == Dialog::opening);
    program.apply(action::Answer::cancel);
    CHECK(program.dialog() == Dialog::none);
    REQUIRE(finishes_opening(program));
    CHECK(program.scene() == before);

    program.apply(action::OpenFiles{{file}, ViewId::drone});
    REQUIRE(finishes_opening(program));
    CHECK(program.view() == ViewId::drone);
    CHECK(program.scene().shapes.size() == 2);

    program.apply(action::OpenFiles{{slow_file(folder, "POLYGON((0 0, 1")}});
    REQUIRE(finishes_opening(program));
    CHECK(program.dialog() == Dialog::error);
    program.apply(action::Answer::cancel);
    CHECK(program.dialog() == Dialog::none);
    CHECK(program.scene().shapes.size() == 2);
}

TEST_CASE("readers report their progress, and stop when it is cancelled") {
    const Scene map = coastline_work(10'000, Translator()).screen.scene;
    for (const std::string& text : {scene_json(map), std::string("POLYGON((0 0, 1 0, 0 1))")}) {
        Progress progress;
        parse_scene({"map", text, &progress});
        CHECK(progress.share() > 0.5);
        progress.cancel();
        CHECK_THROWS_AS(parse_scene({"map", text, &progress}), Cancelled);
    }
}

TEST_CASE("nothing snaps where vertices crowd") {
    Ring ring;
    for (int i = 0; i < 3600; ++i) ring.push_back(rotated({4, 0}, rotation_of(0.1 * i)));
    const SnapTargets targets{scene_of({polygon_of({ring})}).shapes};
    CHECK(snap({3.95, 0}, targets, Camera{{}, 50, {600, 500}}).kind == SnapKind::none);
    CHECK(snap({3.99995, 0}, targets, Camera{{4, 0}, 50'000, {600, 500}}).kind == SnapKind::vertex);
}
