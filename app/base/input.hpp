// What a platform reports, with nothing in it that belongs to one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "hitlab/shapes.hpp"

namespace hitlab {

enum class Key : std::uint8_t {
    character,  ///< Whichever key gives KeyPress::character on the user's layout.
    left,
    right,
    up,
    down,
    home,
    end,
    tab,
    enter,
    escape,
    backspace,
    del,
    insert,
    page_up,
    page_down,
    f1,
    f9,
    f11,
};

struct Modifiers {
    bool control = false;  ///< On Apple's keyboards it is Command.
    bool shift = false;
    bool alt = false;
    bool operator==(const Modifiers&) const = default;
};

/// A key going down, or repeating. A character with Control is in lower case.
struct KeyPress {
    Key key = Key::character;
    char32_t character = 0;
    Modifiers modifiers{};
    bool operator==(const KeyPress&) const = default;
};

/// Only the named keys are reported when they are let go.
struct KeyRelease {
    Key key{};
};

enum class Button : std::uint8_t { left, right, middle };

enum class PointerKind : std::uint8_t { mouse, finger };

/// In the screen's own pixels, from the window's top left.
struct PointerMove {
    Vec2 at{};
    PointerKind kind = PointerKind::mouse;
};
struct PointerLeave {};
struct ButtonChange {
    Button button = Button::left;
    bool down = false;
};

inline constexpr double zoom_per_notch = 1.2;

/// In notches of a wheel; a trackpad gives fractions.
struct Scroll {
    Vec2 amount{};
};
struct FocusLoss {};
struct CloseRequest {};
struct FileDrop {
    std::vector<std::filesystem::path> paths{};
};

/// The answer to a wish to paste.
struct ClipboardText {
    std::string text{};
};

/// One of the files that are being watched.
struct FileChange {
    std::filesystem::path path{};
};

/// Names a control from one frame to the next.
using WidgetId = std::uint32_t;

// A page has an HTML element for each control, and these are what happens to one.
struct FocusWidget {
    WidgetId id = 0;
    bool by_keyboard = false;
};
struct ActivateWidget {
    WidgetId id = 0;
};
enum class Entry : std::uint8_t { typing, left, entered };
struct SetWidgetValue {
    WidgetId id = 0;
    std::string text{};
    Entry entry = Entry::entered;
};

using InputEvent =
    std::variant<PointerMove, PointerLeave, ButtonChange, Scroll, KeyPress, KeyRelease, Modifiers,
                 FocusLoss, CloseRequest, FileDrop, ClipboardText, FileChange, FocusWidget,
                 ActivateWidget, SetWidgetValue>;

enum class Cursor : std::uint8_t { arrow, text, hand, crosshair };

/// A shortcut with Control. `typed` is what the key types, and `place` its letter or digit on a US
/// keyboard, or 0. The layout decides, except that digits need no Shift, as they do on AZERTY, and
/// that a layout with no Latin letters goes by the place.
constexpr KeyPress control_shortcut(char32_t typed, char32_t place, Modifiers modifiers) {
    const bool is_digit_key = place >= '0' && place <= '9';
    const bool sizes_text = !modifiers.shift && (typed == '-' || typed == '+' || typed == '=');
    if (is_digit_key && place != '0' && !sizes_text)
        return {Key::character, place, {.control = true}};
    return {Key::character, (typed == 0 || typed > '~') && place != 0 ? place : typed, modifiers};
}

}  // namespace hitlab
