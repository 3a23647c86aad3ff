#include "app/scene/scene_size.hpp"

#include <algorithm>
#include <set>

#include "app/scene/limits.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {
namespace {

/// What an allocator keeps for each block, roughly.
constexpr std::size_t block_overhead = 16;

std::size_t bytes_of(const SceneShape& named) {
    std::size_t bytes = sizeof(Shape) + sizeof(Box) + sizeof(std::string) + named.name().size();
    if (const auto* polygon = std::get_if<Polygon>(&named.shape().geometry)) {
        for (const Part& part : polygon->parts)
            bytes +=
                sizeof(Part) + block_overhead + part.rings.size() * (sizeof(Ring) + block_overhead);
    }
    return bytes + ring_vertex_count(named.shape()) * sizeof(Vec2);
}

std::set<const Image*> images_in(const SpritePair& pair) {
    std::set<const Image*> images;
    for (const Side side : both_sides) {
        const Sprite& sprite = pair.sprites[side];
        images.insert(sprite.image.get());
        if (sprite.sheet) images.insert(sprite.sheet->image.get());
        if (sprite.file) images.insert(sprite.file->image.get());
    }
    return images;
}

std::size_t unshared_image_bytes(const SpritePair& earlier, const SpritePair& later) {
    const std::set<const Image*> kept = images_in(later);
    std::size_t bytes = 0;
    for (const Image* image : images_in(earlier)) {
        if (image != nullptr && !kept.contains(image))
            bytes += image->pixels.size() * sizeof(Color);
    }
    for (const Side side : both_sides) {
        const std::shared_ptr<const PaintedRows>& before = earlier.sprites[side].paint;
        const std::shared_ptr<const PaintedRows>& after = later.sprites[side].paint;
        if (!before || before == after) continue;
        for (const auto& [row, colors] : *before) {
            const bool is_kept = after && after->contains(row) && after->at(row) == colors;
            bytes += sizeof(PaintedRows) + (is_kept ? 0 : colors->size() * sizeof(Color));
        }
    }
    return bytes;
}

}  // namespace

std::size_t ring_vertex_count(const Shape& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape.geometry);
    if (polygon == nullptr) return 0;
    std::size_t count = 0;
    for (const Part& part : polygon->parts) {
        for (const Ring& ring : part.rings) count += ring.size();
    }
    return count;
}

std::size_t ring_vertex_count(const ShapeList& shapes) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        count += ring_vertex_count(shapes.entry(i).named.shape());
    return count;
}

std::optional<Text> find_size_fault(std::size_t shapes, std::size_t vertices) {
    if (shapes > max_shapes) return tr("more than the limit of {0} shapes", max_shapes);
    if (vertices > max_vertices) return tr("more than the limit of {0} vertices", max_vertices);
    return std::nullopt;
}

std::optional<Text> find_size_fault(const ShapeList& shapes) {
    return find_size_fault(shapes.size(), ring_vertex_count(shapes));
}

/// An edit changes one run of the list, so what is shared lies at its two ends.
std::size_t unshared_bytes(const Scene& earlier, const Scene& later) {
    std::size_t bytes = unshared_image_bytes(sprites_of(earlier), sprites_of(later));
    bytes +=
        (earlier.routes.over_scene.size() + earlier.routes.over_installation.size()) * sizeof(Vec2);
    if (earlier.draft) bytes += earlier.draft->vertices.size() * sizeof(Vec2);
    if (earlier.code.attempts != later.code.attempts) {
        for (const auto& [task, attempt] : earlier.code.attempts)
            bytes += attempt.source.str().size();
    }
    if (earlier.shapes == later.shapes) return bytes;
    const std::vector<ListedShape> before = earlier.shapes.entries();
    const std::vector<ListedShape> now = later.shapes.entries();
    std::span<const ListedShape> old = before;
    const auto is_shared = [](const ListedShape& a, const ListedShape& b) {
        return &a.named.shape() == &b.named.shape();
    };
    bytes += earlier.shapes.all().size_bytes();
    old = {std::ranges::mismatch(old, now, is_shared).in1, old.end()};
    old = {old.begin(),
           std::ranges::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend(), is_shared)
               .in1.base()};
    for (const ListedShape& entry : old) bytes += bytes_of(entry.named);
    return bytes;
}

}  // namespace hitlab
