// A line of text as a row of characters.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hitlab {

/// Each byte that is not part of a UTF-8 character gives the replacement character.
std::u32string characters_of(std::string_view text);

/// One printable line, cut short with … until it fits.
std::string shortened(std::string_view text, const std::function<bool(std::string_view)>& fits);

}  // namespace hitlab
