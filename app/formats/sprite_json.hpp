// The "masks" member of a scene file.
#pragma once

#include "app/formats/json.hpp"
#include "app/model/sprite.hpp"

namespace hitlab {

/// Throws FileError.
SpritePair read_sprites(const Json& json);

std::string sprites_json(const SpritePair& pair);

}  // namespace hitlab
