#include "app/base/translator.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "app/base/assets.hpp"
#include "app/base/upside_down.hpp"

namespace hitlab {
namespace {

/// What stands between the quotes of a line.
std::string unquoted(std::string_view line) {
    std::string text;
    const std::size_t end = line.rfind('"');
    for (std::size_t i = line.find('"') + 1; i < end; ++i) {
        const bool escaped = line[i] == '\\';
        if (escaped) ++i;
        text += escaped && line[i] == 'n' ? '\n' : line[i];
    }
    return text;
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

Catalog parse_po(std::string_view source) {
    Catalog catalog;
    std::string english;
    std::string* open = nullptr;  // The string that a line of only quotes continues.
    std::istringstream lines{std::string(source)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("msgid ")) {
            english.clear();
            open = &english;
        } else if (line.starts_with("msgstr ")) {
            open = &catalog[english];
        } else if (!line.starts_with('"')) {
            open = nullptr;
        }
        if (open != nullptr) *open += unquoted(line);
    }
    std::erase_if(catalog, [](const auto& e) { return e.first.empty() || e.second.empty(); });
    return catalog;
}

std::vector<std::string> languages() {
    std::vector<std::string> codes{"en"};
    for (const Asset& asset : locale_assets()) codes.emplace_back(asset.name);
    return codes;
}

std::string system_language() {
    // As gettext has it: LANGUAGE is a list of wishes, and the first locale that is set follows.
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment(name);
    }
    const std::vector<std::string> known = languages();
    std::istringstream wishes(environment("LANGUAGE") + ":" + locale);
    for (std::string wish; std::getline(wishes, wish, ':');) {
        std::string code = wish.substr(0, wish.find_first_of("_-.@"));
        if (std::ranges::find(known, code) != known.end()) return code;
    }
    return "en";
}

Translator::Translator(std::string_view language) {
    for (const Asset& asset : locale_assets()) {
        if (asset.name != language) continue;
        language_ = language;
        catalog_ = parse_po(asset.bytes);
    }
}

Text Translator::with_control(const Text& key) const {
    return control_key_ == ControlKey::cmd ? tr("Cmd+{0}", key) : tr("Ctrl+{0}", key);
}

std::string Translator::operator()(const Text& text) const {
    if (text.english.empty()) return text.verbatim;
    const std::string_view english =
        y_axis_ == YAxis::up ? text.english : upside_down(text.english);
    const auto found = catalog_.find(english);
    const std::string_view pattern = found != catalog_.end() ? found->second : english;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool braces = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
        const auto argument = braces ? static_cast<std::size_t>(pattern[i + 1] - '0') : 0;
        if (braces && argument < text.arguments.size()) {
            result += (*this)(text.arguments[argument]);
            i += 2;
            // A sentence that ends with a question needs no full stop as well.
            if (result.ends_with('?') && pattern.substr(i + 1).starts_with('.')) ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

}  // namespace hitlab
