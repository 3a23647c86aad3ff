// A game programmer's path: a map and a sprite are opened, edited, reloaded, drawn and exported.
#include "app/canvas/shapes/underlay_picture.hpp"
#include "app/io/png.hpp"
#include "app/kinds/files/shape_exports.hpp"
#include "app/scene/reloading.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/sheets.hpp"

using namespace hitlab;

namespace {

/// One row of tiles, each 16 pixels wide. Tile 1 is solid, and tile 2 only if its layer is ticked.
std::string row_map(const std::string& cells) {
    const std::string size =
        "width='" + std::to_string(std::ranges::count(cells, ',') + 1) + "' height='1'";
    return "<map version='1.8' orientation='orthogonal' " + size +
           " tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16' "
           "tilecount='2' columns='2'><tile id='0'><properties><property name='solid' type='bool' "
           "value='true'/></properties></tile></tileset><layer name='ground' " +
           size + "><data encoding='csv'>" + cells + "</data></layer></map>";
}

std::multiset<double> left_sides(const ShapeList& shapes) {
    std::multiset<double> sides;
    for (const auto& [named, traits] : shapes.entries()) {
        if (!traits.hidden) sides.insert(named.bounds().min.x);
    }
    return sides;
}

std::size_t tile_at(const App& app, double x) {
    return locate(app.scene().shapes.all(), {x + 8, 8}).hits.at(0).shape;
}

std::string notice_text(const App& app) { return app.notice() ? english(app.notice()->text) : ""; }

std::string hero_png(const Scratch& folder) {
    return folder.write("hero.png", encode_png(four_frames()));
}

std::string offered_text(const App& app, const Action& command) {
    app.apply(command);
    const auto& [extension, text] = app.documents().pending_export().value().formats.at(0);
    std::string written = text();
    app.apply(action::Answer::cancel);
    return written;
}

}  // namespace

TEST_CASE("an edit stays on its own tile when the map gains and loses other tiles") {
    const Scratch folder;
    const App app;
    const char tile = GENERATE('1', '2');
    const auto write = [&](std::string cells) {
        std::ranges::replace(cells, '#', tile);
        return std::filesystem::path(folder.write("level.tmx", row_map(cells)));
    };
    app.apply(action::OpenFiles{{write("0,0,#,#,#,#,0,0")}});
    if (tile == '2') app.apply(action::SetLayerSolid{0, true});
    app.apply(action::Select{tile_at(app, 64)});
    app.apply(ShapeCommand::remove);
    app.apply(action::SetTraits{tile_at(app, 32), {.hidden = true}});
    app.apply(action::Reload{write("#,0,#,#,#,#,0,0")});
    CHECK(left_sides(app.scene().shapes) == std::multiset<double>{0, 48, 80});
    app.apply(action::Reload{write("0,0,#,#,#,0,0,0")});
    CHECK(left_sides(app.scene().shapes) == std::multiset<double>{48});
    // The new tile has the number of the deleted one.
    app.apply(action::Reload{write("0,0,#,#,0,0,0,#")});
    CHECK(left_sides(app.scene().shapes) == std::multiset<double>{48, 112});
}

TEST_CASE("an edit stays on its own unnamed shape when a drawing loses an earlier one") {
    const auto boxes = [](const std::vector<Rectangle>& all) {
        std::vector<SceneShape> shapes;
        shapes.reserve(all.size());
        for (const Rectangle& box : all)
            shapes.emplace_back("rectangle " + std::to_string(shapes.size() + 1), Shape{box});
        return ShapeList(std::move(shapes));
    };
    const ShapeList before = boxes({{{0, 0}, {4, 4}}, {{10, 0}, {4, 4}}});
    const auto merged_with = [&](const ShapeList& edited, const ShapeList& after) {
        return left_sides(merge_changes(edited, before, after, FileContents::drawing).shapes);
    };
    const ShapeList second_alone = boxes({{{9, 0}, {6, 4}}});
    CHECK(merged_with(before.without(0), second_alone) == std::multiset<double>{9});
    CHECK(merged_with(before.without(1), second_alone).empty());
    CHECK(merged_with(before.without(0),
                      boxes({{{50, 0}, {4, 4}}, {{10, 0}, {4, 4}}, {{20, 0}, {4, 4}}})) ==
          std::multiset<double>{10, 20});
    // With as many shapes as before, a shape that has moved far is still the same shape.
    CHECK(merged_with(before.without(0), boxes({{{50, 0}, {4, 4}}, {{10, 0}, {4, 4}}})) ==
          std::multiset<double>{10});
}

TEST_CASE("100,000 tiles are merged when all their numbers shift") {
    const auto tiles_from = [](int first) {
        std::vector<SceneShape> tiles;
        for (int x = first; x < 100'000; ++x)
            tiles.emplace_back("rectangle " + std::to_string(tiles.size() + 1),
                               Shape{Rectangle{{16.0 * x, 0}, {16, 16}}});
        return ShapeList(std::move(tiles));
    };
    const ShapeList before = tiles_from(1);
    const Merge merge =
        merge_changes(before.without(3), before, tiles_from(0), FileContents::tiles);
    const std::multiset<double> sides = left_sides(merge.shapes);
    CHECK((sides.size() == 99'999 && sides.contains(0) && !sides.contains(64) && merge.kept == 0));
}

TEST_CASE("ticking a solid layer brings the whole level into view") {
    const Scratch folder;
    const App app;
    app.apply(action::OpenFiles{{folder.write("level.tmx", row_map("1,2,2,2,2,2,2,2,2,2,2,2"))}});
    REQUIRE(app.camera().view().max.x < 192);
    app.apply(action::SetLayerSolid{0, true});
    CHECK(app.camera().view().max.x > 192);
}

TEST_CASE("a small tile map is never merged into a sprite's scene, and an outline is announced") {
    const Scratch folder;
    const App app;
    app.apply(ViewId::fit);
    app.apply(action::OpenFiles{{hero_png(folder)}});
    app.apply(action::OpenFiles{{folder.write("box.wkt", "POLYGON((1 1, 20 1, 9 12, 1 1))")}});
    CHECK_THAT(notice_text(app), mentions("added to this scene"));
    app.apply(action::OpenFiles{{folder.write("level.tmx", row_map("1,0,1"))}});
    CHECK((app.dialog() == Dialog::confirm_discard && app.scene().shapes.size() == 1));
    app.apply(action::Answer::no);
    CHECK(left_sides(app.scene().shapes) == std::multiset<double>{0, 32});
    CHECK(!app.scene().underlay);
}

TEST_CASE("a sprite that is opened while a map is open becomes a document of its own") {
    const Scratch folder;
    const App app;
    app.apply(action::OpenFiles{{folder.write("level.tmx", row_map("1,2,2"))}});
    app.apply(action::SetLayerSolid{0, true});
    app.apply(ViewId::fit);
    const Scene level = app.scene();
    const std::filesystem::path png = hero_png(folder);
    app.apply(action::OpenFiles{{png}});
    REQUIRE(app.dialog() == Dialog::confirm_discard);
    app.apply(action::Answer::cancel);
    CHECK(app.scene() == level);
    app.apply(action::OpenFiles{{png}});
    app.apply(action::Answer::no);
    CHECK((app.view() == ViewId::fit && app.scene().underlay && app.scene().shapes.size() == 0));
    CHECK(app.scene().y_axis == YAxis::down);
    CHECK(watched_files(app.document()) == std::vector{png});
}

TEST_CASE("a sprite whose shapes are all hidden is not painted over as missed") {
    const Scratch folder;
    const App app;
    app.apply(ViewId::fit);
    app.apply(action::OpenFiles{{hero_png(folder)}});
    app.apply(action::Propose{Hitbox::box});
    const Fitting& fitting = app.canvas().fitting().value();
    MarkSheet sheet = sheet_on(app.camera());
    CHECK(draw_underlay(sheet, fitting, Reveal::shown).size() == 3);
    app.apply(action::SetTraits{0, {.hidden = true}});
    CHECK(draw_underlay(sheet, app.canvas().fitting().value(), Reveal::shown).size() == 1);
}

TEST_CASE("the user is told when painting parts a sprite from its file") {
    const Scratch folder;
    const App app(Translator(), work_of({}, ViewId::masks));
    app.apply(action::SelectSprite{Side::a});
    app.apply(action::OpenFiles{{hero_png(folder)}});
    app.apply(action::SetAngle{30.0});
    app.apply(action::SetTool{Tool::paint});
    app.apply(action::Press{{app.sprites().comparison().box(Side::a).min + Vec2{1.5, 1.5}}});
    app.apply(action::Release{});
    CHECK_THAT(notice_text(app), mentions("no longer be loaded"));
    app.apply(WorkspaceCommand::undo);
    CHECK(watched_files(app.document()).size() == 1);
}

TEST_CASE("a level's export is named after its file") {
    const Scratch folder;
    const App app;
    CHECK_THAT(offered_text(app, ExportTarget::box2d), mentions(" shapes_pieces[]"));
    app.apply(action::OpenFiles{{folder.write("cave 2.tmx", row_map("1,0,1"))}});
    CHECK_THAT(offered_text(app, ExportTarget::box2d), mentions(" cave_2_pieces[]"));
    CHECK_THAT(offered_text(app, ExportTarget::library), mentions(" cave_2_shapes() {"));
    app.apply(ExportTarget::tiled);
    CHECK(english(app.documents().pending_export().value().stem) == "cave 2_shapes");
}

TEST_CASE("the library's headers compile together, and give back the very same shapes") {
    const Scratch folder;
    const Polygon holed{{{{{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, {{1, 1}, {1, 2}, {2, 1}}}},
                         {{{{20, 0}, {30, 0}, {25, 1e15}}}}},
                        FillRule::non_zero};
    const ShapeList shapes = ShapeList().with_entries(
        {{{"ball \"ñ\" \\", {Circle{{0.1, -1e-300}, 1.0 / 3}, {{2, -1}, 20, {75, 45}}}}},
         {{"floor", {Rectangle{{0.5, 0}, {30, -6}}}}, {.frame = 1}},
         {{"coin", {Circle{{}, 1}}}, {.hidden = true}},
         {{"ramp", {RotatedRectangle{{50, 40}, {24, 6}, 30}}}},
         {{"spike", {Triangle{{{{0, 0}, {4, 0}, {2, 3}}}}}}},
         {{"pill", {Capsule{{{{70, 5}, {80, 25}}}, 5}}}},
         {{"wedge", polygon_of({{{0, 0}, {7, 0}, {0, 4}}})}},
         {{"frame", {holed}}}});
    const ExportedText level =
        exported({shapes}, ExportTarget::library, {"level"}, Translator("es"));
    CHECK_THAT(english(level.warning.value()), mentions("hidden shapes are left out: 1"));
    folder.write("level.hpp", level.text);
    folder.write("hero.hpp", run_command({"fit", hero_png(folder), "--hitbox", "capsule", "--cell",
                                          "16x16", "--shared", "--format", "hitlab"})
                                 .out);
    const std::string source = folder.write("main.cpp", R"(#include "hero.hpp"
#include "level.hpp"
using namespace hitlab;
int main() {
    const std::vector<Shape> wanted{
        {Circle{{0.1, -1e-300}, 1.0 / 3}, {{2, -1}, 20, {75, 45}}},
        {Rectangle{{0.5, 0}, {30, -6}}},
        {RotatedRectangle{{50, 40}, {24, 6}, 30}},
        {Triangle{{{{0, 0}, {4, 0}, {2, 3}}}}},
        {Capsule{{{{70, 5}, {80, 25}}}, 5}},
        {Polygon{{Part{{Ring{{0, 0}, {7, 0}, {0, 4}}}}}}},
        {Polygon{{Part{{Ring{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, Ring{{1, 1}, {1, 2}, {2, 1}}}},
                  Part{{Ring{{20, 0}, {30, 0}, {25, 1e15}}}}}, FillRule::non_zero}}};
    const auto level = level_shapes();
    if (level.size() != wanted.size()) return 1;
    for (std::size_t i = 0; i < wanted.size(); ++i)
        if (level[i].shape != wanted[i]) return 2;
    if (level[0].name != "ball \"ñ\" \\" || level[0].frame != 0 || level[1].frame != 2) return 3;
    return std::holds_alternative<Capsule>(hero_shapes().at(0).shape.geometry) ? 0 : 4;
})");
    Process compiler({HITLAB_COMPILER, "-std=c++20", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                      "-I", std::string(HITLAB_SOURCE_DIR) + "/core/include", source, "-o",
                      folder.path("main").string()},
                     "/", {});
    const std::optional<int> status = compiler.wait();
    INFO(compiler.output());
    REQUIRE(status == 0);
    CHECK(Process({folder.path("main").string()}, "/", {}).wait() == 0);
}

TEST_CASE("render can draw every animation that it lists") {
    const Scratch folder;
    const Shape box{Rectangle{{0, 0}, {4, 4}}};
    const Shape ball{Circle{{2, 2}, 2}};
    const Shape wedge = polygon_of({{{3, 1}, {7, 2}, {5, 6}}});
    Scene sprites = scene_of({box});
    sprites.sprites = with_sprite(sprites_of(sprites), Side::a, sprites_of(sprites).sprites.b);
    const std::vector<Scene> scenes{scene_of({box, wedge}),
                                    scene_of({wedge}),
                                    scene_of({ball, {Circle{{-3, 1}, 2}}}),
                                    scene_of({box, {Circle{{-3, 1}, 1}}}),
                                    scene_of({box}, {-2, 1}),
                                    scene_of({ball}, {-2, 1}),
                                    scene_of({{box.geometry, {{1, 1}, 30, {1, 0}}}}),
                                    sprites};
    const std::string output = folder.path("figure.png").string();
    for (const std::string_view id : animation_ids()) {
        CAPTURE(id);
        REQUIRE(std::ranges::any_of(scenes, [&](const Scene& scene) {
            return run_command({"render", folder.write("scene.json", scene_json(scene)), "-o",
                                output, "--animation", std::string(id), "--at", "0.6", "--by",
                                "5,1", "--size", "401x240"})
                       .status == 0;
        }));
        CHECK(load_png(output).size == PixelSize{401, 240});
    }
}
