// The Drone view and a map in the real program, on an Xvfb that each test starts for itself.
#include "app/formats/scene_file.hpp"
#include "app/gui/layout.hpp"
#include "app/workbench/coastline.hpp"
#include "app/workbench/drone_artist.hpp"
#include "app/workbench/workbench.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/processes.hpp"
#include "tests/window/driver.hpp"

using namespace hitlab;

namespace {

/// The program, and beside it a workbench with no window that knows where things will be.
struct Flown {
    Flown(const VirtualDisplay& display, const Scratch& folder, const std::string& argument,
          const std::optional<Document>& document = {})
        : twin(Words(), document),
          program({"env", "HITLAB_SCALE=1", HITLAB_PROGRAM, argument, "--size", "1280x720",
                   "--lang", "en"},
                  folder.path(),
                  {"DISPLAY=" + display.name(), "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11",
                   "LIBGL_ALWAYS_SOFTWARE=1", "XDG_CONFIG_HOME=" + folder.path().string()}),
          window(display.name()) {
        twin.apply(action::Resize{size_of(layout.canvas)});
    }

    [[nodiscard]] Vec2 at(Vec2 world) const {
        return layout.canvas.min + twin.camera().to_canvas(world);
    }

    [[nodiscard]] bool shows(Vec2 pixel, Role role) const {
        return eventually([&] { return window.pixel(pixel) == color_of(role, Theme::light); });
    }

    [[nodiscard]] bool banner_is(Location location) const {
        return shows({layout.right.max.x - 30, layout.right.min.y + 30}, role_of(location));
    }

    Layout layout = layout_for({1280, 720}, 1);
    Workbench twin;
    Process program;
    WindowDriver window;
};

}  // namespace

TEST_CASE("the drone flies, is steered, and lights zones by its broad phase") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    const Scratch folder;
    Flown app(display, folder, "--view=drone");
    app.twin.apply(GeneralCommand::show_drone);
    REQUIRE(app.banner_is(Location::inside));

    app.window.press({"space"});
    REQUIRE(app.banner_is(Location::outside));
    app.window.press({"Home"});
    REQUIRE(app.banner_is(Location::inside));

    // One leap over the laser gate.
    app.window.drag(app.at({14, 14}), app.at({70, 14}));
    REQUIRE(app.banner_is(Location::outside));
    CHECK(app.shows(app.at({50.5, 14}) + rotated({0, -40}, turn_of(15)), missed_role));

    const auto warehouse_is_tested = [&] {
        const Color color = app.window.pixel(app.at({79, 43}));
        return color.g > color.r + 30;
    };
    CHECK_FALSE(warehouse_is_tested());
    app.window.press({"n"});
    app.window.press({"n"});
    CHECK(eventually(warehouse_is_tested));
    app.window.press({"n"});
    CHECK(eventually([&] { return !warehouse_is_tested(); }));
}

TEST_CASE("a large map opens fitted, tells land from sea, and has a field") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    const Scratch folder;
    const Document map = coastline_document(100'000, Words());
    // Padded until it is large enough to be read behind the progress bar.
    folder.write("map.json", scene_json(map.saved) + std::string(8 << 20, ' '));
    Flown app(display, folder, "map.json", map);
    const Vec2 land = map.saved.point;
    const Vec2 sea{-60, 450};
    REQUIRE(app.shows(app.at(land), Role::inside));
    REQUIRE(app.banner_is(Location::inside));
    app.window.drag(app.at(land), app.at(sea));
    CHECK(app.banner_is(Location::outside));

    app.window.press({"6"});
    CHECK(eventually([&] {
        const Color color = app.window.pixel(app.at(land) + Vec2{9, 23});
        return color.b > color.r + 25;
    }));
}
