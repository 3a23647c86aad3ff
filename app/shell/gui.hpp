// One frame of the window: input in, ImGui's draw data and a backdrop out. It knows no platform.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/base/input.hpp"
#include "app/session/session.hpp"
#include "app/shell/layout.hpp"
#include "app/widgets/ui.hpp"
#include "app/widgets/widget.hpp"

namespace hitlab {

/// What the platform has to do, besides rendering ImGui's draw data on top.
struct FrameOutput {
    Layout layout{};
    Theme theme = Theme::light;
    Backdrop backdrop{};
    Cursor cursor = Cursor::arrow;
    std::string title{};
    ClipboardRequest clipboard{};
    std::vector<Widget> widgets{};         ///< Those that can be reached, in reading order.
    std::vector<std::string> cut_short{};  ///< The texts that did not fit.
    WidgetId focus = 0;
    bool has_popup = false;
    Hold hold = Hold::nothing;
    /// Seconds until another frame is wanted even if nothing happens; with none, the window sleeps.
    std::optional<double> wake_in{};
};

/// The sooner of two wishes for another frame.
inline std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
    return a && (!b || *a < *b) ? a : b;
}

/// It owns ImGui's context, so there is one at a time.
class Gui {
public:
    explicit Gui(Session& session, FieldEditor field_editor = FieldEditor::built_in,
                 TextureSource textures = {});
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// It needs a source of textures too.
    void use_host_font(HostFont font);

    void push(InputEvent event);
    [[nodiscard]] bool has_input() const;

    /// Call it before each frame. True if the font texture has to be sent to the renderer again.
    bool resize(PixelSize window, double density);

    /// `now` is in seconds.
    FrameOutput frame(double now);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace hitlab
