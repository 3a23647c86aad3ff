#include "app/text/characters.hpp"

#include <algorithm>
#include <bit>

#include "app/text/strings.hpp"
#include "app/text/utf8.hpp"

namespace hitlab {

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const auto ones = static_cast<std::size_t>(std::countl_one(lead));
        const std::string_view bytes = text.substr(0, std::max<std::size_t>(ones, 1));
        char32_t code = lead & (0x7FU >> ones);
        for (const char byte : bytes.substr(1))
            code = code << 6 | (static_cast<char32_t>(byte) & 0x3F);
        const bool sound = is_utf8(bytes);
        characters += sound ? code : U'\uFFFD';
        text.remove_prefix(sound ? bytes.size() : 1);
    }
    return characters;
}

std::string shortened(std::string_view text, const std::function<bool(std::string_view)>& fits) {
    constexpr std::size_t longest = 400;  // Bytes; more than any line can show.
    std::string kept = printable(text.substr(0, longest));
    std::string shown = kept;
    while (!kept.empty() && !fits(shown)) {
        while (kept.size() > 1 && continues_character(kept.back())) kept.pop_back();
        kept.pop_back();
        shown = kept + "…";
    }
    return shown;
}

}  // namespace hitlab
