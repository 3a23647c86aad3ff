#include <sys/resource.h>

#include <csignal>

#include "app/io/files.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/files/scene_reader.hpp"
#include "tests/readers/reading.hpp"

using namespace hitlab;
namespace fs = std::filesystem;

namespace {

std::string error_in_shape(const std::string& members) {
    return error_in("{\"shapes\": [\n{" + members + "}]}");
}

const Shape corner_triangle = polygon_of({{{0, 0}, {4, 0}, {0, 3}}});

}  // namespace

TEST_CASE("a version 1 file opens whole and saves as it was") {
    const Scene scene = load_scene(fixture_path).scene;
    REQUIRE(scene.shapes.size() == 6);
    CHECK(scene.shapes[0].shape() == class_circle);
    CHECK(scene.shapes[1].shape() == class_rectangle);
    CHECK(scene.shapes[2].shape() == class_rotated);
    CHECK(scene.shapes[3].shape() == class_triangle);
    CHECK(scene.shapes[4].shape().transform == Transform{{2, 1}, 15, {10, 0}});
    CHECK(scene.rule == BorderRule::half_open);
    CHECK(scene_json(scene) == contents_of(fixture_path));
}

TEST_CASE("saving and reopening keeps every double and every name") {
    RandomShapes rng(41);
    for (int round = 0; round < 500; ++round) {
        rng.change_scale();
        Scene scene = scene_of({rng.any_shape(), rng.any_shape(), Shape{Polygon{}}}, rng.point(),
                               rng.epsilon());
        const std::string name = "\"50%\" ##ñ\\\n<b>";
        scene.shapes = scene.shapes.plus({name, {Circle{{-0.0, 5e-324}, 1e15}}});
        const Scene again = parse(scene_json(scene)).scene;
        CAPTURE(round);
        REQUIRE(shapes_in(again) == shapes_in(scene));
        REQUIRE(again.point == scene.point);
        REQUIRE(again.epsilon == scene.epsilon);
        REQUIRE(again.shapes[3].name() == name);
        REQUIRE(std::signbit(std::get<Circle>(again.shapes[3].shape().geometry).center.x));
    }
}

TEST_CASE("only the geometry is required") {
    const Scene scene = parse(R"(// typed by hand
        {"shapes": [{"kind": "circle", "center": [1, 2], "radius": 3 /* wide */},
                    {"kind": "polygon", "vertices": [[0, 0], [4, 0], [0, 3], [0, 0]]}]})")
                            .scene;
    CHECK(scene.epsilon == 1e-9);
    CHECK(scene.shapes[0].name() == "circle 1");
    CHECK(scene.shapes[1].name() == "polygon 2");
    CHECK(scene.shapes[1].shape() == corner_triangle);
}

TEST_CASE("a bad scene file is refused with its place and cause") {
    CHECK(error_in_shape(R"("kind": "circle", "center": [0, 0], "radius": -1)") ==
          "f: line 2, column 48 (shapes[0].radius): a radius cannot be negative");
    CHECK(
        error_in_shape(R"("kind": "cirle")") ==
        R"(f: line 2, column 10 (shapes[0].kind): unknown value "cirle"; did you mean "circle"?)");
    const std::string circle = R"("kind": "circle", "center": [0, 0], )";
    for (const auto& [members, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("kind": "blob")", "the choices are circle, rectangle"},
             {R"("knd": "circle")", R"(did you mean "kind"?)"},
             {circle + R"("raduis": 1)", R"(unknown key "raduis"; did you mean "radius"?)"},
             {circle + R"("name": "x")", R"("radius" is missing)"},
             {circle + R"("radius": 1, "radius": 2)", "given twice"},
             {circle + R"("radius": "1")", "expected a number, but found text"},
             {circle + R"("radius": 1e16)", "between -1e15 and 1e15"},
             {circle + R"("radius": 1e999)", "must be finite"},
             {circle + R"("radius": NaN)", "must be finite"},
             {circle + R"("radius": 1,)", "line 2, column 49: remove the comma"},
             {circle + R"("radius": 1 "name": "x")", "is a comma or a colon missing"},
             {circle + R"("radius": 1, "transform": {"scale": [1, 0]})",
              "(shapes[0].transform.scale): a scale cannot be zero"},
             {R"("kind": "triangle", "vertices": [[0, 0], [1, 1]])", "3 vertices, not 2"},
             {R"("kind": "polygon", "vertices": [[0, 0], [1, 1, 1]])",
              "(shapes[0].vertices[1]): expected two numbers"}}) {
        CHECK_THAT(error_in_shape(members), mentions(cause));
    }
    CHECK_THAT(error_in(R"({"version": 2, "masks": [], "shapes": []})"), mentions("version 2"));
    CHECK_THAT(error_in(R"({"epsilon": -1, "shapes": []})"), mentions("cannot be negative"));
    CHECK_THAT(error_in(R"({"shapes": [)"), mentions("ends too soon"));
    CHECK(error_in(" \n") == "f: the file is empty");
    CHECK(error_in(std::string("\x89PNG\r\n\x1a\n\0\0", 10)) ==
          "f: this is a PNG image, and shapes are needed here");
}

TEST_CASE("no cut of a good file crashes the readers or passes for whole") {
    for (const std::string& whole :
         {contents_of(fixture_path),
          std::string("GEOMETRYCOLLECTION(POINT(1 2),POLYGON((0 0,4 0,0 3)))\n")}) {
        for (std::size_t size = 0; size + 1 < whole.size(); ++size)
            REQUIRE(error_in(whole.substr(0, size)).starts_with("f: "));
    }
}

TEST_CASE("a ring is refused at the vertex that passes the limit and empty rings have one too") {
    struct Place {
        [[noreturn]] static void fail(const Text& cause) { throw FileError("f", cause); }
    };
    SceneBuilder builder;
    builder.ring(Ring(max_vertices - 1), Place{});  // Its last vertex repeats the first.
    CHECK(failure_of([&] { builder.check_room(Ring(3), Place{}); }) == "no error");
    CHECK_THAT(failure_of([&] { builder.check_room(Ring(4), Place{}); }),
               mentions("limit of 5000000 vertices"));
    for (std::size_t i = 1; i < max_rings; ++i) builder.ring({}, Place{});
    CHECK_THAT(failure_of([&] { builder.part({}, Place{}); }), mentions("limit of 5000000 rings"));
}

TEST_CASE("what is copied from a chat reads without its fence") {
    for (const std::string text :
         {R"({"shapes": [{"kind": "polygon", "vertices": [[0,0],[4,0],[0,3]]}]})",
          "POLYGON((0 0,4 0,0 3))", "[[0,0],[4,0],[0,3]]"}) {
        CHECK(parse("\n```json\r\n" + text + "\r\n```\r\n").scene.shapes[0].shape() ==
              corner_triangle);
    }
    CHECK_THAT(error_in("```json\n{\"shapes\": 1}\n```"), mentions("line 2, column 12"));
    CHECK(error_in("```").starts_with("f: "));
}

TEST_CASE("commas count towards the limit of values unless they are in a text or a comment") {
    const std::string commas(2 * max_json_values, ',');
    const auto error_after = [&](const std::string& start) {
        return failure_of([&] { parse_json({"f", "[oops, " + start + commas}); });
    };
    CHECK_THAT(error_after(R"("a" /* b */)"), mentions("limit of 32000000 values"));
    CHECK_THAT(error_after(R"("a\")"), mentions("unexpected oops"));
    CHECK_THAT(error_after("//"), mentions("unexpected oops"));
}

TEST_CASE("limits are refused by name") {
    CHECK_THAT(error_in(repeated(R"({"shapes":)", 100)), mentions("limit of 64"));
    CHECK_THAT(error_in(repeated("GEOMETRYCOLLECTION(", 100)), mentions("limit of 64"));
    CHECK_THAT(error_in("POINT" + repeated("(", 100)), mentions("limit of 64"));
    CHECK_THAT(error_in(repeated("POLYGON EMPTY\n", 200'001)), mentions("limit of 200000 shapes"));
    const Scratch folder;
    fs::resize_file(folder.write("big", ""), (256U << 20) + 1);
    CHECK_THAT(failure_of([&] { load_scene(folder.path("big")); }), mentions("limit of 256 MiB"));
}

TEST_CASE("every spelling of WKT gives the same polygon") {
    for (const char* wkt :
         {"POLYGON((0 0,4 0,0 3,0 0))", "polygon (( 0 0 ,\r\n+4.0 0, 0 30e-1 ))",
          "SRID=4326;POLYGON Z ((0 0 9,4 0 9,0 3 9))", "PolygonZM((0 0 1 2,4 0 1 2,0 3 1 2));",
          "MULTIPOLYGON(((0 0,4 0,0 3,0 0)))", "\"POLYGON((0 0,4 0,0 3))\"",
          "GEOMETRYCOLLECTION(MULTIPOINT((1 2),(3 4)),POLYGON((0 0,4 0,0 3)),LINESTRING EMPTY)"}) {
        CAPTURE(wkt);
        CHECK(shapes_in(parse(wkt).scene) == std::vector{corner_triangle});
    }
    const LoadedScene several = parse("POLYGON((0 0,4 0,0 3))\nPOINT(1 1)\nPOLYGON EMPTY");
    CHECK(several.scene.shapes.size() == 2);
    CHECK(english(several.warning.value()) == "f: skipped 1 feature with no area");
    CHECK(error_in("POLYGON((0 0,\n4 x))") ==
          "f: line 2, column 3: expected a number, but found \"x\"");
    CHECK_THAT(error_in("POLYGON((0 0,4 0 4 4,0 3))"), mentions("is a comma missing?"));
    CHECK_THAT(error_in("POLYGON((0 0 4 0,4 4 0 4))"), mentions("are commas missing?"));
    CHECK_THAT(error_in("SRID=4326 POLYGON((0 0,4 0,0 3)); POLYGON EMPTY"),
               mentions("expected \";\""));
    CHECK_THAT(error_in("POLYGON((" + repeated("−", 100'000) + "1 0))"),
               mentions("expected a number"));
    CHECK_THAT(error_in("POLYGON((0 0,inf 0))"), mentions("must be finite"));
}

TEST_CASE("GeoJSON features are named and those with no area are counted") {
    const std::string geometry =
        R"({"type": "Polygon", "coordinates": [[[0, 0, 7], [4, 0, 7], [0, 3, 7], [0, 0, 7]]]})";
    const LoadedScene loaded = parse(R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"NAME": "Perú"}, "geometry": )" +
                                     geometry + R"(},
        {"type": "Feature", "properties": null, "geometry": null},
        {"type": "Feature", "geometry": {"type": "Point", "coordinates": [1, 2]}},
        {"type": "Feature", "properties": null, "geometry": )" +
                                     geometry + "}]}");
    CHECK(shapes_in(loaded.scene) == std::vector{corner_triangle, corner_triangle});
    CHECK(loaded.scene.shapes[0].name() == "Perú");
    CHECK(loaded.scene.shapes[1].name() == "polygon 2");
    CHECK(english(loaded.warning.value()) == "f: skipped 2 features with no area");
    CHECK(shapes_in(parse(geometry).scene) == std::vector{corner_triangle});
    CHECK_THAT(error_in(R"({"type": "Poligon"})"), mentions(R"(did you mean "Polygon"?)"));
}

TEST_CASE("every encoding and line end gives the same text") {
    using namespace std::string_literals;
    for (const std::string& bytes : {"añ€\n."s,
                                     "\xEF\xBB\xBF"
                                     "añ€\r\n."s,
                                     "añ€\r."s,
                                     "\xFF\xFE"
                                     "a\0\xF1\0\xAC\x20\n\0.\0"s,
                                     "\xFE\xFF\0a\0\xF1\x20\xAC\0\n\0."s}) {
        CHECK(decode("f", bytes).text == "añ€\n.");
    }
    CHECK(decode("f", "\xFF\xFE\x3D\xD8\x00\xDE"s).text == "\U0001F600");
}

TEST_CASE("a bad byte is an error only in what is read") {
    CHECK(scene_in("// a\xF1o\n[[0,0],[4,0],[0,3]]").shapes[0].shape() == corner_triangle);
    CHECK(scene_in("a\xF1o,x,y\nPer\xFA,0,0\nb,4,0\nc,0,3\n").shapes[0].shape() == corner_triangle);
    check_refusals({{"[[0,0],[\x96"
                     "4,0],[0,3]]",
                     "column 9: this is not valid text; save the file as UTF-8"},
                    {"POLYGON((0 0,\x96"
                     "4 0,0 3))",
                     "save the file as UTF-8"},
                    {"x,y\n0,0\n4\xB0,0\n", "line 3: x: this is not valid text"},
                    {std::string("[\0001\0,\0002\0]\0", 10), "save it as UTF-8"}});
}

TEST_CASE("a GeoJSON hole is a hole under either fill rule, however it is wound") {
    const Scene scene = scene_in(R"({"type": "Polygon", "coordinates": [
        [[0,0],[9,0],[9,9],[0,9],[0,0]], [[3,3],[6,3],[6,6],[3,6],[3,3]]]})");
    for (const FillRule fill : {FillRule::even_odd, FillRule::non_zero}) {
        CHECK_FALSE(is_inside({scene.shapes.with_fill(fill)}, {4, 4}));
        CHECK(is_inside({scene.shapes.with_fill(fill)}, {1, 4}));
    }
}

TEST_CASE("the default tolerance is at most a millionth of the scene") {
    CHECK(scene_in("POLYGON((0 0,2e-9 0,0 1e-9))").epsilon == Approx(2e-15).scale(0));
    CHECK(
        scene_in(R"({"shapes": [{"kind": "circle", "center": [0, 0], "radius": 1e-9}]})").epsilon <
        3e-15);
}

TEST_CASE("a failed save leaves the old file whole and nothing beside it") {
    const Scratch folder;
    const fs::path path = folder.write("año 1.json", "old");
    fs::create_symlink(path, folder.path("link"));
    write_file(folder.path("link"), "new");
    CHECK(contents_of(path) == "new");

    fs::permissions(path, fs::perms::owner_read);
    CHECK_THAT(failure_of([&] { write_file(path, "newer"); }),
               mentions("año 1.json: it cannot be written: permission"));
    CHECK_THAT(failure_of([&] { write_file(folder.path("no/such"), "x"); }),
               mentions("no such file or folder"));
    CHECK_THAT(failure_of([&] { load_scene(folder.path()); }), mentions("it is a folder"));
    CHECK(contents_of(path) == "new");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a disk that fills in the middle of a save leaves the old file whole") {
    const Scratch folder;
    const fs::path path = folder.write("a.json", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string failure = failure_of([&] { write_file(path, std::string(5000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK_THAT(failure, mentions("a.json: it cannot be written"));
    CHECK(contents_of(path) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}
