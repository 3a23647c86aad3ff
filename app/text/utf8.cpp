#include "app/text/utf8.hpp"

#include <bit>

namespace hitlab {

void append_utf8(std::string& text, char32_t code) {
    if ((code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) code = 0xFFFD;
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int more = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> more) | (code >> (6 * more)));
    for (int i = more - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at]);
        if (lead < 0x80) {
            ++at;
            continue;
        }
        // Decode it carelessly: it was well formed if encoding the result gives it back.
        const auto size = static_cast<std::size_t>(std::countl_one(lead));
        const std::string_view character = bytes.substr(at, size);
        char32_t code = lead & (0x7FU >> size);
        for (const char byte : character.substr(1))
            code = code << 6 | (static_cast<char32_t>(byte) & 0x3F);
        std::string again;
        append_utf8(again, code);
        if (again != character) return false;
        at += size;
    }
    return true;
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

}  // namespace hitlab
