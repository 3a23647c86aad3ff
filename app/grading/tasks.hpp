// What each task asks for: the arguments, the right answer, and where a student starts.
#pragma once

#include <string>
#include <vector>
#include "app/base/translator.hpp"
#include "app/explain/mistakes/catalog.hpp"
#include "app/explain/pairs/pair_query.hpp"
#include "app/kinds/common/argument.hpp"
#include "app/scene/code_work.hpp"

namespace hitlab {

std::vector<CodeTask> all_code_tasks();

/// With every name that a field can go by.
ArgumentList arguments_of(CodeTask task, const TaskInput& input);

/// For two shapes, inside stands for overlapping and border for touching.
Location right_answer(CodeTask task, const TaskInput& input);

/// Is it so near the border that rounding may decide?
bool is_nearly_a_tie(CodeTask task, const TaskInput& input);

/// Where the point is, or the middle of B.
Vec2 place_of(const TaskInput& input);
TaskInput placed_at(TaskInput input, Vec2 place);

/// What the picture shows until the student changes it.
TaskInput usual_input(CodeTask task);

/// What the function is given and has to return, in a sentence or two.
Text instructions_of(CodeTask task);

/// The classic mistakes that a function for this task can make.
std::vector<Mistake> mistakes_of(CodeTask task);
Location mistaken_answer(Mistake mistake, const TaskInput& input);

struct Starter {
    enum class Kind : std::uint8_t { empty, listing, bug };
    Kind kind = Kind::empty;
    std::string bug{};  ///< One of starter_bugs().
    bool operator==(const Starter&) const = default;
};

std::vector<std::string_view> starter_bugs(CodeTask task);

/// Its id is "empty", "listing" or a bug's.
std::string id_of(const Starter& starter);
Starter starter_from(std::string_view id);
std::vector<std::string_view> starter_ids(CodeTask task);

std::string starter_source(CodeTask task, const Starter& starter, const Translator& words);

}  // namespace hitlab
