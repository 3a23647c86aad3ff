#include "app/io/svg/element_style.hpp"

#include "app/base/numbers.hpp"
#include "app/io/svg/svg_values.hpp"

namespace hitlab {

ElementStyle::ElementStyle(const XmlElement& element, SvgDocument& document)
    : element_(element), document_(document) {
    for (const pugi::xml_attribute attribute : element.node().attributes()) {
        const std::string_view name = attribute.name();
        if (name == "style") style_ = without_css_comments(attribute.value());
        const std::optional<Property> property =
            name == "fillRule" ? Property::fill_rule
                               : property_ids.find(name);  // As JSX spells it.
        if (property && !is_geometry(*property)) set({*property, trimmed(attribute.value())});
    }
    std::vector<Declaration> declarations = document.style_sheet().match(element);
    for (const Declaration& own : parse_declarations(style_)) declarations.push_back(own);
    for (const bool important : {false, true}) {
        for (const Declaration& declaration : declarations) {
            if (declaration.important == important) set(declaration);
        }
    }
}

void ElementStyle::set(const Declaration& declaration) {
    // Scripts that write SVG leave these words behind, and a browser passes over them.
    if (is_one_of(declaration.value, {"", "undefined", "null", "NaN"})) return;
    const bool inherits = is_one_of(declaration.value, {"inherit", "unset"});
    values_[static_cast<std::size_t>(declaration.property)] = inherits ? "" : declaration.value;
    const bool is_paint =
        declaration.property == Property::fill || declaration.property == Property::stroke;
    const bool is_harmless =
        is_geometry(declaration.property) || declaration.property == Property::stroke_width ||
        declaration.property == Property::pointer_events ||
        declaration.property == Property::filter || (is_paint && !document_.has_clear_variable());
    if (declaration.value.starts_with("var(") && !is_harmless) refuse(declaration.property);
}

bool ElementStyle::is(Property property, std::string_view keyword) const {
    return (*this)[property].size() == keyword.size() && lower_case((*this)[property]) == keyword;
}

std::optional<bool> ElementStyle::is_zero(Property property) const {
    std::string_view value = (*this)[property];
    const std::optional<double> number = take_number(value);
    return number ? std::optional(*number <= 0) : std::nullopt;
}

bool ElementStyle::is_faint(Property property) const {
    std::string_view value = (*this)[property];
    const std::optional<double> number = take_number(value);
    return number && *number < (value.starts_with('%') ? 100 : 1);
}

Paint ElementStyle::paint(Property property, Paint inherited) const {
    const std::string_view value = (*this)[property];
    if (value.empty()) return inherited;
    if (is(property, "initial")) return property == Property::fill ? Paint::black : Paint::none;
    if (!value.starts_with("url(")) return paint_of(value);
    if (document_.resolve(value, element_)) return Paint::pattern;
    const std::string_view fallback = trimmed(value.substr(value.find(')') + 1));
    return fallback.empty() ? Paint::none : paint_of(fallback);
}

FillRule ElementStyle::rule(Property property, FillRule inherited) const {
    if (is(property, "evenodd")) return FillRule::even_odd;
    if (is(property, "nonzero") || is(property, "initial")) return FillRule::non_zero;

    return inherited;
}

Clicks ElementStyle::clicks(Clicks inherited) const {
    const std::string value = lower_case((*this)[Property::pointer_events]);
    if (value.empty()) return inherited;
    if (is_one_of(value, {"none", "stroke", "visiblestroke"})) return Clicks::never;
    if (is_one_of(value, {"all", "fill", "bounding-box"})) return Clicks::always;
    return is_one_of(value, {"visible", "visiblefill"}) ? Clicks::if_visible : Clicks::if_filled;
}

void ElementStyle::refuse(Property property) const {
    element_.fail(property_ids[property], tr("“{0}” is not read", excerpt((*this)[property])));
}

Painting ElementStyle::painting(Painting inherited) const {
    const bool hidden = is(Property::visibility, "hidden") || is(Property::visibility, "collapse");
    return {
        .fill = paint(Property::fill, inherited.fill),
        .stroke = paint(Property::stroke, inherited.stroke),
        .fill_rule = rule(Property::fill_rule, inherited.fill_rule),
        .clip_rule = rule(Property::clip_rule, inherited.clip_rule),
        .clear_fill = is_zero(Property::fill_opacity).value_or(inherited.clear_fill),
        .clear_stroke = is_zero(Property::stroke_opacity).value_or(inherited.clear_stroke),
        .faint_fill =
            inherited.faint_fill || is_faint(Property::fill_opacity) || is_faint(Property::opacity),
        .stroke_has_width = !is_zero(Property::stroke_width).value_or(!inherited.stroke_has_width),
        .visible = !hidden && (inherited.visible || is(Property::visibility, "visible")),
        .clicks = clicks(inherited.clicks),
    };
}

Affine ElementStyle::transform(std::optional<Vec2> viewport) const {
    for (const Property single : {Property::translate, Property::rotate, Property::scale}) {
        if (!(*this)[single].empty() && !is(single, "none")) refuse(single);
    }
    const std::optional<Affine> map = parse_transform((*this)[Property::transform]);
    if (!map) refuse(Property::transform);
    if (map->x_axis == Vec2{1, 0} && map->y_axis == Vec2{0, 1}) return *map;  // It has no pivot.
    if (!(*this)[Property::transform_box].empty() && !is(Property::transform_box, "view-box"))
        refuse(Property::transform_box);
    if ((*this)[Property::transform_origin].empty()) return *map;
    const std::optional<Vec2> pivot = parse_origin((*this)[Property::transform_origin], viewport);
    if (!pivot) refuse(Property::transform_origin);
    return translation(*pivot) * *map * translation(-*pivot);
}

void ElementStyle::refuse_styled_geometry() const {
    using enum Property;
    const auto refuse_any = [&](std::string_view name, std::initializer_list<Property> properties) {
        for (const Property property : properties) {
            if (element_.name() == name && !(*this)[property].empty())
                element_.fail(property_ids[property],
                              tr("give this as an attribute, not as a style"));
        }
    };
    refuse_any("rect", {x, y, width, height, rx, ry});
    refuse_any("circle", {cx, cy, r});
    refuse_any("ellipse", {cx, cy, rx, ry});
    refuse_any("path", {d});
}

}  // namespace hitlab
