// The same answers as packed.hpp, as fast as we can get them.
#pragma once

#include "core/masks/packed.hpp"

namespace hitlab {

enum class Instructions : std::uint8_t { plain, avx2 };

/// The best that this processor has.
Instructions best_instructions();

/// `instructions` must be plain, or the best.
Contact fast_contact(const Mask& a, const Mask& b, Pixel offset, Instructions instructions);

struct Contacts {
    std::vector<MaskPair> hits{};
    std::vector<MaskPair> ghosts{};
};

enum class Wanted : std::uint8_t { hits, hits_and_ghosts };

Contacts find_contacts(std::span<const PlacedMask> sprites, Wanted wanted,
                       Instructions instructions);

inline Pixel offset_between(const PlacedMask& a, const PlacedMask& b) {
    return {std::int64_t{b.x} - a.x, std::int64_t{b.y} - a.y};
}

}  // namespace hitlab
