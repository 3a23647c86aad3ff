// The CSS properties that decide where an SVG element has area, and how their values are written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/scene/vocabulary.hpp"

namespace hitlab {

// clang-format off
enum class Property : std::uint8_t {
    fill, stroke, fill_rule, clip_rule, fill_opacity, stroke_opacity, stroke_width, visibility,
    display, opacity, overflow, clip_path, mask, mask_type, transform, transform_origin,
    transform_box, pointer_events, filter,
    x, y, width, height, cx, cy, r, rx, ry, d, translate, rotate, scale,
};

inline constexpr Ids<Property, 32> property_ids{{
    "fill", "stroke", "fill-rule", "clip-rule", "fill-opacity", "stroke-opacity", "stroke-width", "visibility",
    "display", "opacity", "overflow", "clip-path", "mask", "mask-type", "transform", "transform-origin",
    "transform-box", "pointer-events", "filter",
    "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d", "translate", "rotate", "scale",
}};
// clang-format on

/// Geometry is read from attributes alone.
constexpr bool is_geometry(Property property) { return property >= Property::x; }

struct Declaration {
    Property property = Property::fill;
    std::string_view value{};
    bool important = false;
};

/// Those of a `style` attribute or a rule, which must have no comments. Others are passed over.
std::vector<Declaration> parse_declarations(std::string_view text);

std::string without_css_comments(std::string_view text);

/// The first of `marks` that is outside strings and brackets, or the size of the text.
std::size_t find_css_mark(std::string_view text, std::string_view marks);

/// `black` is opaque and dark enough to hide things in a mask. `unsure` may or may not be.
enum class Paint : std::uint8_t { none, clear, black, unsure, other, pattern };

Paint paint_of(std::string_view value);

/// A colour that is wholly transparent shows nothing, though a browser takes clicks on it.
constexpr bool shows(Paint paint) { return paint != Paint::none && paint != Paint::clear; }

}  // namespace hitlab
