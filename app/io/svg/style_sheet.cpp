#include "app/io/svg/style_sheet.hpp"

#include <algorithm>
#include <utility>

#include "app/scene/limits.hpp"

namespace hitlab {
namespace {

constexpr std::string_view css_blanks = " \t\r\n";

/// Any of our properties may, except a fill or a stroke that only gives a colour.
bool may_change_area(const Declaration& declaration) {
    if (declaration.property == Property::fill || declaration.property == Property::stroke)
        return !shows(paint_of(declaration.value));
    return true;
}

[[noreturn]] void refuse_rule(std::string_view head, const XmlElement& style) {
    style.fail(tr("the style rule “{0}” is not read, and may change the area", excerpt(head)));
}

/// Does a list of media queries hold on a screen in light colours? Nothing if that is not known.
std::optional<bool> holds_on_screen(std::string_view queries) {
    std::optional<bool> holds = trimmed(queries).empty();
    for (const std::string_view piece : split(queries, ",")) {
        std::string query = lower_case(piece);
        std::erase_if(query, is_space);
        if (query.starts_with("screenand")) query.erase(0, std::string_view("screenand").size());
        if (is_one_of(query, {"", "all", "screen", "onlyscreen", "(prefers-color-scheme:light)"}))
            return true;
        if (!is_one_of(query, {"print", "(prefers-color-scheme:dark)"})) holds.reset();
    }
    return holds;
}

bool has_class(pugi::xml_node node, std::string_view name) {
    return std::ranges::count(split(node.attribute("class").value(), css_blanks), name) > 0;
}

bool passes(pugi::xml_node node, std::string_view test) {
    if (test.starts_with('#')) return test.substr(1) == node.attribute("id").value();
    if (test.starts_with('.')) return has_class(node, test.substr(1));
    return test == "*" || test == local_name(node.name());
}

}  // namespace

void StyleSheet::add(const XmlElement& style) {
    std::string text;
    for (const pugi::xml_node piece : style.node().children()) text += piece.value();
    add_media_rules(style.find("media").value_or(""),
                    texts_.emplace_back(without_css_comments(text)), style, 1);
}

void StyleSheet::add_media_rules(std::string_view queries, std::string_view rules,
                                 const XmlElement& style, std::size_t depth) {
    const std::optional<bool> holds = holds_on_screen(queries);
    if (!holds) return pass_over(trimmed(queries), rules, style);
    if (*holds) add_rules(rules, style, depth);
}

/// `rules` may hold blocks at any depth.
void StyleSheet::pass_over(std::string_view head, std::string_view rules, const XmlElement& style) {
    for (const std::string_view block : split(rules, "{}")) {
        for (const Declaration& declaration : parse_declarations(block)) {
            if (may_change_area(declaration)) refuse_rule(head, style);
            unread_paint_ = {head, style};
        }
    }
}

void StyleSheet::refuse_unread_paint() const {
    if (unread_paint_) refuse_rule(unread_paint_->first, unread_paint_->second);
}

void StyleSheet::add_rules(std::string_view text, const XmlElement& style, std::size_t depth) {
    if (depth > max_nesting) style.fail(tr("nested deeper than the limit of {0}", max_nesting));
    while (!text.empty()) {
        const std::size_t opening = find_css_mark(text, "{;");
        const std::string_view head = trimmed(text.substr(0, opening));
        const bool has_body = text.substr(opening).starts_with('{');
        text.remove_prefix(std::min(opening + 1, text.size()));
        const std::string_view body = has_body ? text.substr(0, find_css_mark(text, "}")) : "";
        if (has_body) text.remove_prefix(std::min(body.size() + 1, text.size()));
        if (head.starts_with('@')) {
            add_at_rule(head, body, style, depth);
        } else {
            add_rule(head, body, style);
        }
    }
}

void StyleSheet::add_at_rule(std::string_view head, std::string_view body, const XmlElement& style,
                             std::size_t depth) {
    if (head.starts_with("@import"))
        style.fail(tr("the style sheet is in another file, and hitlab reads only this one"));
    constexpr std::string_view media = "@media";
    if (head.starts_with(media))
        return add_media_rules(head.substr(media.size()), body, style, depth + 1);
    if (!contains_any(head, {"keyframes", "@font-face", "@page"})) pass_over(head, body, style);
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view body,
                          const XmlElement& style) {
    if (const std::size_t nested = body.find('{'); nested != std::string_view::npos)
        pass_over(selectors, body.substr(nested), style);
    std::vector<Declaration> block = parse_declarations(body);
    if (block.empty()) return;
    const bool matters = std::ranges::any_of(block, may_change_area);
    for (const std::string_view selector : split(selectors, ",")) {
        if (contains_any(selector, {":hover", ":focus", ":active", ":visited", ":target", "::"}))
            continue;
        std::optional<Rule> rule = parse_selector(selector);
        if (!rule && matters) refuse_rule(trimmed(selector), style);
        if (!rule) {
            unread_paint_ = {trimmed(selector), style};
            continue;
        }
        rule->block = blocks_.size();
        rules_by_last_test_[rule->selector.back().tests.back()].push_back(rules_.size());
        rules_.push_back(std::move(*rule));
    }
    blocks_.push_back(std::move(block));
}

std::optional<StyleSheet::Rule> StyleSheet::parse_selector(std::string_view text) {
    if (trimmed(text) == ":root") text = "svg";
    if (text.find_first_of(":[+~|\\&") != std::string_view::npos) return std::nullopt;
    Rule rule;
    for (const std::string_view step : split(text, ">")) {
        bool is_child = !rule.selector.empty();
        for (std::string_view word : split(step, css_blanks)) {
            Compound& compound = rule.selector.emplace_back();
            compound.is_child = std::exchange(is_child, false);
            while (!word.empty()) {
                const std::string_view test = word.substr(0, word.find_first_of("#.", 1));
                word.remove_prefix(test.size());
                compound.tests.push_back(test);
                const std::size_t rank =
                    std::min<std::size_t>(std::string_view("#.").find(test[0]), 2);
                rule.specificity[rank] += test == "*" ? 0 : 1;
            }
        }
    }
    if (rule.selector.empty() || rule.selector.size() > max_nesting) return std::nullopt;
    return rule;
}

void StyleSheet::spend(std::size_t work, const XmlElement& blamed) {
    work_ += work;
    if (work_ > max_style_matches)
        blamed.fail(
            tr("the style sheet needs more than the limit of {0} comparisons", max_style_matches));
}

bool StyleSheet::matches(std::span<const Compound> selector, pugi::xml_node node,
                         const XmlElement& blamed) {
    const Compound& last = selector.back();
    spend(last.tests.size() * (1 + std::string_view(node.attribute("class").value()).size() / 32),
          blamed);
    if (!std::ranges::all_of(last.tests, [&](std::string_view test) { return passes(node, test); }))
        return false;
    if (selector.size() == 1) return true;
    for (node = node.parent(); node.type() == pugi::node_element; node = node.parent()) {
        if (matches(selector.first(selector.size() - 1), node, blamed)) return true;
        if (last.is_child) break;
    }
    return false;
}

std::vector<Declaration> StyleSheet::match(const XmlElement& element) {
    if (rules_.empty()) return {};
    std::vector<std::size_t> matched;
    const auto try_rules_for = [&](std::string_view test) {
        const auto found = rules_by_last_test_.find(test);
        if (found == rules_by_last_test_.end()) return;
        for (const std::size_t index : found->second) {
            if (matches(rules_[index].selector, element.node(), element)) matched.push_back(index);
        }
    };
    try_rules_for("*");
    try_rules_for(element.name());
    if (const auto id = element.find("id")) try_rules_for("#" + std::string(*id));
    for (const std::string_view name : split(element.find("class").value_or(""), css_blanks))
        try_rules_for("." + std::string(name));

    std::ranges::sort(matched, {},
                      [&](std::size_t i) { return std::pair(rules_[i].specificity, i); });
    std::vector<Declaration> declarations;
    for (const std::size_t index : matched) {
        const std::vector<Declaration>& block = blocks_[rules_[index].block];
        std::size_t bytes = 0;
        for (const Declaration& declaration : block) bytes += 1 + declaration.value.size();
        spend(bytes / 8, element);
        declarations.insert(declarations.end(), block.begin(), block.end());
    }
    return declarations;
}

}  // namespace hitlab
