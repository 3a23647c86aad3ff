// The same move tested once a frame, as a game with no sweep tests it.
#pragma once

#include <vector>

#include "app/explain/pairs/pair_explanation.hpp"
#include "app/render/mark_sheet.hpp"

namespace hitlab {

/// The seconds that a move is taken to last.
inline constexpr double move_duration = 0.1;

/// The t of each frame of a move, and whether a test at rest finds a hit there.
struct FrameSample {
    double t = 0;
    bool hits = false;
};
std::vector<FrameSample> frame_samples(const PreparedPair& pair, int frame_rate);

/// Returns what there is to say of the frames.
Text mark_frames(MarkSheet& sheet, const PairExplanation& explanation, int frame_rate);

}  // namespace hitlab
