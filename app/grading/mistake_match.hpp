// Tells from a wrong function's answers which classic mistake it makes.
#pragma once

#include <optional>
#include <span>
#include "app/explain/mistakes/catalog.hpp"
#include "app/grading/submission.hpp"

namespace hitlab {

/// There is an answer for each of the task's cases. A mistake matches if it gives the same answers,
/// or failing that if it does so away from any border.
std::optional<Mistake> matching_mistake(CodeTask task, std::span<const CodeAnswer> answers,
                                        const std::string& source);

}  // namespace hitlab
