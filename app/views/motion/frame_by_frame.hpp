// The same move tested once a frame, as a game with no sweep tests it.
#pragma once

#include <vector>

#include "app/explain/pairs/pair_explanation.hpp"
#include "app/render/mark_sheet.hpp"

namespace hitlab {

/// Returns what there is to say of the frames.
Text mark_frames(MarkSheet& sheet, const PairExplanation& explanation, int frame_rate);

}  // namespace hitlab
