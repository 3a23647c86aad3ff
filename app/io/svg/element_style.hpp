// The cascade: which value of each property an element has, and what it passes on to its children.
#pragma once

#include <array>

#include "app/io/drawing/affine.hpp"
#include "app/io/svg/svg_document.hpp"

namespace hitlab {

/// Where the property pointer-events lets a shape's inside take clicks.
enum class Clicks : std::uint8_t { never, if_filled, if_visible, always };

/// What children inherit.
struct Painting {
    Paint fill = Paint::black;
    Paint stroke = Paint::none;
    FillRule fill_rule = FillRule::non_zero;
    FillRule clip_rule = FillRule::non_zero;
    bool clear_fill = false;    ///< Its opacity is 0.
    bool clear_stroke = false;  ///< Its opacity is 0.
    bool faint_fill = false;    ///< Its opacity, or that of something round it, is less than 1.
    bool stroke_has_width = true;
    bool visible = true;
    Clicks clicks = Clicks::if_filled;

    [[nodiscard]] bool fills() const { return shows(fill) && !clear_fill; }
    [[nodiscard]] bool takes_clicks() const {
        if (!visible) return clicks == Clicks::always;
        return clicks >= Clicks::if_visible || (clicks == Clicks::if_filled && fill != Paint::none);
    }
    [[nodiscard]] bool strokes() const {
        return shows(stroke) && !clear_stroke && stroke_has_width;
    }
};

/// An element's own values, from its attributes, the style sheet and its `style`. Whatever cannot
/// be read, and could change an area, throws FileError.
class ElementStyle {
public:
    ElementStyle(const XmlElement& element, SvgDocument& document);
    ElementStyle(const ElementStyle&) = delete;
    ElementStyle& operator=(const ElementStyle&) = delete;

    /// Empty if it has none of its own.
    std::string_view operator[](Property property) const {
        return values_[static_cast<std::size_t>(property)];
    }

    [[nodiscard]] bool is_displayed() const { return !is(Property::display, "none"); }
    [[nodiscard]] bool is_transparent() const { return is_zero(Property::opacity).value_or(false); }
    [[nodiscard]] Painting painting(Painting inherited) const;
    [[nodiscard]] Affine transform(std::optional<Vec2> viewport) const;

    /// For an element that is drawn.
    void refuse_styled_geometry() const;

private:
    void set(const Declaration& declaration);
    [[nodiscard]] bool is(Property property, std::string_view keyword) const;
    [[nodiscard]] std::optional<bool> is_zero(Property property) const;
    [[nodiscard]] bool is_faint(Property property) const;
    [[nodiscard]] Paint paint(Property property, Paint inherited) const;
    [[nodiscard]] FillRule rule(Property property, FillRule inherited) const;
    [[nodiscard]] Clicks clicks(Clicks inherited) const;
    [[noreturn]] void refuse(Property property) const;

    const XmlElement& element_;
    const SvgDocument& document_;
    std::string style_;  ///< The attribute, without its comments.
    std::array<std::string_view, property_ids.all.size()> values_{};
};

}  // namespace hitlab
