// Where the fixed panes are. Everything here is in the screen's own pixels.
#pragma once

#include "app/canvas/view.hpp"
#include "app/scene/image.hpp"
#include "app/widgets/form.hpp"
#include "core/geometry/box.hpp"

namespace hitlab {

/// What the sheet of a phone, or the column of a slide, is showing.
enum class SheetTab : std::uint8_t { lesson, why, tools, code };

struct SheetState {
    SheetTab tab = SheetTab::why;
    bool tall = false;
    bool operator==(const SheetState&) const = default;
};

/// Which panes are wanted, and how large.
struct Arrangement {
    bool has_canvas = true;
    bool in_lesson = false;
    bool choices_in_a_row = false;  ///< Under a slide's picture.
    Dock dock = Dock::none;
    SecondCanvas second_canvas = SecondCanvas::none;
    bool has_editor = false;
    bool projector = false;  ///< Or a class is being given.
    double text_size = 1;
    SheetState sheet{};
    /// The pixels that an on-screen keyboard has taken. They change no form, or the field would go.
    double keyboard_height = 0;
    bool omits_panels = false;  ///< A lesson's step has only its text and the picture.
    bool has_player = false;
    std::size_t listing_lines = 0;  ///< Of the listing that a lesson's step shows.
};

/// A pane that is not wanted has an empty box.
struct Layout {
    Form form = Form::desk;
    double scale = 1;          ///< The screen's pixels to one of an ordinary screen.
    double control_size = 30;  ///< The side of a button, before scaling.
    Vec2 window{};
    Box top_bar{};
    Box headline{};
    Box lesson{};
    Box tools{};
    Box layers{};  ///< The strip over a desk's picture.
    Box canvas{};
    Box player{};   ///< A slide has none: there it comes and goes with the other controls.
    Box listing{};  ///< On a phone a listing is in the lesson's pane instead.
    Box local_view{};
    Box choices{};
    Box dock{};
    Box results{};
    Box status{};
    Box tabs{};  ///< On a slide, it has all the controls.
    bool operator==(const Layout&) const = default;
};

/// `density` is the scale that the system asks for. Nothing is drawn smaller than that and the size
/// of text ask for: a window with no room for a desk gets a phone's layout.
Layout layout_for(PixelSize window, double density, const Arrangement& arrangement = {});

Box& pane_for(Layout& layout, SheetTab tab);

/// It is taken from the foot of the column, so that the picture does not move.
void make_room_for_player(Layout& slide, SheetTab tab);

}  // namespace hitlab
