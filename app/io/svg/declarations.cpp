#include "app/io/svg/declarations.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"

namespace hitlab {
namespace {

/// #RGBA, #RRGGBBAA, or a function with a fourth value.
bool has_zero_alpha(std::string_view color) {
    if (color.starts_with('#'))
        return (color.size() == 5 && color.ends_with('0')) ||
               (color.size() == 9 && color.ends_with("00"));
    if (!color.starts_with("rgb") && !color.starts_with("hsl")) return false;
    const std::vector<std::string_view> words = split(color, "(), /%");
    return words.size() == 5 && parse_number(words.back()) == 0.0;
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
    std::string color = lower_case(value);
    if (color == "none") return Paint::none;
    if (color == "transparent" || has_zero_alpha(color)) return Paint::clear;
    std::erase(color, ' ');
    const bool is_black =
        is_one_of(color, {"black", "#000", "#000000", "rgb(0,0,0)", "rgb(0%,0%,0%)"});
    return is_black ? Paint::black : Paint::other;
}

}  // namespace hitlab
