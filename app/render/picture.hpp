// What a canvas shows, as plain values that any painter can draw.
//
// The backdrop is heavy and seldom changes, so painters keep it. The marks on top are few, and are
// made afresh for each frame.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/render/camera.hpp"
#include "app/render/theme.hpp"
#include "core/queries/field.hpp"

namespace hitlab {

/// In world coordinates. The outline is shared, so a map is never copied for a frame.
struct Path {
    std::shared_ptr<const Outline> outline{};
    Role fill = Role::none;
    Role stroke = Role::ink;
    double width = 2;  ///< Pixels.
    bool operator==(const Path&) const = default;
};

/// A hairline right across the canvas, where one coordinate has a fixed value.
struct GridLine {
    Axis fixed = Axis::x;
    double at = 0;  ///< Pixels.
    Role role = Role::grid;
    bool operator==(const GridLine&) const = default;
};

/// A mask at one world unit to a pixel.
struct Stamp {
    std::shared_ptr<const Mask> mask{};
    Vec2 corner{};  ///< The top left.
    Role role = Role::ink;
    std::shared_ptr<const Image> colors{};  ///< An image of the mask's size, drawn in its place.
    bool dotted = false;     ///< Gives each large pixel a dot, so that colour is not its only sign.
    bool checkered = false;  ///< A checkerboard shows through where it is clear.
    bool operator==(const Stamp&) const = default;
};

struct Drawing {
    Camera camera{};
    std::vector<GridLine> grid{};
    std::vector<Path> paths{};
    std::vector<Stamp> stamps{};
    bool operator==(const Drawing&) const = default;
};

/// What to make of a distance field. Lengths are in world units, and 0 turns a thing off.
struct Shading {
    std::shared_ptr<const Field> field{};
    double band_step = 0;           ///< Colours the field, with a line at each multiple of this.
    double epsilon = 0;             ///< Tints the border.
    std::optional<double> reach{};  ///< The colours have spread only this far from the outline.
    bool operator==(const Shading&) const = default;
};

struct Backdrop {
    Shading shading{};
    Drawing drawing{};  ///< It is drawn over the shading.
    bool operator==(const Backdrop&) const = default;
};

// Marks are in canvas coordinates, and are already cut to the canvas.

enum class Dash : std::uint8_t { solid, dashed, dotted };

struct Stroke {
    Role role = Role::ink;
    double width = 1.5;
    Dash dash = Dash::solid;
};

struct Line {
    Vec2 from{};
    Vec2 to{};
    Stroke stroke{};
};

enum class Symbol : std::uint8_t { disc, diamond, cross, square, arrowhead, turn, stretch };

constexpr Symbol symbol_of(Location location) {
    if (location == Location::inside) return Symbol::disc;
    return location == Location::border ? Symbol::diamond : Symbol::cross;
}

struct Marker {
    Vec2 at{};
    Symbol symbol = Symbol::disc;
    double radius = 5;
    Role fill = Role::ink;
    Role edge = Role::none;
    Vec2 heading{1, 0};  ///< The direction of an arrowhead, whose tip is `at`.
};

enum class Face : std::uint8_t { text, bold, small, caption, mono, display, title };

struct Lettering {
    Role role = Role::ink;
    Face face = Face::text;
    Role backing = Role::backing;
};

struct Label {
    Box box{};
    std::string text{};
    Lettering lettering{};
};

struct Patch {
    Box box{};
    Role role = Role::paper;
};

using Mark = std::variant<Line, Marker, Label, Patch>;

struct Picture {
    Backdrop backdrop{};
    std::vector<Mark> marks{};  ///< Later ones on top.
};

}  // namespace hitlab
