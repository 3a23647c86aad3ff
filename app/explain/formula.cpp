#include "app/explain/formula.hpp"

#include <array>

#include "app/text/numbers.hpp"

namespace hitlab {

std::string text_of(const Formula& formula) {
    std::string text;
    for (const Term& term : formula) text += term.text;
    return text;
}

const char* equals(double value) { return is_short(value) ? " = " : " ≈ "; }

const char* relation(double difference) {
    if (difference == 0) return " = ";
    return difference < 0 ? " < " : " > ";
}

std::string operand(double value) {
    const std::string text = short_text(value);
    return value < 0 || text.find('e') != std::string::npos ? "(" + text + ")" : text;
}

Formula comparison(double left, double right, Role left_role, Role right_role) {
    const int decimals = decimals_to_tell(left, right);
    return {{short_text(left, decimals), left_role},
            relation(left - right),
            {short_text(right, decimals), right_role}};
}

Role nth_role(std::size_t index) {
    return std::array{Role::first, Role::second, Role::third}[index % 3];
}

}  // namespace hitlab
