// The tile layers of the Tiled map that a scene was read from, so that the user can say which are
// solid without the map being read again. A scene file does not keep them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/scene/shape_list.hpp"

namespace hitlab {

struct TileLayer {
    std::string name{};
    bool is_solid = false;
    /// The tiles that count only if the layer is solid, since they have no collision shape and no
    /// such property of their own.
    std::size_t plain_tiles = 0;
    /// Their boxes. It is null if there are more than a scene can hold.
    std::shared_ptr<const std::vector<Rectangle>> boxes{};
    bool operator==(const TileLayer&) const = default;
};

/// With those boxes added if the layer is solid, and otherwise taken out. A box that the user has
/// edited stays.
ShapeList with_layer_boxes(const ShapeList& shapes, const TileLayer& layer);

}  // namespace hitlab
