// The keyboard's focus. It moves among the controls that the last frame recorded.
//
// With no control in focus the keys go to the picture, which is where a click leaves them.
#pragma once

#include <optional>
#include <vector>
#include "app/base/input.hpp"
#include "app/canvas/view.hpp"
#include "app/widgets/widget.hpp"

namespace hitlab {

class Focus {
public:
    /// False if the key is left for the picture, a shortcut or a dialog.
    bool take(KeyPress press, const ViewStatus& status);
    /// Is the key for a code editor that has the focus? Tab passes by one until it has been typed
    /// in, and again after Esc.
    bool gives_to_editor(KeyPress press);

    void set(WidgetId id, bool by_keyboard);
    void scroll_into_view() { input_.arrived = true; }
    void activate(WidgetId id) { input_.activated = id; }
    void give(SetWidgetValue value) { input_.value = std::move(value); }
    /// These two are for the field of prose that has the focus.
    void give(KeyPress press) { input_.keys.push_back(press); }
    void paste(std::string text) { input_.pasted = std::move(text); }
    /// A click has put the caret there.
    void note_typing(WidgetId id);

    /// For the frame that is about to be drawn.
    WidgetInput take_input();
    /// Call it with each frame's widgets, in reading order. True if the focus had to move.
    bool follow(const std::vector<Widget>& widgets);

    [[nodiscard]] WidgetId id() const { return input_.focus; }
    [[nodiscard]] bool shows_ring() const { return input_.shows_ring; }
    /// Null if nothing in sight has the focus.
    [[nodiscard]] const Widget* widget() const;
    [[nodiscard]] bool is_in_popup() const { return in_popup_; }

private:
    void move(Way way);
    bool take_for_control(KeyPress press, const Widget& control);

    WidgetInput input_{.focus = picture_id};
    std::vector<Widget> stops_;
    bool in_popup_ = false;
    WidgetId opener_ = picture_id;  ///< Where the focus goes back to when the popup closes.
};

/// Does this Tab go to a handle within the picture? Someone who is tabbing past has to press Enter
/// first, since there may be thousands.
bool stays_in_picture(KeyPress tab, const ViewStatus& status, bool came_by_keyboard);

/// Would Enter mark the first handle?
inline bool can_enter_picture(const ViewStatus& status) {
    return status.scene != nullptr && status.has_next_stop && !status.has_previous_stop;
}

}  // namespace hitlab
