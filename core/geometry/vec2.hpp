// Arithmetic on points. It is not public, so that a caller's compiler flags never reach it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "hitlab/shapes.hpp"

namespace hitlab {

enum class Axis : std::uint8_t { x, y };

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }

/// Component by component, as a scale acts.
constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }

/// On both axes at once.
constexpr bool operator<=(Vec2 a, Vec2 b) { return a.x <= b.x && a.y <= b.y; }

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive when b points to the left of a.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// A quarter turn counter-clockwise.
constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }

constexpr Vec2 midpoint(Vec2 a, Vec2 b) { return (a + b) / 2; }

inline double length(Vec2 a) { return std::hypot(a.x, a.y); }

inline Vec2 absolute(Vec2 a) { return {std::abs(a.x), std::abs(a.y)}; }

/// The larger of |x| and |y|: the size that rounding errors are proportional to.
inline double magnitude(Vec2 a) { return std::max(std::abs(a.x), std::abs(a.y)); }

/// The zero vector has no direction, and is given +x.
inline Vec2 direction(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{1, 0};
}

/// False for NaN too.
inline bool in_range(double value) { return std::abs(value) <= max_coordinate; }
inline bool in_range(Vec2 a) { return in_range(a.x) && in_range(a.y); }

}  // namespace hitlab
