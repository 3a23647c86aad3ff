#include "app/io/base64.hpp"

#include "app/base/strings.hpp"

namespace hitlab {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned held = 0;
    int count = 0;
    for (const char byte : bytes) {
        held = held << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text += digits[held >> (count - 6) & 63];
    }
    if (count > 0) text += digits[held << (6 - count) & 63];
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes;
    std::size_t held = 0;
    int count = 0;
    for (const char digit : text) {
        if (digit == '=' || is_space(digit)) continue;
        const std::size_t value = digits.find(digit);
        if (value == std::string_view::npos) return std::nullopt;
        held = held << 6 | value;
        count += 6;
        if (count >= 8) bytes += static_cast<char>(held >> (count -= 8));
    }
    return bytes;
}

}  // namespace hitlab
