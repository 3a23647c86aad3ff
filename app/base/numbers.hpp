// Numbers to and from text. Nothing here depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hitlab/shapes.hpp"

namespace hitlab {

/// The shortest text that reads back as the same double, for files and fields.
std::string exact_text(double value);

/// Rounded for reading, with a true minus sign. Only zero is shown as 0.
std::string short_text(double value, int decimals = 4);

/// Every digit needed to tell the double from its neighbours, with a true minus sign.
std::string full_text(double value);

/// The double's true value, to its last digit: 0.1 has 55 of them.
std::string all_digits(double value);

/// "(2.5, 4)"
std::string point_text(Vec2 point, int decimals = 4);

/// Does short_text show all that there is, rounding noise aside?
bool is_short(double value);

/// With this many, short_text tells any double from its neighbours.
inline constexpr int max_decimals = 21;

/// Enough decimals for short_text to tell two different doubles apart.
int decimals_to_tell(double a, double b);

/// Rounds to the largest power of ten that is no more than `precision`.
double tidy(double value, double precision);
Vec2 tidy(Vec2 p, double precision);

/// The sum as it is on paper: 0.1 + 0.2 gives 0.3.
double tidy_sum(double a, double b);
Vec2 tidy_sum(Vec2 a, Vec2 b);

/// 1, 2 or 5 times a power of ten: the least that is at least `size`.
double round_step(double size);

/// Takes a sign, an exponent, a Unicode minus and spaces round it; also "inf" and "nan".
std::optional<double> parse_number(std::string_view text);

/// Removes the longest number that the text starts with, so "2-1" gives 2 and ".5.5" gives 0.5.
std::optional<double> take_number(std::string_view& text);

/// As parse_number, and takes a decimal comma or a fraction such as 2/5 too.
std::optional<double> parse_typed_number(std::string_view text);

/// The same, but "10 000", "10.000" and "10,000" are all ten thousand.
std::optional<double> parse_typed_count(std::string_view text);

}  // namespace hitlab
