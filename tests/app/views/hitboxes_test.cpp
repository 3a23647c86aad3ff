// Hitboxes for each frame of a sheet, the origin, the brush, and the exports.
#include "app/io/png.hpp"
#include "app/scene/paint.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/sheets.hpp"

using namespace hitlab;

namespace {

/// The four frames, with a margin of 3 and a spacing of 2 that are solid.
Image spaced_frames() {
    const Image frames = four_frames();
    Image image;
    image.reset({76, 22});
    std::ranges::fill(image.pixels, sheet_green);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 64; ++x)
            image.pixels[image.index(3 + x + x / 16 * 2, 3 + y)] =
                frames.pixels[frames.index(x, y)];
    }
    return image;
}

void open_spaced_sheet(const App& app, const Scratch& folder) {
    app.apply(ViewId::fit);
    app.apply(action::OpenFiles{{folder.write("sheet.png", encode_png(spaced_frames()))}});
    app.apply(action::SetCell{Side::a, {76, 22}, 3, 0});
    app.apply(action::SetCell{Side::a, {70, 16}, 3, 2});
    app.apply(action::SetCell{Side::a, {16, 16}, 3, 2});
}

Scene every_kind() {
    const Polygon holed{
        {{{{{0, 20}, {30, 20}, {30, 50}, {0, 50}}, {{10, 30}, {20, 30}, {15, 40}}}}}};
    return {.shapes = ShapeList({{"ball", {Circle{{50, 10}, 8}}},
                                 {"floor <1>", {Rectangle{{0.5, 0}, {30, 6}}}},
                                 {"ramp", {RotatedRectangle{{50, 40}, {24, 6}, 30}}},
                                 {"pill", {Capsule{{{{70, 5}, {80, 25}}}, 5}}},
                                 {"egg", {Circle{{0, 0}, 4}, {{2, 1}, 20, {75, 45}}}},
                                 {"flag \"A\"", {class_polygon.geometry, {{3, -2}, 0, {5, 18}}}},
                                 {"frame", {holed}}}),
            .y_axis = YAxis::down};
}

}  // namespace

TEST_CASE("each frame of a spaced sheet gets its own hitbox, and the worst is found") {
    const Scratch folder;
    const App app;
    open_spaced_sheet(app, folder);
    const auto fitting = [&]() -> const Fitting& { return app.canvas().fitting().value(); };
    REQUIRE(fitting().frame_count() == 3);
    app.apply(action::FitToFrames{Frames::each});
    app.apply(action::Propose{Hitbox::box});
    CHECK_THAT(english(app.notice().value().text), mentions("no solid pixel: 1"));
    REQUIRE(app.scene().shapes.size() == 3);
    CHECK(fitting().misfit(Frames::all) == Misfit{(144 - 84) + (64 - 4), 0});

    app.apply(FitCommand::play);
    app.apply(action::Tick{0.2});
    CHECK(app.scene().shapes.bounds() == Box{{2, 2}, {14, 14}});
    app.apply(action::FitToFrames{Frames::current});
    app.apply(action::Propose{Hitbox::convex});
    for (int i = 0; i < 2; ++i) app.apply(action::Tick{0.2});
    CHECK(frame_shown(app.scene()) == 0);
    app.apply(FitCommand::worst_frame);
    CHECK(frame_shown(app.scene()) == 2);
    CHECK_FALSE(app.status().playing);

    const Scene read = parse_scene({"a", scene_json(app.scene())}).scene;
    CHECK(scene_json(read) == scene_json(app.scene()));
    CHECK(read.shapes.bounds() == Box{{1, 1}, {15, 15}});
    app.apply(action::FitToFrames{Frames::all});
    app.apply(action::Propose{Hitbox::box});
    CHECK(shapes_in(app.scene()) == std::vector<Shape>{{Rectangle{{0, 0}, {16, 16}}}});
}

TEST_CASE("the hitbox stays on the sprite when its origin changes") {
    const Scratch folder;
    const App app;
    open_spaced_sheet(app, folder);
    app.apply(SheetCommand::next_frame);
    app.apply(action::Propose{Hitbox::hull});
    const auto misfit = [&] { return app.canvas().fitting().value().misfit(Frames::current); };
    const Misfit before = misfit();
    app.apply(action::SetUnderlay{Underlay{Side::a, Anchor::origin}});
    CHECK(misfit() == before);
    app.apply(action::SetOrigin{{8, 15.5}});
    CHECK(app.scene().shapes.bounds() == Box{{-6, -13.5}, {6, -1.5}});
    app.apply(ViewId::masks);
    app.apply(action::SetTool{Tool::set_origin});
    app.apply(action::Press{{{1, -2}}});
    app.apply(ViewId::fit);
    CHECK(app.scene().shapes.bounds() == Box{{1, 0}, {13, 12}});
    CHECK(misfit() == before);
}

TEST_CASE("over a sprite a vertex snaps to the corner of a pixel") {
    const Scratch folder;
    const App app;
    open_spaced_sheet(app, folder);
    app.apply(action::Propose{Hitbox::hull});
    app.apply(action::Press{{{16, 16}}});
    app.apply(action::Move{{{12.7, 11.4}}});
    app.apply(action::Release{});
    CHECK(std::ranges::count(outer_ring(app.scene()), Vec2{13, 11}) == 1);
}

TEST_CASE("a stroke leaves no gap at any angle, and costs only its own rows") {
    Image clear;
    clear.reset({64, 64});
    for (const double angle : {0, 17, 30, 45, 90, 133}) {
        const App app(Translator(), work_of({}, ViewId::masks));
        app.apply(action::SetSprite{Side::a, sprite_of("a", std::make_shared<const Image>(clear))});
        app.apply(action::FlipSprite{Flip::x});
        app.apply(action::SetAngle{angle});
        app.apply(action::SetTool{Tool::paint});
        app.apply(action::SetBrush{angle > 40 ? 5.0 : 1.0});
        app.apply(action::Press{{{15.5, -30.5}}});
        app.apply(action::Move{{{45.5, -30.5}}});
        app.apply(action::Release{});
        const Comparison& shown = app.sprites().comparison();
        const Sprite& sprite = shown.pair.sprites.a;
        CAPTURE(angle);
        CHECK(shown.mask(Side::a) == *posed(sprite, {}).mask);
        int gaps = 0;
        for (int x = 16; x < 45; ++x) {
            for (const int y : {angle > 40 ? 29 : 30, 30})
                gaps += shown.mask(Side::a).is_solid(Pixel{x, y} - shown.corners.a) ? 0 : 1;
        }
        CHECK(gaps == 0);
        CHECK(sprite.image->pixels == clear.pixels);
        CHECK(sprite.paint->size() < 40);
    }
}

TEST_CASE("painting in the corner of a turned sprite's box enlarges its image, and moves nothing") {
    const App app(Translator(), work_of({}, ViewId::masks));
    app.apply(
        action::SetSprite{Side::a, sprite_of("a", std::make_shared<const Image>(four_frames()))});
    app.apply(action::SetAngle{GENERATE(30.0, 135.0)});
    app.apply(action::SetTool{Tool::paint});
    const Comparison before = app.sprites().comparison();
    const Box box = before.box(Side::a);
    const Vec2 corner = GENERATE_COPY(box.min + Vec2{1.5, 1.5}, box.max - Vec2{1.5, 1.5});
    app.apply(action::Press{{corner}});
    app.apply(action::Release{});
    const Comparison& after = app.sprites().comparison();
    int changed = 0;
    for (int y = 0; y < before.mask(Side::a).height(); ++y) {
        for (int x = 0; x < before.mask(Side::a).width(); ++x) {
            const Pixel now = Pixel{x, y} + before.corners.a - after.corners.a;
            changed +=
                before.mask(Side::a).is_solid(Pixel{x, y}) != after.mask(Side::a).is_solid(now) ? 1
                                                                                                : 0;
        }
    }
    CHECK(after.mask(Side::a).is_solid(place_at(corner) - after.corners.a));
    CHECK(changed <= 2);
}

TEST_CASE("Tiled and SVG exports open again as the same scene") {
    const Scene scene = every_kind();
    const ExportTarget target = GENERATE(ExportTarget::tiled, ExportTarget::svg);
    const Scene read =
        parse_scene({"export", exported(scene, target, {}, Translator()).text}).scene;
    for (std::size_t i = 0; i < 4; ++i)
        CHECK(kind_of(read.shapes[i].shape()) == kind_of(scene.shapes[i].shape()));
    RandomShapes rng(182);
    int differing = 0;
    for (int i = 0; i < 5000; ++i) {
        const Vec2 p{rng.uniform(-5, 90), rng.uniform(-5, 55)};
        const auto names = [&](const Scene& in) {
            std::set<std::string> found;
            for (const Hit hit : locate(in.shapes.all(), p).hits)
                found.insert(in.shapes[hit.shape].name());
            return found;
        };
        differing += names(read) != names(scene) ? 1 : 0;
    }
    CHECK(differing == 0);
}

TEST_CASE("Box2D loads the export, and agrees about sample points") {
    if (std::string(HITLAB_BOX2D).empty()) return skip("Box2D 2.4 is not installed");
    const Scratch folder;
    const Scene scene = every_kind();
    folder.write("level.h",
                 exported(scene, ExportTarget::box2d, {"level", 16}, Translator("es")).text);
    const std::string source = folder.write("main.cpp", R"(#include <stdio.h>
#include "level.h"
int main() {
    b2World world(b2Vec2(0, 0));
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2Body* body = world.CreateBody(&definition);
    for (const HitlabPiece& piece : level_pieces) {
        b2CircleShape circle;
        circle.m_p = piece.vertices[0];
        circle.m_radius = piece.radius;
        b2PolygonShape polygon;
        if (piece.radius == 0) polygon.Set(piece.vertices, piece.count);
        if (piece.radius == 0 && (polygon.m_count != piece.count || !polygon.Validate() ||
            b2Cross(piece.vertices[1] - piece.vertices[0], piece.vertices[2] - piece.vertices[0]) <= 0)) return 1;
        body->CreateFixture(piece.radius > 0 ? (b2Shape*)&circle : &polygon, 1);
    }
    for (int i = 0; i < 90 * 55; ++i) {
        bool hit = false;
        for (b2Fixture* at = body->GetFixtureList(); at; at = at->GetNext())
            hit = hit || at->TestPoint({(i % 90 + 0.37f) / 16, -(i / 90 + 0.29f) / 16});
        putchar(hit ? '1' : '0');
    }
})");
    Process compiler({HITLAB_COMPILER, source, HITLAB_BOX2D, "-o", folder.path("main").string()},
                     "/", {});
    const std::optional<int> status = compiler.wait();
    INFO(compiler.output());
    REQUIRE(status == 0);
    Process game({folder.path("main").string()}, "/", {});
    REQUIRE(game.wait() == 0);
    const std::string hits = game.output();
    int differing = 0;
    for (std::size_t i = 0; i < std::size_t{90} * 55; ++i) {
        const Vec2 p{static_cast<double>(i % 90) + 0.37,
                     std::floor(static_cast<double>(i) / 90) + 0.29};
        // A curve loses the vertices that Box2D 3 would drop, which moves it by about 1 cm.
        const Location location = locate(scene.shapes.all(), p, 0.2).location;
        differing +=
            location != Location::border && (location == Location::inside) != (hits.at(i) == '1')
                ? 1
                : 0;
    }
    CHECK(differing == 0);
}

TEST_CASE("Godot gets a node for each piece, with y down and one frame enabled") {
    const ShapeList shapes = ShapeList().with_entries(
        {{{"a/b", class_triangle}, {.frame = 0}}, {{"2", class_circle}, {.frame = 1}}});
    CHECK(exported({shapes}, ExportTarget::godot, {"my hero"}, Translator()).text ==
          R"([gd_scene format=3]

[sub_resource type="CircleShape2D" id="circle_2"]
radius = 4

[node name="my_hero" type="StaticBody2D"]

[node name="a_b_1" type="CollisionPolygon2D" parent="." groups=["frame_1"]]
polygon = PackedVector2Array(2, -5, 6, 0, 0, 0)

[node name="shape_2_2" type="CollisionShape2D" parent="." groups=["frame_2"]]
position = Vector2(0, 0)
shape = SubResource("circle_2")
disabled = true
)");
}

TEST_CASE("a sheet goes from opening to export in the window and on a phone") {
    const Scratch folder;
    Headless window(GENERATE(PixelSize{1280, 720}, PixelSize{390, 844}));
    open_spaced_sheet(window.program, folder);
    for (const std::string name : {"One for each", "Pieces: 1", "Godot"}) {
        window.settle();
        const auto found = std::ranges::find_if(window.output.widgets, [&](const Widget& widget) {
            return widget.name.starts_with(name);
        });
        REQUIRE(found != window.output.widgets.end());
        window.gui.push(ActivateWidget{found->id});
    }
    window.settle();
    window.program.apply(action::SaveTo{folder.path("hero")});
    CHECK_THAT(contents_of(folder.path("hero.tscn")), mentions(R"(groups=["frame_3"])"));
}

TEST_CASE("fit gives a shape for each frame in the image's pixels, or the cause") {
    const Scratch folder;
    const std::string png = folder.write("sheet.png", encode_png(spaced_frames()));
    const auto fit = [&](std::vector<std::string> more) {
        more.insert(more.begin(),
                    {"fit", png, "--cell", "16x16", "--margin", "3", "--spacing", "2", "--hitbox"});
        return run_command(more);
    };
    const auto boxes = fit({"box"});
    CHECK_THAT(boxes.errors, mentions("skipped: 1 of 4"));
    const Scene scene = parse_scene({"out", boxes.out}).scene;
    CHECK(scene.y_axis == YAxis::down);
    CHECK(shapes_in(scene) == std::vector<Shape>{{Rectangle{{3, 3}, {16, 16}}},
                                                 {Rectangle{{23, 5}, {12, 12}}},
                                                 {Rectangle{{40, 4}, {14, 14}}}});
    for (const Shape& shape :
         shapes_in(parse_scene({"out", fit({"convex", "--vertices", "3"}).out}).scene)) {
        for (const Part& part : std::get<Polygon>(shape.geometry).parts)
            CHECK(part.rings.at(0).size() == 3);
    }
    CHECK_THAT(fit({"box", "--format", "box2d", "--shared", "--origin", "8,16"}).out,
               mentions("{-0.25f, 0.5f}"));
    CHECK_THAT(fit({"convex", "--vertices", "2"}).errors, mentions("at least 3"));
    CHECK_THAT(fit({"box", "--cell", "15x16"}).errors,
               mentions("do not divide a sheet of 76×22, with a margin of 3"));
}

TEST_CASE("a hitbox is pasted into the frame that shows, and a frame that has gone exports none") {
    const Scratch folder;
    const App app;
    open_spaced_sheet(app, folder);
    app.apply(action::FitToFrames{Frames::each});
    app.apply(action::Propose{Hitbox::box});
    app.apply(action::Select{0, {}});
    app.apply(ArrangeCommand::copy);
    app.apply(SheetCommand::next_frame);
    CHECK_FALSE(app.editor().selection());
    app.apply(action::Paste{app.session().take_clipboard_request().copy.value()});
    CHECK(app.scene().shapes.traits(3).frame == 1);

    app.apply(action::SetCell{Side::a, {34, 16}, 3, 2});
    CHECK_THAT(exported(app.scene(), ExportTarget::godot, {}, Translator()).text,
               mentions("frame_2") && !mentions("frame_3"));
}

TEST_CASE("the commands pass over a hidden shape") {
    const Scratch folder;
    const std::string file = folder.write("a.json", R"({"shapes": [
        {"name": "ghost", "kind": "circle", "center": [0, 0], "radius": 1, "hidden": true},
        {"kind": "circle", "center": [0, 0], "radius": 1}, {"kind": "circle", "center": [1, 0], "radius": 1}]})");
    const Result collided = run_command({"collide", file, "--format", "json"});
    CHECK_THAT(collided.out, mentions("overlapping"));
    CHECK_THAT(collided.errors, mentions("left out: 1"));
    CHECK(run_command({"explain", file, "--point", "0,0", "--shape", "ghost"}).status == 1);
}
