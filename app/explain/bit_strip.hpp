// One row of A, the row of B that lies on it, and their AND, drawn along the bottom of the canvas
// with each bit under its pixel.
#pragma once

#include "app/explain/mask_cards.hpp"
#include "app/render/mark_sheet.hpp"

namespace hitlab {

/// The pixels at the bottom of the canvas that the rows of bits take, and those at the left for the
/// rows' names.
inline constexpr double bit_strip_height = 178;
inline constexpr double bit_strip_margin = 84;

/// The words' numbers, and the hexadecimal digits.
enum class BitCaptions : std::uint8_t { all, none };

/// `strip` is a box of the canvas. Where pixels are too narrow for digits, the word under test is
/// magnified as well. Hiding the answer leaves the AND empty. As t goes to 1, the row of B slides
/// into place, and then the AND drops out of it.
std::vector<Mark> bit_strip(const Comparison& comparison, std::size_t word_index, Reveal reveal,
                            const Box& strip, const MarkSheet& sheet, const Translator& words,
                            BitCaptions captions = BitCaptions::all, double t = 1);

}  // namespace hitlab
