// How a mask is packed.
//
// A word holds 64 pixels of one row, with the leftmost in its highest bit, so that the word written
// in binary looks like the row. Words are stored a column at a time, which puts the rows of a
// column next to each other for vector instructions. Every bit beyond the mask is zero, and each
// column ends in some rows of zeros, so that a test may read past an edge instead of checking.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hitlab/mask.hpp"

namespace hitlab {

using Word = std::uint64_t;

inline constexpr int word_bits = 64;

/// This many rows may be read at once, starting from any row of the mask.
inline constexpr int block_rows = 16;

/// The word with only the pixel `x` of its 64 solid.
constexpr Word pixel_bit(int x) { return Word{1} << (word_bits - 1 - x); }

constexpr int word_columns(int width) { return (width + word_bits - 1) / word_bits; }

/// Is the pixel in a picture of this size?
constexpr bool is_within(Pixel size, Pixel p) {
    return p.x >= 0 && p.x < size.x && p.y >= 0 && p.y < size.y;
}

constexpr std::size_t word_index(int height, int column, int row) {
    return static_cast<std::size_t>(column) * static_cast<std::size_t>(height + block_rows - 1) +
           static_cast<std::size_t>(row);
}

/// The library's own way into a Mask.
struct MaskWords {
    static const Word* at(const Mask& mask, int column, int row) {
        return &mask.words_[word_index(mask.height_, column, row)];
    }
    static Word& edit(Mask& mask, int column, int row) {
        return mask.words_[word_index(mask.height_, column, row)];
    }
};

/// A mask's words and size side by side, for loops that cannot afford to follow pointers.
struct MaskView {
    const Word* words = nullptr;
    int width = 0;
    int height = 0;

    [[nodiscard]] const Word* at(int column, int row) const {
        return words + word_index(height, column, row);
    }
};

/// The mask must have pixels.
inline MaskView view_of(const Mask& mask) {
    return {MaskWords::at(mask, 0, 0), mask.width(), mask.height()};
}

/// Zero for a column beyond the mask.
inline Word word_at(const Mask& mask, int column, int row) {
    return column >= 0 && column < word_columns(mask.width()) ? *MaskWords::at(mask, column, row)
                                                              : 0;
}

/// The 64 pixels of a row from `x` on, which may start before the mask or end after it. Unless x is
/// a multiple of 64, they are the end of one word and the start of the next.
inline Word pixels_from(const Mask& mask, int x, int row) {
    const int column = x >> 6;  // Rounds down, where x / 64 would round toward zero.
    const int shift = x & 63;
    if (shift == 0) return word_at(mask, column, row);  // Shifting a word by 64 is undefined.
    return word_at(mask, column, row) << shift |
           word_at(mask, column + 1, row) >> (word_bits - shift);
}

/// Asks `is_solid(x, y)` about every pixel.
template <class IsSolid>
Mask mask_where(int width, int height, IsSolid is_solid) {
    Mask mask(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (is_solid(x, y)) MaskWords::edit(mask, x / word_bits, y) |= pixel_bit(x % word_bits);
        }
    }
    return mask;
}

}  // namespace hitlab
