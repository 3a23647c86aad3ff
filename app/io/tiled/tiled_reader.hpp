// The shapes of a Tiled map or tileset, in its pixels, with y down.
#pragma once

#include "app/io/scene_builder.hpp"
#include "app/io/tiled/linked_files.hpp"

namespace hitlab {

struct TiledOptions {
    LinkedFiles linked{};
    /// By the name of a layer or a group. It outweighs the layer's own property.
    std::map<std::string, bool> solid_layers{};
};

/// A tile stands for its collision shapes. With none, it stands for its box if it is a tile object,
/// or if it or its layer is solid. The scene has no shapes only if a layer that is made solid would
/// give it some. Throws FileError.
Scene read_tiled(TiledFile file, const Source& source, SceneBuilder& builder,
                 const TiledOptions& options = {});

}  // namespace hitlab
