// What each control records about itself as it is drawn, so that it can be found by its name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include "app/base/input.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

enum class WidgetRole : std::uint8_t {
    button,
    checkbox,
    radio,
    option,
    menu_item,
    fold,
    link,
    field,
    editor,
    slider,
    // The rest are read, and not worked.
    canvas,
    status,
    heading,
    text
};

/// The page has an HTML element for each.
inline constexpr Ids<WidgetRole, 14> widget_role_ids{
    {"button", "checkbox", "radio", "option", "menuitem", "fold", "link", "textbox", "editor",
     "slider", "img", "status", "heading", "text"}};

/// The parts of the screen, in reading order.
enum class Landmark : std::uint8_t { top_bar, tools, picture, results, bottom_bar, popup };

/// What a field takes, so that a phone can bring the right keyboard. The last two are prose, which
/// wraps and is kept as it is typed. Only in a passage does Enter start a new line.
enum class FieldKind : std::uint8_t { text, number, count, phrase, passage };
inline constexpr Ids<FieldKind, 5> field_kind_ids{{"text", "number", "count", "phrase", "passage"}};

/// The view's own canvas, which has the focus when nothing else has.
inline constexpr WidgetId picture_id = 1;

/// A lesson's question. It is only text, but each step starts with the focus on it.
inline constexpr WidgetId question_id = 2;

struct Widget {
    WidgetRole role = WidgetRole::button;
    std::string name{};   ///< In the user's language.
    std::string value{};  ///< What a field or a slider holds, or a control shows beside its name.
    bool on = false;      ///< Checked, chosen or unfolded.
    bool enabled = true;
    Box place{};      ///< In the screen's pixels. Empty while it is scrolled out of sight.
    Box whole{};      ///< With the part that is out of sight.
    WidgetId id = 0;  ///< Text has none.
    Landmark landmark{};
    FieldKind kind{};
    double low = 0;  ///< A slider's range.
    double high = 0;
    std::string description{};  ///< How to use an editor.
    bool opens_menu = false;
    int marked_line = 0;  ///< The line of an editor that has an error, or 0.

    bool operator==(const Widget&) const = default;
    [[nodiscard]] bool is_control() const { return role < WidgetRole::canvas; }
    [[nodiscard]] bool is_prose() const {
        return kind == FieldKind::phrase || kind == FieldKind::passage;
    }
    [[nodiscard]] bool takes_focus() const {
        return (is_control() && enabled) || id == picture_id || id == question_id;
    }
};

/// All that one frame showed.
struct WidgetRecord {
    std::vector<Widget> widgets{};
    std::vector<std::string> cut_short{};  ///< The texts that did not fit.
};

/// What reaches the controls in one frame by any way but the pointer.
struct WidgetInput {
    WidgetId focus = 0;
    bool shows_ring = false;
    bool arrived = false;  ///< The focus has just moved.
    WidgetId activated = 0;
    int steps = 0;  ///< For the slider that has the focus.
    std::optional<SetWidgetValue> value{};
    std::vector<KeyPress> keys{};  ///< For the field of prose that has the focus.
    std::string pasted{};          ///< For the same field.
};

}  // namespace hitlab
