// The controls that panels are made of. They draw their own text, so a name with % or ## in it
// shows as typed.
#pragma once

#include <functional>
#include <span>

#include "app/kinds/common/formula.hpp"
#include "app/widgets/icons.hpp"

namespace hitlab {

using Contents = std::function<void()>;

enum class Scrolling : std::uint8_t { fixed, scrolls };

/// A window that stays where it is put. It has no background of its own. With no room, it is left
/// out.
void pane(const char* id, const Box& box, Vec2 padding, Scrolling scrolling,
          const Contents& contents);

/// The scrolling pane at the left of every view. `picker` chooses the scene, and comes before the
/// main controls.
void left_pane(Ui& ui, const char* id, const Box& box, const Contents& contents,
               const Contents& picker = {});

/// Draws nothing if another pane has them.
void draw_main_controls(Ui& ui);

/// A rounded box as wide as the pane and as tall as its contents.
void card(Ui& ui, Role fill, Role edge, const Contents& contents);

/// A list that, if it is long, builds only the rows in view.
void row_list(const char* id, Vec2 size, std::size_t count, double row_height,
              std::optional<std::size_t> scroll_to, const std::function<void(std::size_t)>& row);

/// Opens under or over the last control when `open` is true.
void menu(Ui& ui, const char* id, bool open, const Contents& contents, int columns = 1);

/// Opens at the pointer, or as near to it as there is room.
void context_menu(Ui& ui, bool open, const Contents& contents);

/// Takes up room, and says where.
Box place(Vec2 size);
void gap(const Ui& ui, double height);
void heading(const Ui& ui, const Text& text);
void paragraph(const Ui& ui, std::string_view text, Role role = Role::ink, Face face = Face::small);

/// Writes in the middle of the box's height, on as many lines as it takes.
void write_wrapped(const Ui& ui, const Box& box, std::string_view text, Face face, Role role);

/// The pointer lights a quantity, and brings up all the digits of a number.
void formula_line(Ui& ui, const Formula& formula);

/// Shown while the pointer is on the last control.
void tooltip(const Ui& ui, const std::string& text);

void show_tip(const Ui& ui, const std::string& text, Face face);

/// A clickable area that draws nothing.
struct Spot {
    Box box{};
    bool clicked = false;  ///< Or worked by a key.
    bool hovered = false;
};
/// Two of the same name in one pane need different ImGui ids pushed.
Spot spot(Ui& ui, Widget widget, Vec2 size);

enum class Look : std::uint8_t { outlined, flat, strong, disabled };

/// Draws a button's body, and returns the colour for what goes on it.
Role draw_button(const Ui& ui, const Spot& spot, Look look);

Vec2 button_size(const Ui& ui, const Text& label);
bool button(Ui& ui, const Text& label, Look look = Look::outlined);

/// As wide as the pane, and as tall as its label needs.
bool wide_button(Ui& ui, const std::string& label);

/// Its tooltip is its name, unless it is given one.
bool icon_button(Ui& ui, Icon icon, const std::string& name, Look look = Look::outlined,
                 const std::string& tip = {});

/// A button as wide as the pane, for opening a menu.
bool drop_down(Ui& ui, const Text& label, double width = 0, Look look = Look::outlined);

/// Keeps the next button on the same line if it fits there.
void flow(const Ui& ui, const Text& next_label);

/// The box of a line that lights under the pointer, and while it is an option that is chosen.
Spot row(Ui& ui, Widget widget, double width = 0);
inline Widget option(std::string name, bool chosen = false, std::string value = {}) {
    return {WidgetRole::option, std::move(name), std::move(value), chosen};
}
/// A little less than a button's, unless it is for a finger.
inline double row_height(const Ui& ui) { return ui.form == Form::phone ? ui.control() : ui.px(28); }

/// A row with its name written in it, on more lines if need be. The name starts at `indent`.
Spot labelled_row(Ui& ui, Widget widget, double indent, Role role = Role::ink);

/// Each returns true when clicked.
bool check_row(Ui& ui, const Text& label, bool checked);
bool menu_item(Ui& ui, const std::string& label, const std::string& note, Look look = Look::flat);

void menu_heading(const Ui& ui, const std::string& title, const std::string& note = {});

/// Returns whether the part is unfolded.
bool fold(Ui& ui, const Text& label, Fold part);

/// Returns the option that was clicked.
std::optional<std::size_t> choice(Ui& ui, std::span<const Text> options, std::size_t current);

}  // namespace hitlab
