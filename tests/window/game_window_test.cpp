// Fitting a hitbox in the real program, on an Xvfb that the test starts for itself.
#include "app/formats/png.hpp"
#include "app/formats/scene_file.hpp"
#include "app/gui/layout.hpp"
#include "app/workbench/frame_pictures.hpp"
#include "app/workbench/workbench.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/sheets.hpp"
#include "tests/window/driver.hpp"

using namespace hitlab;

namespace {

/// The program with a sheet open, and beside it a workbench that knows where things will be.
struct Fitter {
    explicit Fitter(const VirtualDisplay& display)
        : files{folder.write(
                    "scene.json",
                    R"({"shapes": [], "y_axis": "down", "underlay": {}, "point": [-2, -2]})"),
                folder.write("sheet.png", encode_png(four_frames()))},
          twin(Words(), open_document(files)),
          program({"env", "HITLAB_SCALE=1", HITLAB_PROGRAM, "scene.json", "sheet.png", "--size",
                   "1280x720", "--lang", "en"},
                  folder.path(),
                  {"DISPLAY=" + display.name(), "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11",
                   "LIBGL_ALWAYS_SOFTWARE=1", "XDG_CONFIG_HOME=" + folder.path().string()}),
          window(display.name()) {
        twin.apply(action::Resize{size_of(layout.canvas)});
    }

    [[nodiscard]] Vec2 at(Vec2 world) const {
        return layout.canvas.min + twin.camera().to_canvas(world);
    }

    [[nodiscard]] bool shows(Vec2 world, Color color) const {
        return eventually([&] { return window.pixel(at(world)) == color; });
    }

    void press(const std::vector<std::string>& keys, Command meaning) {
        window.press(keys);
        twin.apply(meaning);
    }

    Scratch folder;
    std::vector<std::filesystem::path> files;
    Layout layout = layout_for({1280, 720}, 1);
    Workbench twin;
    Process program;
    WindowDriver window;
};

}  // namespace

TEST_CASE("a sheet's frame gets a hitbox that is edited and copied and outlasts a reload") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    Fitter app(display);
    app.press({"Control_L", "1"}, GeneralCommand::show_shapes);
    app.press({"g"}, Lens::fitting);
    REQUIRE(app.shows({24.5, 12.5}, sheet_green));

    // Drag round the first frame, and step on to the diamond.
    app.press({"r"}, GameCommand::pick_frame);
    REQUIRE(app.shows({0.5, -15.5}, sheet_green));
    app.window.drag(app.at({-0.2, 0.2}), app.at({16.1, -16.1}));
    app.twin.apply(action::SetCell{Side::a, {16, 16}});
    app.twin.apply(GeneralCommand::escape);
    REQUIRE(app.shows({15.5, 15.5}, sheet_green));
    app.press({"d"}, GameCommand::next_frame);
    const Color paper = color_of(Role::paper, Theme::light);
    REQUIRE(app.shows({15.5, 15.5}, paper));

    const Vec2 hull_row = app.layout.right.min + Vec2{70, 457};
    app.window.drag(hull_row, hull_row);
    app.twin.apply(action::Propose{Hitbox::hull});
    Ring hull = outer_ring(app.twin.scene());
    const auto tip = std::ranges::find(hull, Vec2{7, 14});
    REQUIRE(tip != hull.end());
    REQUIRE(eventually([&] { return app.window.pixel(app.at({8, 14})).g < 80; }));
    app.window.drag(app.at(*tip), app.at({8, 10}));
    *tip = {8, 10};
    REQUIRE(app.shows({7.25, 12.25}, color_of(miss_role, Theme::light)));

    Image changed = four_frames();
    changed.pixels[changed.index(31, 15)] = sheet_green;
    save_png(app.files[1], changed);
    REQUIRE(app.shows({15.25, 15.25}, color_of(miss_role, Theme::light)));

    // Out through the display's clipboard, and back in as the only shape.
    app.window.press({"Control_L", "c"});
    app.window.drag(app.at({8, 6}), app.at({8, 6}));
    app.window.press({"Delete"});
    REQUIRE(app.shows({7.25, 12.25}, sheet_green));
    app.window.press({"Control_L", "v"});
    REQUIRE(app.shows({7.25, 12.25}, color_of(miss_role, Theme::light)));
    app.window.press({"Control_L", "s"});
    app.window.press({"Return"});
    const std::filesystem::path saved = app.folder.path("sheet.json");
    REQUIRE(eventually([&] { return std::filesystem::exists(saved); }));
    CHECK(shapes_in(load_scene(saved).scene) == std::vector{polygon_of({hull})});
}
