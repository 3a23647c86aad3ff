// Seeded random numbers for generated scenes.
#pragma once

#include <random>

namespace hitlab {

/// Its own arithmetic on the generator's bits, so that a seed means the same with every library.
class Chance {
public:
    explicit Chance(unsigned seed) : bits_(seed) {}

    /// From `low` up to, but not including, `high`.
    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(bits_()) * 0x1p-32);
    }

private:
    std::mt19937 bits_;
};

}  // namespace hitlab
