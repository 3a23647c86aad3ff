// The little that the program needs to know about UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hitlab {

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// A lone surrogate becomes the replacement character.
void append_utf8(std::string& text, char32_t code);

bool is_utf8(std::string_view bytes);

std::string path_text(const std::filesystem::path& path);
std::filesystem::path path_from(std::string_view text);

}  // namespace hitlab
