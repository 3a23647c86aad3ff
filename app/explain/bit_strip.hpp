// One row of A, the row of B that lies on it, and their AND, drawn along the bottom of the canvas
// with each bit under its pixel.
#pragma once

#include "app/explain/mask_cards.hpp"
#include "app/picture/mark_sheet.hpp"

namespace hitlab {

/// `strip` is a box of the canvas. Where pixels are too narrow for digits, the word under test is
/// magnified as well. Hiding the answer leaves the AND empty.
std::vector<Mark> bit_strip(const Comparison& comparison, std::size_t word_index, Reveal reveal,
                            const Box& strip, const MarkSheet& sheet, const Words& words);

}  // namespace hitlab
