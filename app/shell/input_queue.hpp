// Hands events to ImGui no faster than it can see them.
//
// ImGui looks at the input once a frame, so a click or a key that came and went between two frames
// would be lost, and a press would seem to happen wherever the pointer ended up. Events wait here
// until a frame can take them in order.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "app/canvas/commands.hpp"
#include "app/widgets/imgui_versions.hpp"

namespace hitlab {

/// What a frame's events hold for the program itself.
struct FrameInput {
    std::optional<KeyPress> key{};   ///< One that no field took.
    std::optional<Key> field_key{};  ///< One that a field took.
    std::vector<Key> released{};
    Vec2 scroll{};
    bool leave_field = false;  ///< So that its text is applied before the next event.
    bool lost_focus = false;
    bool close_requested = false;
    std::vector<std::filesystem::path> dropped{};
    std::optional<std::string> pasted{};
    std::vector<std::filesystem::path> changed{};
    bool pointer_moved = false;
    bool pointer_pressed = false;
    std::optional<FocusWidget> focus{};
    std::optional<ActivateWidget> activation{};
    std::optional<SetWidgetValue> value{};
};

/// Who gets the keys.
enum class Keyboard : std::uint8_t { shortcuts, field };

class InputQueue {
public:
    void push(InputEvent event);
    [[nodiscard]] bool is_empty() const { return events_.empty() && !held_key_; }

    /// Call it just before ImGui's frame begins.
    FrameInput feed(Keyboard keyboard, const CommandList& commands);

    /// The next event, if it is a key. Several shortcuts can share a frame, which keeps a held
    /// arrow key from running on after it is let go.
    [[nodiscard]] std::optional<KeyPress> take_key();
    /// The same key, which stays in the queue. Null if there is none.
    [[nodiscard]] const KeyPress* next_key() const {
        return events_.empty() ? nullptr : std::get_if<KeyPress>(&events_.front());
    }

    [[nodiscard]] Vec2 pointer() const { return pointer_; }
    [[nodiscard]] PointerKind pointer_kind() const { return pointer_kind_; }
    [[nodiscard]] Modifiers modifiers() const { return modifiers_; }

private:
    /// False if the frame can take no more.
    bool feed_one(const InputEvent& event, Keyboard keyboard, FrameInput& input);
    bool feed_field(KeyPress press, FrameInput& input);

    std::deque<InputEvent> events_;
    std::optional<ImGuiKey> held_key_;
    Vec2 pointer_;
    PointerKind pointer_kind_ = PointerKind::mouse;
    Modifiers modifiers_;
    int buttons_down_ = 0;
};

}  // namespace hitlab
