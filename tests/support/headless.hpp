// Real ImGui frames, with no window.
#pragma once

#include "app/shell/gui.hpp"
#include "app/widgets/imgui_versions.hpp"
#include "tests/support/app.hpp"

namespace hitlab {

struct Headless {
    explicit Headless(PixelSize window = {1280, 720}, App app = App())
        : size(window), program(std::move(app)) {
        imgui::do_without_renderer();
        frame(0);
        settle();
    }

    void frame(double seconds_later) {
        gui.resize(size, 1);
        output = gui.frame(now += seconds_later);
        program.refuse_dropped_action();
    }

    /// Returns how many frames it took for the window to fall asleep.
    int settle() {
        int frames = 0;
        for (; frames == 0 || (output.wake_in && frames < 1000); ++frames) frame(0.02);
        now += 1;
        return frames;
    }

    void click(Vec2 at) {
        gui.push(PointerMove{at});
        gui.push(ButtonChange{Button::left, true});
        gui.push(ButtonChange{Button::left, false});
    }

    /// The control of that name in the last frame. It has to be in sight.
    [[nodiscard]] const Widget& widget(std::string_view name,
                                       std::optional<WidgetRole> role = std::nullopt) const {
        std::string names;
        for (const Widget& found : output.widgets) {
            if (found.name == name && found.role == role.value_or(found.role) &&
                !is_empty(found.place))
                return found;
            names += " “" + found.name + "”";
        }
        throw std::runtime_error("no “" + std::string(name) + "” is in sight among" + names);
    }

    /// All that the last frame said, a line for each control and text.
    [[nodiscard]] std::string text() const {
        std::string all;
        for (const Widget& shown : output.widgets)
            all += shown.name + (shown.value.empty() ? "" : " " + shown.value) + "\n";
        // A slide keeps a formula together with no-break spaces.
        for (std::size_t at = 0; (at = all.find("\u00a0", at)) != std::string::npos;)
            all.replace(at, 2, " ");
        return all;
    }

    /// Clicks a control, and draws until the window has answered.
    void use(std::string_view name, std::optional<WidgetRole> role = std::nullopt) {
        click(center_of(widget(name, role).place));
        for (int i = 0; i < 5; ++i) frame(0.02);
        now += 1;
    }

    void type(std::string_view text) {
        for (const char c : text) gui.push(KeyPress{.character = static_cast<char32_t>(c)});
    }

    [[nodiscard]] Vec2 on_screen(Vec2 world) const {
        return output.layout.canvas.min + program.camera().to_canvas(world) * output.layout.scale;
    }

    PixelSize size;
    App program;
    Gui gui{program.session()};
    FrameOutput output;
    double now = 0;
};

}  // namespace hitlab
