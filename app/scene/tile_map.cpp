#include "app/scene/tile_map.hpp"

#include <set>

#include "app/scene/scene.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

ShapeList with_layer_boxes(const ShapeList& shapes, const TileLayer& layer) {
    std::vector<ListedShape> entries = shapes.entries();
    if (layer.is_solid) {
        NameGiver names(shapes);
        for (const Rectangle& box : *layer.boxes)
            entries.push_back({{names.next("rectangle"), Shape{box}}});
        return shapes.with_entries(std::move(entries));
    }
    const auto key = [](const Rectangle& box) {
        return std::array{box.corner.x, box.corner.y, box.size.x, box.size.y};
    };
    std::multiset<std::array<double, 4>> unwanted;
    for (const Rectangle& box : *layer.boxes) unwanted.insert(key(box));
    std::erase_if(entries, [&](const ListedShape& entry) {
        const Shape& shape = entry.named.shape();
        const auto* box = std::get_if<Rectangle>(&shape.geometry);
        return box != nullptr && is_identity(shape.transform) &&
               !unwanted.extract(key(*box)).empty();
    });
    return shapes.with_entries(std::move(entries));
}

}  // namespace hitlab
