// The real program, on an Xvfb that each test starts for itself.
#include "app/kinds/files/scene_file.hpp"
#include "app/scene/gallery.hpp"
#include "app/session/storage/settings_store.hpp"
#include "tests/support/lone_editor.hpp"
#include "tests/window/twinned.hpp"

using namespace hitlab;

namespace {

/// The program with the class's polygon open from a scene file, started in a folder of its own.
struct Running {
    Running(const VirtualDisplay& display, PixelSize size, double density)
        : layout(layout_for(size, density)),
          camera(LoneEditor(scene_of({class_polygon}), size_of(layout.canvas) / layout.scale)
                     .camera()),
          file(folder.write("scene.json", scene_json(scene_of({class_polygon})))),
          program({"env", "HITLAB_SCALE=" + std::to_string(density), HITLAB_PROGRAM, "scene.json",
                   "--size", std::to_string(size.width) + "x" + std::to_string(size.height)},
                  folder.path(), settings_for(display.name())),
          window(display.name()) {}

    /// Expects other panes from now on, with the polygon fitted to the canvas that they leave.
    void rearrange(const Arrangement& arrangement) {
        layout = layout_for({static_cast<int>(layout.window.x), static_cast<int>(layout.window.y)},
                            1, arrangement);
        camera =
            LoneEditor(scene_of({class_polygon}), size_of(layout.canvas) / layout.scale).camera();
    }

    [[nodiscard]] Vec2 at(Vec2 world) const {
        return layout.canvas.min + camera.to_canvas(world) * layout.scale;
    }
    void drag(Vec2 from, Vec2 to) { window.drag(at(from), at(to)); }

    [[nodiscard]] bool shows(Vec2 pixel, Role role, Theme theme = Theme::light) const {
        return eventually([&] { return window.pixel(pixel) == color_of(role, theme); });
    }

    [[nodiscard]] bool banner_is(Location location) const {
        return shows(
            Vec2{layout.results.max.x, layout.results.min.y} + Vec2{-30, 55} * layout.scale,
            role_of(location));
    }

    /// Both the banner and P itself.
    [[nodiscard]] bool says(Location location, Vec2 point) const {
        return banner_is(location) && shows(at(point), role_of(location));
    }

    [[nodiscard]] bool is_bluish(Vec2 world) const {
        return window.pixel(at(world)).b > window.pixel(at(world)).r + 10;
    }

    Layout layout;
    Camera camera;
    Scratch folder;
    std::string file;
    Process program;
    WindowDriver window;
};

}  // namespace

TEST_CASE("dragging and undoing and saving show in the pixels and in the file") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Running app(display, {1280, 720}, 1);
    REQUIRE(app.says(Location::inside, {2, 3}));

    app.window.press({"Up"});
    REQUIRE(app.says(Location::inside, {2, 3.1}));
    app.drag({2, 3.1}, {5, 3.5});
    REQUIRE(app.says(Location::border, {5, 3.5}));
    app.drag({5, 3.5}, {5.5, 2.5});
    REQUIRE(app.says(Location::outside, {5.5, 2.5}));
    CHECK(app.shows(app.at({4.7, 1.7}), Role::paper));

    app.drag({4, 2}, {6.5, 2});
    REQUIRE(app.says(Location::inside, {5.5, 2.5}));
    CHECK(app.is_bluish({4.7, 1.7}));
    app.window.press({"Control_L", "z"});
    REQUIRE(app.says(Location::outside, {5.5, 2.5}));
    CHECK(app.shows(app.at({4.7, 1.7}), Role::paper));

    app.drag({0, 5}, {1, 4});
    app.window.press({"Control_L", "s"});
    REQUIRE(eventually([&] { return load_scene(app.file).scene.point == Vec2{5.5, 2.5}; }));
    CHECK(outer_ring(load_scene(app.file).scene) == Ring{{0, 0}, {6, 0}, {4, 2}, {6, 5}, {1, 4}});
    app.window.ask_to_close();
    CHECK(app.program.wait() == 0);
}

TEST_CASE("closing with unsaved changes asks and Enter saves") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Running app(display, {1024, 768}, 1);
    REQUIRE(app.says(Location::inside, {2, 3}));
    app.drag({2, 3}, {5, 2});
    REQUIRE(app.says(Location::outside, {5, 2}));
    app.window.ask_to_close();
    REQUIRE(eventually([&] { return app.window.pixel({400, 10}).r < 200; }));  // The veil.
    CHECK_FALSE(app.program.exit_status());
    app.window.press({"Return"});
    CHECK(app.program.wait() == 0);
    CHECK(load_scene(app.file).scene.point == Vec2{5, 2});
}

TEST_CASE("on a dense screen the shader colours the field cool inside and warm outside") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Running app(display, {2048, 1536}, 2);
    REQUIRE(app.says(Location::inside, {2, 3}));
    app.window.press({"6"});
    const auto color = [&](Vec2 world) { return app.window.pixel(app.at(world)); };
    REQUIRE(eventually([&] { return color({4.7, 1.7}).r > color({4.7, 1.7}).b + 10; }));
    CHECK(app.is_bluish({3.3, 0.2}));
    CHECK(color({2.3, 1.7}).r < color({3.3, 0.2}).r - 20);  // Deeper is darker.
    app.drag({2, 3}, {3, 0});
    CHECK(app.says(Location::border, {3, 0}));
    app.window.press({"t"});
    CHECK(app.shows({800, 6}, Role::card, Theme::dark));
}

TEST_CASE("the panels are still drawn once the fonts have changed size") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Running app(display, {1280, 720}, 1);
    REQUIRE(app.says(Location::inside, {2, 3}));
    app.window.press({"F9"});
    app.rearrange({.projector = true});
    const Box& column = app.layout.results;
    CHECK(app.shows(Vec2{column.max.x, column.min.y} + Vec2{-30, 30} * app.layout.scale,
                    Role::inside));
}

TEST_CASE("a screenshot does not wait for a flight to end") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    const Scratch folder;
    folder.write("flight.json", R"({"title": "a", "steps": [
        {"title": "b", "text": "c", "view": "drone", "drone": {"flying": true}}]})");
    Process program({HITLAB_PROGRAM, "flight.json", "--screenshot", "out.png"}, folder.path(),
                    settings_for(display.name()));
    REQUIRE(program.wait() == 0);
    CHECK(contents_of(folder.path("out.png")).size() > 20'000);
}

TEST_CASE("a screenshot has the size asked for") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    const Scratch folder;
    Process program(
        {HITLAB_PROGRAM, "--size", "1280x768", "--lang", "es", "--screenshot", "out.png"},
        folder.path(), settings_for(display.name()));
    REQUIRE(program.wait() == 0);
    const std::string png = contents_of(folder.path("out.png"));
    CHECK(png.substr(12, 12) == std::string("IHDR\0\0\x05\0\0\0\x03\0", 12));
    CHECK(png.size() > 20'000);  // A blank one is a few thousand bytes.
}

TEST_CASE("with no OpenGL 3.3 the program says what to do") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Process program({"env", "MESA_GL_VERSION_OVERRIDE=2.1", HITLAB_PROGRAM}, "/",
                    settings_for(display.name()));
    CHECK(program.wait() == 1);
    CHECK_THAT(program.output(), mentions("needs OpenGL 3.3"));
}

TEST_CASE("with no display the window says so and classify still works") {
    Process window({HITLAB_PROGRAM}, "/", settings_for(""));
    CHECK(window.wait() == 1);
    CHECK_THAT(window.output(), mentions("no display"));
    Process command({HITLAB_PROGRAM, "classify", fixture_path, "--point", "-3,0"}, "/",
                    settings_for(""));
    CHECK(command.wait() == 0);
    CHECK(command.output() == "(-3, 0): inside (circle)\n");
}

TEST_CASE(
    "a sprite is dragged from apart through ghost to hit and painted and saved and reopened") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Running app(display, {1280, 720}, 1);
    REQUIRE(app.says(Location::inside, {2, 3}));
    app.window.press({"Control_L", "2"});
    Document document{Scene{}};
    app.camera = SpriteEditor(document, app.camera.size).camera();
    const auto middle = [](int x, int y) { return Vec2{x + 0.5, -y - 0.5}; };

    app.drag(middle(17, 2), middle(22, 2));
    REQUIRE(app.banner_is(Location::outside));
    app.drag(middle(22, 2), middle(17, 2));
    REQUIRE(app.banner_is(Location::border));
    app.window.press({"p"});
    app.drag(middle(11, 7), middle(11, 7));
    REQUIRE(app.banner_is(Location::inside));
    app.window.press({"Control_L", "z"});
    REQUIRE(app.banner_is(Location::border));
    app.window.press({"m"});
    app.drag(middle(17, 2), middle(15, 8));
    REQUIRE(app.banner_is(Location::inside));
    CHECK(app.shows(app.at(middle(11, 9) + Vec2{0.3, 0}), Role::inside));

    app.window.press({"e"});
    app.drag(middle(18, 8), middle(19, 8));
    app.window.press({"Control_L", "s"});
    REQUIRE(eventually([&] { return load_scene(app.file).scene.sprites.has_value(); }));
    const Comparison saved = compare(load_scene(app.file).scene.sprites.value());
    CHECK(saved.offset() == Pixel{9, 2});
    CHECK(saved.mask(Side::b).solid_count() ==
          compare(starting_pair()).mask(Side::b).solid_count() - 2);
    app.window.ask_to_close();
    REQUIRE(app.program.wait() == 0);

    const Process again({HITLAB_PROGRAM, app.file, "--size", "1280x720"}, "/",
                        settings_for(display.name()));
    const WindowDriver window(display.name());
    CHECK(eventually(
        [&] { return window.pixel({1250, 103}) == color_of(Role::inside, Theme::light); }));
}

TEST_CASE("a polygon is stepped to its end and back and a mistake is switched on") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Running app(display, {1280, 720}, 1);
    REQUIRE(app.says(Location::inside, {2, 3}));
    app.window.press({"c"});
    app.rearrange({.dock = Dock::code});
    const auto has_crossing = [&] {
        return app.window.pixel(app.at({14.0 / 3, 3}) - Vec2{7, 0}) ==
               color_of(Role::ink, Theme::light);
    };
    const auto has_way_out = [&] {
        return app.window.pixel(app.at({2, 5})) == color_of(Role::inside, Theme::light);
    };
    const auto has_lit_line = [&] {
        for (int y = 30; y < size_of(app.layout.dock).y; y += 12) {
            if (app.window.pixel({1250, app.layout.dock.min.y + y}).b < 200) return true;
        }
        return false;
    };
    REQUIRE(eventually(has_lit_line));
    CHECK_FALSE(has_crossing());
    for (int step = 0; step < 5; ++step) app.window.press({"period"});
    REQUIRE(eventually(has_crossing));
    app.window.press({"End"});
    REQUIRE(eventually(has_way_out));
    CHECK(eventually(has_lit_line));
    for (int step = 0; step < 10; ++step) app.window.press({"comma"});
    REQUIRE(eventually(has_crossing));
    app.window.press({"Home"});
    REQUIRE(eventually([&] { return !has_crossing() && !has_way_out(); }));

    app.window.press({"k"});
    Headless twin;
    twin.use("Mistakes");
    const Vec2 second_mistake =
        center_of(twin.widget(english(info_of(Mistake::vertex_twice).title)).place);
    app.rearrange({});
    REQUIRE(app.says(Location::inside, {2, 3}));
    app.window.drag(second_mistake, second_mistake);
    app.rearrange({.dock = Dock::code});
    CHECK(
        app.shows(app.at({1, 2}), Role::mismatch));  // Level with the vertex that it counts twice.
}

TEST_CASE("a clicker runs a lesson from a file and the language is remembered") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    const Scratch folder;
    std::vector<std::string> settings = settings_for(display.name());
    settings.insert(settings.end(),
                    {"XDG_CONFIG_HOME=" + folder.path().string(), "HITLAB_SCALE=1"});
    const std::string lesson = HITLAB_SOURCE_DIR "/tests/fixtures/lesson_version_1.json";
    Process program({HITLAB_PROGRAM, lesson, "--projector", "--size", "1920x1080", "--lang", "en"},
                    folder.path(), settings);
    WindowDriver window(display.name());
    const Layout slide = layout_for(
        {1920, 1080}, 1, {.in_lesson = true, .choices_in_a_row = true, .projector = true});
    const auto first_choice_is_lit = [&](bool lit) {
        const Vec2 inside = slide.choices.min + Vec2{30, 22} * slide.scale;
        return eventually(
            [&] { return (window.pixel(inside) != color_of(Role::card, Theme::light)) == lit; });
    };
    REQUIRE(first_choice_is_lit(false));
    window.press({"Next"});
    REQUIRE(first_choice_is_lit(true));
    window.press({"Prior"});
    REQUIRE(first_choice_is_lit(false));
    window.press({"l"});
    window.ask_to_close();
    REQUIRE(program.wait() == 0);
    FolderStorage storage(folder.path("hitlab"));
    CHECK(SettingsStore(storage).settings().language == "es");
    CHECK_FALSE(storage.read("progress.json"));
}
