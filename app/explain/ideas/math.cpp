#include "app/explain/ideas/math.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"

namespace hitlab {

namespace {

constexpr int shown_decimals = 2;

std::string runs_text(const MathRuns& runs) {
    std::string text;
    bool is_in_root = false;
    for (const MathRun& run : runs) {
        if (std::exchange(is_in_root, run.is_under_root) != is_in_root)
            text += is_in_root ? "√(" : ")";
        text += run.term.text + (run.subscript.empty() ? "" : "_" + run.subscript);
    }
    return is_in_root ? text + ")" : text;
}

/// What rounding has left of a zero is shown as 0.
double without_noise(double value) { return std::abs(value) < 1e-12 ? 0 : value; }

}  // namespace

MathRun subscripted(Term letter, std::string subscript) {
    MathRun run(std::move(letter));
    run.subscript = std::move(subscript);
    return run;
}

MathRun rooted(MathRun run) {
    run.is_under_root = true;
    return run;
}

MathPart root_of(MathRuns runs) {
    for (MathRun& run : runs) run.is_under_root = true;
    return fraction(std::move(runs), {});
}

MathPart fraction(MathRuns over, MathRuns under) {
    MathPart part("");
    part.over = std::move(over);
    part.under = std::move(under);
    return part;
}

Term amount(double value, Role role) { return number(without_noise(value), role, shown_decimals); }

Term factor(double value, Role role) { return operand(without_noise(value), role, shown_decimals); }

Term amounts(Vec2 value, Role role) {
    return {point_text({without_noise(value.x), without_noise(value.y)}, shown_decimals), role};
}

const char* equality_of(std::initializer_list<double> shown) {
    const auto is_whole = [](double value) {
        return std::abs(as_shown(value, shown_decimals) - value) <=
               1e-12 * std::max(std::abs(value), 1.0);
    };
    return std::ranges::all_of(shown, is_whole) ? "= " : "≈ ";
}

MathLine against(double left, double right, Role left_role, Role right_role) {
    const bool look_equal = short_text(left, shown_decimals) == short_text(right, shown_decimals);
    const int decimals =
        look_equal && left != right ? decimals_to_tell(left, right) : shown_decimals;
    return {
        {equality_of({left}), number(left, left_role, decimals)},
        {Term(std::string(relation(left - right)).substr(1)), number(right, right_role, decimals)}};
}

MathLine operator+(MathLine start, const MathLine& rest) {
    start.insert(start.end(), rest.begin(), rest.end());
    return start;
}

std::string text_of(const MathLine& line) {
    std::string text;
    for (const Clause& clause : line) {
        if (!text.empty()) text += ' ';
        for (const MathPart& part : clause) {
            text += part.under.empty()
                        ? runs_text(part.over)
                        : "(" + runs_text(part.over) + ")/(" + runs_text(part.under) + ")";
        }
    }
    return text;
}

}  // namespace hitlab
