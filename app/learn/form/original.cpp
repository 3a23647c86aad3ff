#include "app/learn/form/original.hpp"

#include "app/base/strings.hpp"

namespace hitlab {
namespace {

std::string with_braces_doubled(std::string_view text) {
    std::string doubled;
    for (const char c : text) doubled.append(c == '{' ? 2 : 1, c);
    return doubled;
}

/// Nothing if a brace stands alone, and so starts a measure.
std::optional<std::string> with_braces_single(std::string text) {
    for (std::size_t at = 0; (at = text.find('{', at)) != std::string::npos; ++at) {
        if (text.compare(at, 2, "{{") != 0) return std::nullopt;
        text.erase(at, 1);
    }
    return text;
}

struct ShownText {
    std::string language;
    std::string text;
};

ShownText shown_text(const OriginalValue& phrase, const std::string& language) {
    const std::map<std::string, std::string> texts = read_phrase(phrase, Braces::plain).by_language;
    if (texts.empty()) return {language, ""};
    auto found = texts.find(language);
    if (found == texts.end()) found = texts.begin();
    return {found->first, found->second};
}

}  // namespace

Original::Original(const SharedText& text)
    : source_{"", text.str().empty() ? "{}" : text.str()}, document_(parse_json(source_)) {}

OriginalValue member_of(const OriginalValue& object, std::string_view key) {
    return object ? object->find(key) : std::nullopt;
}

ObjectText other_members(const OriginalValue& object, const Keys& rewritten) {
    return object ? members_except(*object, rewritten) : ObjectText();
}

std::string FormLanguage::text_of(const OriginalValue& phrase, Braces braces) const {
    const std::string text = shown_text(phrase, code).text;
    return braces == Braces::plain ? text : with_braces_single(text).value_or(text);
}

std::string FormLanguage::json_with(std::string_view typed, const OriginalValue& phrase,
                                    Braces braces) const {
    if (phrase && typed == text_of(phrase, braces)) return json_text(*phrase);
    const auto [language, before] = shown_text(phrase, code);
    const bool is_all_text = braces == Braces::placeholders && with_braces_single(before);
    const std::string_view text = trimmed(typed);
    std::string json = json_string(is_all_text ? with_braces_doubled(text) : text);
    if (!phrase || !phrase->is(JsonType::object) || text.empty()) return json;
    return members_except(*phrase, Keys{language}).add(language, json).text();
}

}  // namespace hitlab
