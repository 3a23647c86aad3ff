// Which way y grows in a picture. No test depends on it.
#pragma once

#include <cstdint>

namespace hitlab {

enum class YAxis : std::uint8_t { up, down };

/// The change in the world's y for one unit down the picture.
constexpr double downward(YAxis axis) { return axis == YAxis::up ? -1 : 1; }

}  // namespace hitlab
