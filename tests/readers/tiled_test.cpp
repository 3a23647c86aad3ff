#include "app/io/base64.hpp"
#include "app/io/compression.hpp"
#include "tests/readers/reading.hpp"

using namespace hitlab;

namespace {

std::string tmx(const std::string& contents, const std::string& orientation = "orthogonal") {
    return "<map orientation='" + orientation + "' tilewidth='16' tileheight='16'>\n" + contents +
           "</map>";
}

/// Its second tile is solid in a box at the top left.
std::string tileset_with(const std::string& attributes = "", const std::string& contents = "") {
    return "<tileset firstgid='1' tilewidth='16' tileheight='16' " + attributes + ">" + contents +
           "<tile id='1'><objectgroup><object width='4' "
           "height='2'/></objectgroup></tile></tileset>";
}

Box box_of(const std::string& contents) {
    const Scene scene = scene_in(tmx(contents));
    CAPTURE(contents);
    REQUIRE(scene.shapes.size() == 1);
    const auto [corner, size] = std::get<Rectangle>(scene.shapes[0].shape().geometry);
    return {corner, corner + size};
}

std::string in_layer(const std::string& object) {
    return "<objectgroup>" + object + "</objectgroup>";
}

std::string tile_layer(const std::string& data) {
    return "<layer width='2' height='2'>" + data + "</layer>";
}

}  // namespace

TEST_CASE("a Tiled map gives one scene as XML and as JSON") {
    const std::string seeds = HITLAB_SOURCE_DIR "/tests/fuzz/seeds/tiled/";
    const LoadedScene xml = load_scene(seeds + "level.tmx");
    const LoadedScene json = load_scene(seeds + "level.tmj");
    CHECK(shapes_in(xml.scene) == shapes_in(json.scene));
    CHECK(names_in(xml.scene) == names_in(json.scene));
    CHECK(names_in(xml.scene) ==
          std::vector<std::string>{"slope", "slope", "door", "pond", "ramp", "crate", "wedge"});
    CHECK_THAT(english(json.warning.value()),
               mentions("skipped 2 features with no area, 1 text, 1 image"));
    CHECK(json.scene.y_axis == YAxis::down);
    CHECK(xml.scene.shapes[3].shape() == Shape{Circle{{100 + 3 + 20 + 10, 50 - 4 + 30 + 10}, 10}});
}

TEST_CASE("an object turns clockwise about its own position, within its layers") {
    CHECK(
        box_of("<group offsetx='100'><objectgroup offsety='50'>"
               "<object x='1' y='2' width='8' height='4' rotation='90'/></objectgroup></group>") ==
        Box{{97, 52}, {101, 60}});
}

TEST_CASE("a tile object stands where its tileset's alignment and offset say") {
    const std::string object = in_layer("<object gid='1' x='100' y='100' width='32' height='16'/>");
    CHECK(box_of(tileset_with() + object) == Box{{100, 84}, {132, 100}});
    CHECK(box_of(tileset_with("objectalignment='center'") + object) == Box{{84, 92}, {116, 108}});
    CHECK(box_of(tileset_with("objectalignment='topright'") + object) ==
          Box{{68, 100}, {100, 116}});
    CHECK(box_of(tileset_with("", "<tileoffset x='1' y='2'/>") + object) ==
          Box{{102, 86}, {134, 102}});
}

TEST_CASE("a tile's collision shapes flip with it") {
    const auto placed = [](std::uint32_t flips) {
        return box_of(tileset_with() + tile_layer("<data encoding='csv'>0,0,\n1," +
                                                  std::to_string(2 + flips) + "</data>"));
    };
    CHECK(placed(0) == Box{{16, 16}, {20, 18}});
    CHECK(placed(0x80000000) == Box{{28, 16}, {32, 18}});
    CHECK(placed(0x40000000) == Box{{16, 30}, {20, 32}});
    CHECK(placed(0x20000000) == Box{{16, 16}, {18, 20}});
    CHECK(placed(0xA0000000) == Box{{30, 16}, {32, 20}});
    CHECK(box_of(tileset_with() +
                 in_layer("<object gid='2147483650' y='32' width='32' height='32'/>")) ==
          Box{{24, 0}, {32, 4}});
}

TEST_CASE("every encoding of a tile layer gives the same cells") {
    std::string cells(16, '\0');
    cells[12] = 2;
    for (const std::string& data :
         {"<data encoding='base64'>\n " + to_base64(cells) + "\n</data>",
          "<data encoding='base64' compression='zlib'>" + to_base64(deflated(cells)) + "</data>",
          std::string("<data><tile/><tile/><tile/><tile gid='2'/></data>"),
          std::string("<data encoding='csv'><chunk x='-1' y='1' width='3' "
                      "height='1'>0,0,2</chunk></data>")}) {
        CHECK(box_of(tileset_with() + tile_layer(data)) == Box{{16, 16}, {20, 18}});
    }
}

TEST_CASE("a tileset gives its collision shapes, each in its own tile") {
    const Scene scene = scene_in(tileset_with());
    CHECK(names_in(scene) == std::vector<std::string>{"tile 1"});
    CHECK(shapes_in(scene) == std::vector{Shape{Rectangle{{0, 0}, {4, 2}}}});
}

TEST_CASE("what is not read of a Tiled map is refused by name") {
    const std::string outside = "<tileset firstgid='1' source='props.tsx'/>";
    check_refusals({
        {tmx("", "isometric"), "this map is “isometric”"},
        {tmx(outside + in_layer("<object gid='1'/>")), "props.tsx"},
        {tmx(outside + tile_layer("<data encoding='csv'>1,1,1,1</data>")), "props.tsx"},
        {tmx(in_layer("<object template='door.tx'/>")), "door.tx"},
        {tmx(in_layer("<object gid='1'/>")), "tile 1 is in none"},
        {tmx(in_layer("<object x='a'/>")), "x: “a” is not a number"},
        {tmx(in_layer("<object><star/></object>")), "(star): this kind of object is not read"},
        {tmx(tileset_with() + tile_layer("<data encoding='base64' compression='zstd'>AAAA</data>")),
         "“zstd”"},
        {tmx(tileset_with() + tile_layer("<data encoding='csv'>1,2,1</data>")), "damaged"},
        {tmx(tileset_with() + "<layer width='1e9' height='1e9'><data/></layer>"),
         "limit of 32000000 tiles"},
        {tmx(""), "no objects with an area"},
    });
}

TEST_CASE("a tile is solid by its own property, its layer's, or by being asked") {
    const auto property = [](const std::string& name, const std::string& value) {
        return "<properties><property name='" + name + "' type='bool' value='" + value +
               "'/></properties>";
    };
    const std::string tileset =
        tileset_with("", "<tile id='2'>" + property("Collides", "true") + "</tile><tile id='3'>" +
                             property("solid", "false") + "</tile>");
    const auto map_with = [&](const std::string& properties) {
        return tmx(tileset + "<layer name='ground' width='2' height='2'>" + properties +
                   "<data encoding='csv'>1,2,3,4</data></layer>");
    };
    const auto solid_cells = [](const Scene& scene) {
        std::string cells;
        for (const Vec2 p : {Vec2{8, 8}, {24, 8}, {18, 1}, {8, 24}, {24, 24}})
            cells += is_inside(scene, p) ? '1' : '0';
        return cells;
    };
    const LoadedScene plain = parse(map_with(""));
    CHECK(solid_cells(plain.scene) == "00110");
    CHECK_THAT(english(plain.warning.value()), mentions("left out: 2 in “ground”"));
    CHECK(solid_cells(scene_in(map_with(property("COLLISION", "true")))) == "10111");
    const Source source{"f", map_with("")};
    CHECK(solid_cells(parse_scene(source, {.tiled = {.solid_layers = {{"ground", true}}}}).scene) ==
          "10111");
    CHECK_THAT(
        failure_of([&] { parse_scene(source, {.tiled = {.solid_layers = {{"grund", true}}}}); }),
        mentions("no tile layer “grund”") && mentions("ground"));
}

TEST_CASE("a parallax layer is left out, and counted") {
    const LoadedScene loaded = parse(tmx(in_layer("<object name='near' width='4' height='4'/>") +
                                         "<group parallaxx='0.5'><objectgroup name='hills'><object "
                                         "width='9' height='9'/></objectgroup></group>"));
    CHECK(names_in(loaded.scene) == std::vector<std::string>{"near"});
    CHECK_THAT(english(loaded.warning.value()), mentions("parallax layer"));
    CHECK_THAT(error_in(tmx("<objectgroup name='hills' parallaxy='2'><object width='9' "
                            "height='9'/></objectgroup>")),
               mentions("nothing is left to test: “hills” is a parallax layer"));
}
