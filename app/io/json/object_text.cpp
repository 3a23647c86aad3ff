#include "app/io/json/object_text.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"

namespace hitlab {

std::string json_text(const Json& json) {
    if (json.is(JsonType::object)) return members_except(json, {}).text();
    if (json.is(JsonType::array)) return list_text(json.items(), json_text);
    if (json.is(JsonType::string)) return json_string(json.string());
    if (json.is(JsonType::number)) return exact_text(json.number());
    if (json.is(JsonType::boolean)) return json.boolean() ? "true" : "false";
    return "null";
}

ObjectText members_except(const Json& object, std::span<const std::string_view> keys) {
    ObjectText text;
    for (const auto& [key, value] : object.members()) {
        if (std::ranges::count(keys, key.string()) == 0) text.add(key.string(), json_text(value));
    }
    return text;
}

}  // namespace hitlab
