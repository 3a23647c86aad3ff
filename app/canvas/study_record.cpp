#include "app/canvas/study_record.hpp"

namespace hitlab {

std::string with_commented(const std::string& source, const std::string& heading,
                           std::string_view other) {
    std::string text = source + "\n// " + heading + "\n// ";
    for (const char c : other) text += c == '\n' ? std::string("\n// ") : std::string(1, c);
    return text + "\n";
}

}  // namespace hitlab
