// Mathematics to be set large: with fractions, roots and subscripts, and in the picture's colours.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "app/kinds/common/formula.hpp"

namespace hitlab {

struct MathRun {
    MathRun(Term text) : term(std::move(text)) {}
    MathRun(const char* text) : term(text) {}

    Term term;
    std::string subscript{};
    bool is_under_root = false;  ///< Neighbours that are share one root sign.
};

using MathRuns = std::vector<MathRun>;

/// It is a fraction if it has anything under.
struct MathPart {
    MathPart(MathRun run) : over{std::move(run)} {}
    MathPart(Term term) : over{MathRun(std::move(term))} {}
    MathPart(const char* text) : over{MathRun(text)} {}

    MathRuns over;
    MathRuns under{};
};

/// It is never broken. Each one after the first of a line starts with =, < or the like.
using Clause = std::vector<MathPart>;
using MathLine = std::vector<Clause>;

MathRun subscripted(Term letter, std::string subscript);
MathRun rooted(MathRun run);
MathPart root_of(MathRuns runs);
MathPart fraction(MathRuns over, MathRuns under);

/// To two decimals. A factor has brackets if it is negative.
Term amount(double value, Role role = Role::ink);
Term factor(double value, Role role = Role::ink);
Term amounts(Vec2 value, Role role = Role::ink);

/// "= ", or "≈ " if any of the numbers has more than two decimals.
const char* equality_of(std::initializer_list<double> shown);

/// "= 13" and then "< 16", with enough decimals for the two not to look equal unless they are.
MathLine against(double left, double right, Role left_role, Role right_role = Role::ink);

MathLine operator+(MathLine start, const MathLine& rest);

/// On one line, as a screen reader should say it.
std::string text_of(const MathLine& line);

}  // namespace hitlab
