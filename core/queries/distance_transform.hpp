// How far is each sample from an outline that has far more edges than there is room to see?
//
// Neighbouring samples nearly always have the same nearest edge, or one almost as near. So tell the
// samples beside each edge about it, and then go down the grid and back up, each sample trying
// its neighbours' edges. The cost is the edges plus the samples, where a search would multiply
// them.
#pragma once

#include <span>
#include <vector>

#include "core/geometry/box.hpp"
#include "core/geometry/predicates.hpp"

namespace hitlab {

/// The samples from (left, top) up to, but not including, (right, bottom).
struct Tile {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// A segment with its division done once, so that the distance has no branch and vectorises.
struct PreparedSegment {
    explicit PreparedSegment(Segment s)
        : start(magnitude(s.a) < magnitude(s.b) ? s.a : s.b),
          along(start == s.a ? s.b - s.a : s.a - s.b),
          per_length(dot(along, along) > 1e-200 ? along / dot(along, along) : Vec2{}) {}
    Vec2 start;
    Vec2 along;
    Vec2 per_length;
};

inline double squared_distance(const PreparedSegment& segment, Vec2 p) {
    const Vec2 offset = p - segment.start;
    const double along = dot(offset, segment.per_length);
    const double from_start = along > 0 ? along : 0;
    const Vec2 gap = offset - segment.along * (from_start < 1 ? from_start : 1);
    return dot(gap, gap);
}

/// Squared distances for the tile's samples, in reading order. None is too small, and a few are too
/// large by a fraction of a spacing.
std::vector<double> distance_transform(std::span<const PreparedSegment> segments, Tile tile);

}  // namespace hitlab
