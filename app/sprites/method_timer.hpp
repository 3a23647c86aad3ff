// How long each way of finding a swarm's hits takes, measured as the swarm runs.
#pragma once

#include <span>

#include "core/masks/fast.hpp"
#include "core/masks/methods.hpp"

namespace hitlab {

struct Timing {
    double milliseconds = 0;
    bool estimated = false;  ///< Scaled up from the pairs that there was time for.
};

struct TimedContacts {
    Contacts contacts{};
    Timing timing{};
};

TimedContacts time_fast_path(std::span<const PlacedMask> sprites);

/// Tests every pair with the method, but gives up after about a millisecond, so that one too slow
/// for the crowd cannot freeze the window.
Timing time_all_pairs(Method method, std::span<const PlacedMask> sprites);

}  // namespace hitlab
