// Two shapes or a move, drawn: what the test measures, and what it finds.
#pragma once

#include "app/explain/pairs/pair_explanation.hpp"
#include "app/render/mark_sheet.hpp"

namespace hitlab {

/// The vertices of a shape, with enough along its curves to draw them.
Ring outline_points(const Shape& shape);

/// A shape's outline in lines, `shift` away from where it is. A very large one gets only its box.
void mark_outline(MarkSheet& sheet, const Shape& shape, Vec2 shift, Stroke stroke);

/// What one step of the test looks at.
void mark_pair_step(MarkSheet& sheet, const PairExplanation& explanation, std::size_t index,
                    const Translator& words);

/// The shadows of two convex polygons, on an axis that has been turned from one of the test's.
void mark_turned_shadows(MarkSheet& sheet, const PairExplanation& explanation, Vec2 axis,
                         double degrees, const Translator& words);

/// The step that says most about the verdict: the axis with the gap, or with the least overlap.
std::size_t deciding_step(const PairExplanation& explanation);

/// The push with a ghost of B where it would end, or the gap, or the point of contact.
void mark_collision(MarkSheet& sheet, const PairExplanation& explanation, const Translator& words);

/// The point of first contact, and its normal.
void mark_impact(MarkSheet& sheet, const Impact& impact, const Translator& words);

/// For a mistake about the push, its own beside the right one.
void mark_pushes(MarkSheet& sheet, const PairExplanation& explanation, Mistake mistake,
                 const Translator& words);

}  // namespace hitlab
