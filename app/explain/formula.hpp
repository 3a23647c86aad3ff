// A line of mathematics whose quantities have the colours that they have in the picture.
#pragma once

#include <string>
#include <vector>

#include "app/picture/theme.hpp"
#include "core/geometry/predicates.hpp"

namespace hitlab {

struct Term {
    Term(std::string words, Role color = Role::ink) : text(std::move(words)), role(color) {}
    Term(const char* words, Role color = Role::ink) : text(words), role(color) {}
    std::string text;
    Role role;
};

using Formula = std::vector<Term>;

std::string text_of(const Formula& formula);

/// " = ", or " ≈ " if showing the value rounds it.
const char* equals(double value);

/// " < ", " = " or " > ", by the sign of a difference.
const char* relation(double difference);

/// A number that can stand before ² or after an operator: a negative one gets brackets.
std::string operand(double value);

/// "3 < 4", with as many digits as it takes for the two not to look equal unless they are.
Formula comparison(double left, double right, Role left_role, Role right_role = Role::ink);

/// The colour of the first, second or third of something.
Role nth_role(std::size_t index);

}  // namespace hitlab
