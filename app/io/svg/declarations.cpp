#include "app/io/svg/declarations.hpp"

#include <algorithm>
#include <charconv>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"

namespace hitlab {
namespace {

/// Both are from 0 to 1.
struct Shade {
    double lightness = 1;
    double alpha = 1;
};

Shade shade_of_hex(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    const auto channel = [&](std::size_t i) {
        unsigned value = width == 2 ? 255 : 15;
        const std::string_view own = digits.substr(std::min(i * width, digits.size()), width);
        std::from_chars(std::to_address(own.begin()), std::to_address(own.end()), value, 16);
        return value / (width == 2 ? 255.0 : 15.0);
    };
    return {std::max({channel(0), channel(1), channel(2)}), channel(3)};
}

/// Of the colours that have names, only black is taken to be dark.
Shade shade_of(std::string_view color) {
    if (color.starts_with('#')) return shade_of_hex(color.substr(1));
    if (!color.starts_with("rgb") && !color.starts_with("hsl"))
        return {color == "black" ? 0.0 : 1.0};
    const std::vector<std::string_view> words = split(color, "(), /");
    const auto value = [&](std::size_t i, double whole) {
        if (i >= words.size()) return 1.0;
        const bool is_share = words[i].ends_with('%');
        const std::optional<double> number = parse_number(words[i].substr(0, words[i].find('%')));
        return number ? *number / (is_share ? 100 : whole) : 1.0;
    };
    return {color.starts_with("hsl") ? value(3, 100)
                                     : std::max({value(1, 255), value(2, 255), value(3, 255)}),
            value(4, 1)};
}

}  // namespace

std::size_t find_css_mark(std::string_view text, std::string_view marks) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (depth == 0 && std::ranges::count(marks, c) > 0) return at;
        if (c == '(' || c == '[' || c == '{') ++depth;
        if ((c == ')' || c == ']' || c == '}') && depth > 0) --depth;
        if (c == '"' || c == '\'') at = std::min(text.find(c, at + 1), text.size());
    }
    return text.size();
}

std::string without_css_comments(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find("/*"); at != std::string_view::npos; at = text.find("/*")) {
        plain += text.substr(0, at);
        const std::size_t end = text.find("*/", at + 2);
        text = end == std::string_view::npos ? "" : text.substr(end + 2);
    }
    return plain.append(text);
}

std::vector<Declaration> parse_declarations(std::string_view text) {
    std::vector<Declaration> declarations;
    while (!text.empty()) {
        const std::string_view item = text.substr(0, find_css_mark(text, ";"));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
        const std::size_t colon = item.find(':');
        if (colon == std::string_view::npos) continue;
        const std::string name = lower_case(trimmed(item.substr(0, colon)));
        const std::string_view value = item.substr(colon + 1);
        const std::size_t bang = find_css_mark(value, "!");
        if (const auto property = property_ids.find(name == "mask-image" ? "mask" : name.c_str()))
            declarations.push_back(
                {*property, trimmed(value.substr(0, bang)), bang < value.size()});
    }
    return declarations;
}

Paint paint_of(std::string_view value) {
    const std::string color = lower_case(value);
    if (color == "none") return Paint::none;
    if (color == "currentcolor" || color.starts_with("var(")) return Paint::unsure;
    const auto [lightness, alpha] = shade_of(color);
    if (color == "transparent" || alpha <= 0) return Paint::clear;
    if (lightness > 0.2) return Paint::other;
    return alpha < 1 ? Paint::unsure : Paint::black;
}

}  // namespace hitlab
