#include "app/formats/scene_values.hpp"

#include "app/text/numbers.hpp"
#include "core/geometry/vec2.hpp"

namespace hitlab {

double read_coordinate(const Json& json) {
    const double value = json.number();
    if (!in_range(value)) json.fail(cause_of(Fault::out_of_range));
    return value;
}

Vec2 read_pair(const Json& json) {
    const std::vector<Json> items = json.is(JsonType::array) ? json.items() : std::vector<Json>{};
    if (items.size() != 2) json.fail(tr("expected two numbers, as in [3, 2]"));
    return {read_coordinate(items[0]), read_coordinate(items[1])};
}

/// JSON reads "-0" as the integer 0.
std::string json_of(double value) {
    return value == 0 && std::signbit(value) ? "-0.0" : exact_text(value);
}

std::string json_of(Vec2 p) { return "[" + json_of(p.x) + ", " + json_of(p.y) + "]"; }

}  // namespace hitlab
