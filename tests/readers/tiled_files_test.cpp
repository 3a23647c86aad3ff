// Maps that keep their tilesets and templates in other files.
#include "app/io/png.hpp"
#include "tests/app/command_line.hpp"
#include "tests/readers/reading.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/sheets.hpp"

using namespace hitlab;

namespace {

std::string map_of(const std::string& contents) {
    return "<map version='1.8' orientation='orthogonal' width='4' height='2' tilewidth='16' "
           "tileheight='16'>" +
           contents + "</map>";
}

std::string map_naming(const std::string& tileset) {
    return map_of("<tileset firstgid='1' source='" + tileset +
                  "'/><layer name='ground' width='4' height='2'><data "
                  "encoding='csv'>1,2,3,0,0,0,0,0</data></layer>"
                  "<objectgroup><object name='door' y='20' width='4' height='4'/></objectgroup>");
}

/// Its first tile is solid, its second is a slope, and its third is scenery.
const std::string ground_tileset =
    R"(<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="4">
<image source="ground.png" width="64" height="16"/>
<tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
<tile id="1"><objectgroup><object id="1" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
</tileset>)";

std::string random_map(RandomShapes& rng) {
    std::vector<std::string> cells(8);
    for (std::string& cell : cells)
        cell = std::to_string(rng.between(5, 7) +
                              (static_cast<std::int64_t>(rng.between(0, 7)) << 29));
    std::string objects;
    for (int id = 1; id < 7; ++id) {
        objects += "<object id='" + std::to_string(id) + "' template='../things/";
        objects += rng.among(std::vector<std::string>{"ramp", "pond", "crate"});
        objects += ".tx' x='" + std::to_string(20 * id) + "' ";
        objects += rng.among(
            std::vector<std::string>{"", "rotation='30'", "width='9' height='7'", "name='own'"});
        objects += " y='" + std::to_string(rng.between(0, 60)) + "'/>";
    }
    return map_of(
        "<tileset firstgid='5' source='../tiles/ground.tsx'/><layer name='a' width='4' "
        "height='2'><data encoding='csv'>" +
        joined(cells, ",") + "</data></layer><objectgroup>" + objects + "</objectgroup>");
}

}  // namespace

TEST_CASE("a map gives the same scene as the copy in which Tiled has embedded everything") {
    const Scratch folder;
    const auto tiled = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "tiled");
        return Process(arguments, folder.path(),
                       {"QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string()})
            .wait();
    };
    if (tiled({"--version"}) != 0) return skip("Tiled is not installed");
    for (const char* name : {"maps", "tiles", "things"})
        std::filesystem::create_directory(folder.path(name));
    folder.write("tiles/ground.tsx", ground_tileset);
    folder.write("tiles/ground.png", encode_png(four_frames()));
    folder.write("things/ramp.tx",
                 "<template><object name='ramp' rotation='10'><polygon points='0,0 9,0 "
                 "9,-5'/></object></template>");
    folder.write(
        "things/pond.tx",
        "<template><object name='pond' width='8' height='6'><ellipse/></object></template>");
    folder.write("things/crate.tx",
                 "<template><tileset firstgid='1' source='../tiles/ground.tsx'/><object "
                 "name='crate' gid='2' width='16' height='16'/></template>");
    RandomShapes rng(23);
    for (const char* copy : {"a.tmx", "b.tmj", "c.tmx", "d.tmj"}) {
        const std::string text = random_map(rng);
        CAPTURE(text, copy);
        const std::string map = folder.write("maps/level.tmx", text);
        REQUIRE(tiled({"--export-map", "--embed-tilesets", "--detach-templates", map, copy}) == 0);
        const Scene linked = load_scene(map).scene;
        const Scene embedded = scene_in(contents_of(folder.path(copy)));
        CHECK(linked.shapes.size() > 6);
        CHECK(shapes_in(linked) == shapes_in(embedded));
        CHECK(names_in(linked) == names_in(embedded));
    }
}

TEST_CASE("a map reads only Tiled's own files, by relative paths, and quotes no other") {
    const Scratch folder;
    const std::string tileset = folder.write("ground.tsx", ground_tileset);
    folder.write("notes.txt", ground_tileset);
    folder.write("diary.tsx", "<private>private</private>");
    folder.write("self.tsx", "<tileset source='self.tsx'/>");
    std::filesystem::create_directory(folder.path("folder.tsx"));
    const auto error_naming = [&](const std::string& path) {
        return failure_of([&] { load_scene(folder.write("level.tmx", map_naming(path))); });
    };
    CHECK(error_naming("ground.tsx") == "no error");
    for (const std::string& path : std::vector<std::string>{tileset, "notes.txt", "diary.tsx",
                                                            "self.tsx", "folder.tsx", "gone.tsx"}) {
        CAPTURE(path);
        CHECK_THAT(error_naming(path), mentions("level.tmx") && !mentions("private"));
    }
}

TEST_CASE("the commands go on without a missing tileset only when they are told to") {
    const Scratch folder;
    const std::string map = folder.write("level.tmx", map_naming("ground.tsx"));
    const Result refused = run_command({"classify", map, "--point", "40,8"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, mentions("ground.tsx") && mentions("--without-tiles"));
    CHECK_THAT(run_command({"classify", map, "--point", "40,8", "--without-tiles"}).errors,
               mentions("missing files are left out: 3 in “ground”"));
    folder.write("ground.tsx", ground_tileset);
    CHECK_THAT(run_command({"classify", map, "--point", "40,8"}).out, mentions("outside"));
    CHECK_THAT(run_command({"classify", map, "--point", "40,8", "--solid", "ground"}).out,
               mentions("inside"));
}

TEST_CASE("the window asks for a map's missing files by name, and lists its tile layers") {
    const Scratch folder;
    const Scratch elsewhere;
    Headless window({1280, 1400});
    const App& app = window.program;
    const std::vector<Shape> before = shapes_in(app.scene());
    app.apply(action::OpenFiles{{folder.write("level.tmx", map_naming("tiles/ground.tsx"))}});
    for (int i = 0; i < 3; ++i) window.frame(0.02);  // A dialog takes a frame to find its size.
    CHECK_THAT(window.text(), mentions("are in ground.tsx"));
    CHECK(shapes_in(app.scene()) == before);
    SECTION("the user goes on without them") {
        window.use("Go on without tiles");
        CHECK(names_in(app.scene()) == std::vector<std::string>{"door"});
    }
    SECTION("the user drops them, ticks a layer and undoes that") {
        app.apply(action::OpenFiles{{elsewhere.write("ground.tsx", ground_tileset)}});
        window.settle();
        CHECK((is_inside(app.scene(), {8, 8}) && !is_inside(app.scene(), {40, 8})));
        window.use("ground");
        CHECK(is_inside(app.scene(), {40, 8}));
        window.use("ground");
        CHECK((is_inside(app.scene(), {8, 8}) && !is_inside(app.scene(), {40, 8})));
        app.apply(WorkspaceCommand::undo);
        CHECK((is_inside(app.scene(), {40, 8}) && app.scene().tile_layers.at(0).is_solid));
    }
}

TEST_CASE("a map is read again as it was opened, and when its tileset changes") {
    const Scratch folder;
    const App app;
    const std::filesystem::path tileset = folder.write("ground.tsx", ground_tileset);
    app.apply(action::OpenFiles{{folder.write("level.tmx", map_naming("ground.tsx"))},
                                std::nullopt,
                                {.tiled = {.solid_layers = {{"ground", true}}}}});
    CHECK(std::ranges::count(watched_files(app.document()), tileset) == 1);
    CHECK(!is_inside(app.scene(), {18, 2}));
    folder.write("ground.tsx", R"(<tileset tilewidth="16" tileheight="16"/>)");
    REQUIRE(reload_file(app.workspace().document(), tileset));
    CHECK(
        (is_inside(app.document().scene(), {18, 2}) && is_inside(app.document().scene(), {40, 8})));
}
