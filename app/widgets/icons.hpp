// Small pictures drawn with lines, so that they need no font and are sharp at any scale.
#pragma once

#include "app/widgets/ui.hpp"

namespace hitlab {

enum class Icon : std::uint8_t {
    plus,
    minus,
    fit,
    undo,
    redo,
    theme,
    help,
    close,
    check,
    open,
    closed,
    copy,
    bin,
    folder,
    file,
    up,
    turn,
    stretch,
    flip_x,
    flip_y,
    first,
    previous,
    play,
    pause,
    last,
    eye,
    eye_off,
    projector,
    full_screen,
    list,
    restart,
    bulb,
    print,
    tools,
    menu,
    down,
    pointer,
    marquee,
    pan,
    pencil,
    lock,
    lock_open,
    more,
};

/// About 16 pixels across.
void draw_icon(const Ui& ui, Icon icon, Vec2 center, Role role);

/// `marker.at` is on the screen, and its radius is for an ordinary one.
void draw_marker(const Ui& ui, const Marker& marker);

/// The outline of the shape that a new one of the kind starts as.
void draw_kind_icon(const Ui& ui, ShapeKind kind, Vec2 center, Role role);

}  // namespace hitlab
