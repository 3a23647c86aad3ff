// The cases on which a task's function is graded. They are the same on every run.
//
// Their numbers are whole or halves, and a point is put on a border only where every usual formula
// is exact there, so a sound function passes in plain doubles.
#pragma once

#include <span>
#include <vector>
#include "app/scene/code_work.hpp"

namespace hitlab {

enum class CaseGroup : std::uint8_t {
    ordinary,
    border,
    vertex_heights,
    other_winding,
    degenerate,
    touching,
    containment,
    parallel
};

inline constexpr Ids<CaseGroup, 8> case_group_ids{{"ordinary", "border", "vertex-heights",
                                                   "other-winding", "degenerate", "touching",
                                                   "containment", "parallel"}};

Text name_of(CaseGroup group);

struct TaskCase {
    TaskInput input{};
    CaseGroup group{};
    Location right{};
};

/// The simplest come first.
std::span<const TaskCase> cases_of(CodeTask task);

/// For cases_of(). It is in pair_cases.cpp.
std::vector<TaskCase> make_pair_cases(CodeTask task);

}  // namespace hitlab
