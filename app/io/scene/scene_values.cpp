#include "app/io/scene/scene_values.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"
#include "app/io/json/object_text.hpp"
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

std::size_t read_index(const Json& json, std::size_t count) {
    const double value = json.number();
    if (!(value >= 0) || value >= static_cast<double>(count) || value != std::floor(value))
        json.fail(tr("expected a whole number below {0}", count));
    return static_cast<std::size_t>(value);
}

std::size_t read_id(const Json& json, std::span<const std::string_view> ids) {
    const std::string_view id = json.string();
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end())
        json.fail(tr("unknown value \"{0}\"; {1}", excerpt(id), suggestion(id, ids)));
    return static_cast<std::size_t>(found - ids.begin());
}

void check_header(const Json& root, std::string_view format_id, int newest) {
    if (const auto format = root.find("format"); format && format->string() != format_id) {
        format->fail(
            tr("the format is \"{0}\", not \"{1}\"", excerpt(format->string()), format_id));
    }
    const std::optional<Json> version = root.find("version");
    if (version && version->number() > newest) {
        version->fail(
            tr("this file is version {0}, and this hitlab reads up to version {1}; update hitlab",
               exact_text(version->number()), newest));
    }
    if (version && (version->number() < 1 || version->number() != std::floor(version->number()))) {
        version->fail(tr("there is no version {0}", exact_text(version->number())));
    }
}

/// JSON reads "-0" as the integer 0.
std::string json_of(double value) {
    return value == 0 && std::signbit(value) ? "-0.0" : exact_text(value);
}

std::string json_of(Vec2 p) { return "[" + json_of(p.x) + ", " + json_of(p.y) + "]"; }

int read_whole(const Json& json, double low, double high) {
    const double value = json.number();
    if (!(value >= low) || value > high || value != std::floor(value))
        json.fail(tr("expected a whole number from {0} to {1}", exact_text(low), exact_text(high)));
    return static_cast<int>(value);
}

bool read_flag(const Json& object, std::string_view key) {
    const std::optional<Json> given = object.find(key);
    return given && given->boolean();
}

Keys scene_keys() {
    return {"format", "version",  "epsilon", "rule", "point",  "shapes", "masks", "view",
            "y_axis", "underlay", "draft",   "code", "lesson", "grid",   "routes"};
}

std::size_t read_count(const Json& json) { return read_index(json, 1'000'000'000); }

ViewId read_view(const Json& json) {
    return static_cast<ViewId>(
        read_id(json, std::span(view_ids.all).first(static_cast<std::size_t>(ViewId::lessons))));
}

Ring read_vertices(const Json& json) {
    Ring vertices;
    for (const Json& item : json.items()) vertices.push_back(read_pair(item));
    return vertices;
}

std::string json_of(std::span<const Vec2> vertices) {
    return list_text(vertices, [](Vec2 p) { return json_of(p); });
}

double read_radius(const Json& json) {
    const double radius = read_coordinate(json);
    if (radius < 0) json.fail(cause_of(Fault::negative_radius));
    return radius;
}

}  // namespace hitlab
