// Real ImGui frames, with no window.
#pragma once

#include "app/gui/gui.hpp"
#include "app/gui/imgui_versions.hpp"

namespace hitlab {

struct Headless {
    explicit Headless(PixelSize window = {1280, 720}) : size(window) {
        imgui::do_without_renderer();
        frame(0);
        settle();
    }

    void frame(double seconds_later) {
        gui.resize(size, 1);
        scenery = gui.frame(now += seconds_later);
    }

    /// Returns how many frames it took for the window to fall asleep.
    int settle() {
        int frames = 0;
        for (; frames == 0 || (scenery.wake_in && frames < 1000); ++frames) frame(0.02);
        now += 1;
        return frames;
    }

    void click(Vec2 at) {
        gui.push(PointerMove{at});
        gui.push(ButtonChange{Button::left, true});
        gui.push(ButtonChange{Button::left, false});
    }

    void type(std::string_view text) {
        for (const char c : text) gui.push(KeyPress{.character = static_cast<char32_t>(c)});
    }

    [[nodiscard]] Vec2 on_screen(Vec2 world) const {
        return scenery.layout.canvas.min +
               workbench.camera().to_canvas(world) * scenery.layout.scale;
    }

    PixelSize size;
    Workbench workbench{Words()};
    Gui gui{workbench};
    Scenery scenery;
    double now = 0;
};

}  // namespace hitlab
