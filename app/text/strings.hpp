// Small jobs on strings that may have come from anywhere.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/text/text.hpp"

namespace hitlab {

std::string joined(std::span<const std::string> items, std::string_view separator);

/// The start of a text, short enough for a message and with nothing a terminal would act on.
std::string excerpt(std::string_view text);

/// With control characters made spaces, so that a name from a file stays one line of plain text.
std::string printable(std::string_view text);

/// Only A to Z change.
std::string lower_case(std::string_view text);

/// The choice that the word may be a misspelling of.
std::optional<std::string_view> closest_to(std::string_view word,
                                           std::span<const std::string_view> choices);

/// "did you mean …?" if one choice is close to the word, and otherwise the list of them.
Text suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace hitlab
