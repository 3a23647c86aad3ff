// The small values that every part of a scene file is made of. Readers throw FileError.
#pragma once

#include "app/formats/json.hpp"
#include "app/model/vocabulary.hpp"

namespace hitlab {

using Keys = std::vector<std::string_view>;

/// A number within the range of coordinates.
double read_coordinate(const Json& json);

Vec2 read_pair(const Json& json);

template <class Enum, std::size_t Count>
Enum read_choice(const Json& json, const Ids<Enum, Count>& ids) {
    const std::string& id = json.string();
    const std::optional<Enum> value = ids.find(id);
    if (!value) json.fail(tr("unknown value \"{0}\"; {1}", excerpt(id), suggestion(id, ids.all)));
    return *value;
}

std::string json_of(double value);
std::string json_of(Vec2 p);

}  // namespace hitlab
