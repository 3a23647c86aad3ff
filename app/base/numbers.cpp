#include "app/base/numbers.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/base/strings.hpp"

namespace hitlab {
namespace {

constexpr std::string_view true_minus = "−";

/// Turns "-1.500e-07" into "−1.5e−7".
std::string for_reading(const std::string& text) {
    const std::size_t e = text.find('e');
    std::string digits = text.substr(0, e);
    if (digits.find('.') != std::string::npos) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.ends_with('.')) digits.pop_back();
    }
    if (digits.starts_with('-')) digits.replace(0, 1, true_minus);
    if (e == std::string::npos) return digits;
    const int exponent = std::stoi(text.substr(e + 1));
    return fmt::format("{}e{}{}", digits, exponent < 0 ? true_minus : "", std::abs(exponent));
}

}  // namespace

std::string exact_text(double value) { return fmt::format("{}", value); }

std::string full_text(double value) { return value == 0 ? "0" : for_reading(exact_text(value)); }

std::string all_digits(double value) {
    constexpr int most_that_a_double_has = 767;
    return value == 0 ? "0" : for_reading(fmt::format("{:.{}g}", value, most_that_a_double_has));
}

std::string short_text(double value, int decimals) {
    const double size = std::abs(value);
    if (size == 0) return "0";
    if (std::isinf(value)) return value > 0 ? "∞" : "−∞";
    const bool plain = size < 1e9 && size >= std::max(std::pow(10.0, -decimals), 1e-4) &&
                       (size >= 0.01 || decimals != 4);
    std::string text;
    if (plain) {
        text = fmt::format("{:.{}f}", value, decimals);
    } else if (size >= 1e-4 && size < 1) {
        text = fmt::format("{:.{}g}", value, std::max(decimals - 1, 1));
    } else {
        text = fmt::format("{:.{}e}", value, std::max(decimals - 1, 1));
    }
    // Past the double's own digits, more would only be noise.
    return parse_number(text) == value && decimals > 4 ? full_text(value) : for_reading(text);
}

std::string point_text(Vec2 point, int decimals) {
    return fmt::format("({}, {})", short_text(point.x, decimals), short_text(point.y, decimals));
}

bool is_short(double value) {
    return std::abs(parse_number(short_text(value)).value_or(0) - value) <= 1e-13 * std::abs(value);
}

int decimals_to_tell(double a, double b) {
    int decimals = 4;
    while (a != b && decimals < max_decimals) {
        const double shown_a = parse_number(short_text(a, decimals)).value_or(a);
        const double shown_b = parse_number(short_text(b, decimals)).value_or(b);
        if (a < b ? shown_a < shown_b : shown_a > shown_b) break;
        ++decimals;
    }
    return decimals;
}

double tidy(double value, double precision) {
    const double exponent = std::floor(std::log10(precision));
    const double power = std::pow(10.0, std::abs(exponent));
    const double digits = std::round(exponent < 0 ? value * power : value / power);
    if (!(std::abs(digits) < 1e15) || !std::isfinite(power)) return value;
    // 3 / 10 is the double that is written 0.3, and 3 × 0.1 is not. Adding 0 turns −0 into 0.
    return (exponent < 0 ? digits / power : digits * power) + 0.0;
}

double tidy_sum(double a, double b) {
    return b == 0 ? a : tidy(a + b, 3e-14 * std::max(std::abs(a), std::abs(b)));
}

Vec2 tidy(Vec2 p, double precision) { return {tidy(p.x, precision), tidy(p.y, precision)}; }

Vec2 tidy_sum(Vec2 a, Vec2 b) { return {tidy_sum(a.x, b.x), tidy_sum(a.y, b.y)}; }

double round_step(double size) {
    const double power = std::pow(10.0, std::floor(std::log10(size)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= size) return tidy(factor * power, power / 2);
    }
    return tidy(10 * power, power / 2);
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    std::string plain;  // A number has at most two signs: its own and its exponent's.
    for (int sign = 0; sign < 2 && text.find(true_minus) != std::string_view::npos; ++sign) {
        plain = std::string(text).replace(text.find(true_minus), true_minus.size(), "-");
        text = plain;
    }
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* end = std::to_address(text.end());
    const auto result = fast_float::from_chars(std::to_address(text.begin()), end, value);
    // A number too large for a double still reads, as infinity, so that its error can say why.
    if (result.ec == std::errc::invalid_argument || result.ptr != end) return std::nullopt;
    return value;
}

std::optional<double> take_number(std::string_view& text) {
    const std::size_t sign = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
    if (sign == text.size() || (!is_digit(text[sign]) && text[sign] != '.')) return std::nullopt;
    const char* start = text.data() + (text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto result = fast_float::from_chars(start, std::to_address(text.end()), value);
    if (result.ec == std::errc::invalid_argument) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(result.ptr - text.data()));
    return value;
}

std::optional<double> parse_typed_number(std::string_view text) {
    std::string plain(text);
    std::ranges::replace(plain, ',', '.');
    const std::size_t slash = plain.find('/');
    const std::optional<double> number = parse_number(plain.substr(0, slash));
    const std::optional<double> divisor =
        slash == std::string::npos ? 1 : parse_number(plain.substr(slash + 1));
    if (!number || divisor.value_or(0) == 0 || std::isnan(*number / *divisor)) return std::nullopt;
    return *number / *divisor;
}

std::optional<double> parse_typed_count(std::string_view text) {
    std::string digits(text);
    const auto is_mark = [](char c) { return c == ' ' || c == '.' || c == ','; };
    for (std::size_t tail = 3; digits.size() > tail + 1; tail += 3) {
        const std::size_t at = digits.size() - tail - 1;
        if (!is_mark(digits[at])) break;
        digits.erase(at, 1);
    }
    return parse_typed_number(digits);
}

}  // namespace hitlab
