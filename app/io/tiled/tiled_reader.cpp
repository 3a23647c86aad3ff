// Reference: https://doc.mapeditor.org/en/stable/reference/global-tile-ids/
#include "app/io/tiled/tiled_reader.hpp"

#include <algorithm>

#include "app/io/base64.hpp"
#include "app/io/compression.hpp"
#include "app/io/drawing/drawing.hpp"

namespace hitlab {
namespace {

constexpr Gid flipped_horizontally = 0x80000000;
constexpr Gid flipped_vertically = 0x40000000;
constexpr Gid flipped_diagonally = 0x20000000;
constexpr Gid tile_number_bits = 0x0FFFFFFF;

/// Where in its box a tile object's position is, as a share of the size.
Vec2 anchor_of(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto share = [&](std::string_view least, std::string_view most) {
        if (contains_any(alignment, {least})) return 0.0;
        return contains_any(alignment, {most}) ? 1 : 0.5;
    };
    return {share("left", "right"), share("top", "bottom")};
}

/// A tile with what its tileset and its Gid say about it.
struct PlacedTile {
    const Tileset& tileset;
    std::span<const TiledObject> collision_shapes;
    Vec2 size;
    Gid gid;
    bool is_solid = false;

    /// From the tile's own pixels to a box with its top left corner at the origin.
    [[nodiscard]] Affine into(Vec2 box) const {
        Vec2 scale = box / size;
        if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
        Affine flips = scaling({(gid & flipped_horizontally) != 0 ? -1.0 : 1.0,
                                (gid & flipped_vertically) != 0 ? -1.0 : 1.0});
        Vec2 middle = box / 2;
        if ((gid & flipped_diagonally) != 0) {  // It comes first, and keeps the bottom left corner.
            flips = flips * Affine{{0, 1}, {1, 0}};
            middle = {box.y / 2, box.y - box.x / 2};
        }
        return translation(middle + tileset.tile_offset * scale) * flips * scaling(scale) *
               translation(size / -2);
    }
};

class TiledReader {
public:
    TiledReader(TiledFile file, const Source& source, SceneBuilder& builder,
                const TiledOptions& options)
        : file_(std::move(file)),
          source_(source),
          builder_(builder),
          options_(options),
          drawing_(source) {}

    Scene read() {
        if (!is_one_of(file_.orientation, {"orthogonal", ""})) {
            throw FileError(source_.name, tr("this map is “{0}”, and only orthogonal maps are read",
                                             excerpt(file_.orientation)));
        }
        builder_.set_linked_files(read_linked_files(file_, source_, options_.linked));
        std::ranges::stable_sort(file_.tilesets, {}, &Tileset::first_gid);
        refuse_unknown_layers();
        if (file_.kind == TiledKind::tileset) add_tileset(file_.tilesets.front());
        for (const TiledLayer& layer : file_.layers) {
            add_layer(layer);
            count_unknown(layer);
        }
        note_what_is_left_out();
        if (drawing_.size() == 0 && std::ranges::all_of(layers_, [](const TileLayer& layer) {
                return layer.plain_tiles == 0;
            })) {
            const Text cause =
                tr("there are no objects with an area here, and no tiles with collision shapes");
            const std::optional<Text> left_out = builder_.warning();
            throw FileError(source_.name,
                            left_out ? tr("nothing is left to test: {0}", *left_out) : cause);
        }
        Scene scene = drawing_.finish(drawing_.tolerance(), builder_);
        scene.tile_layers = std::move(layers_);
        return scene;
    }

private:
    static bool has_parallax(const TiledLayer& layer) {
        return layer.traits.parallax != Vec2{1, 1};
    }

    void refuse_unknown_layers() const {
        std::vector<std::string_view> names;
        for (const TiledLayer& layer : file_.layers) {
            if (layer.kind == TiledLayerKind::tiles && !has_parallax(layer))
                names.insert(names.end(), layer.traits.names.begin(), layer.traits.names.end());
        }
        for (const auto& [name, is_solid] : options_.solid_layers) {
            if (std::ranges::count(names, name) == 0)
                throw FileError(source_.name,
                                tr("it has no tile layer “{0}” that is fixed in the world; {1}",
                                   excerpt(name), suggestion(name, names)));
        }
    }

    /// The choice for the layer itself outweighs that for a group that it is in.
    [[nodiscard]] bool is_solid(const LayerTraits& traits) const {
        bool solid = traits.is_solid;
        for (const std::string& name : traits.names) {
            if (const auto chosen = options_.solid_layers.find(name);
                chosen != options_.solid_layers.end())
                solid = chosen->second;
        }
        return solid;
    }

    void count_unknown(const TiledLayer& layer) {
        if (unknown_ == 0 || ++layers_with_unknown_ > 100) return;
        const Text count =
            tr("{0} in “{1}”", std::exchange(unknown_, 0), excerpt(layer.traits.names.back()));
        unknown_by_layer_ =
            unknown_by_layer_.empty() ? count : tr("{0}, {1}", unknown_by_layer_, count);
    }

    void note_what_is_left_out() {
        Text list;
        for (const TileLayer& layer : layers_) {
            if (layer.is_solid || layer.plain_tiles == 0) continue;
            const Text count = tr("{0} in “{1}”", layer.plain_tiles, excerpt(layer.name));
            list = list.empty() ? count : tr("{0}, {1}", list, count);
            if (&layer - layers_.data() > 100) break;
        }
        if (!list.empty())
            builder_.note(tr("tiles that are not marked as solid are left out: {0}", list));
        if (!unknown_by_layer_.empty())
            builder_.note(
                tr("tiles and objects from missing files are left out: {0}", unknown_by_layer_));
    }

    void add_layer(const TiledLayer& layer) {
        if (layer.kind == TiledLayerKind::image) return builder_.skip(Skipped::image);
        if (has_parallax(layer)) return leave_out_parallax(layer);
        if (layer.kind == TiledLayerKind::tiles) add_tile_layer(layer);
        for (const TiledObject& object : layer.objects) {
            source_.report(object.offset);
            if (object.form == TiledForm::tile) {
                add_tile_object(object, translation(layer.traits.shift));
            } else {
                add_object(object, object.name, translation(layer.traits.shift));
            }
        }
    }

    /// Such a layer moves with the camera, so it has no place in the world.
    void leave_out_parallax(const TiledLayer& layer) {
        std::size_t count = layer.objects.size();
        for (const TileChunk& chunk : layer.chunks)
            count += static_cast<std::size_t>(
                std::ranges::count_if(cells_of(chunk, layer.compression),
                                      [](Gid gid) { return (gid & tile_number_bits) != 0; }));
        if (count > 0 && ++parallax_layers_ <= 100)
            builder_.note(
                tr("“{0}” is a parallax layer, and its tiles or objects are left out: {1}",
                   excerpt(layer.traits.names.back()), count));
    }

    void refuse_if_isometric(const Tileset& tileset) const {
        if (tileset.is_isometric)
            SourcePlace{source_, tileset.offset}.fail(tr(
                "this tileset's grid is isometric, and only orthogonal collision shapes are read"));
    }

    /// Each tile's shapes are in that tile's own pixels.
    void add_tileset(const Tileset& tileset) {
        for (const auto& [id, tile] : tileset.tiles) {
            const std::string name = "tile " + std::to_string(id);
            if (tile.is_solid || !tile.collision_shapes.empty()) refuse_if_isometric(tileset);
            if (tile.is_solid && tile.collision_shapes.empty())
                add_object({.size = tile.size.value_or(tileset.tile_size)}, name, {});
            for (const TiledObject& shape : tile.collision_shapes)
                add_object(shape, shape.name.empty() ? name : shape.name, {});
        }
    }

    void add_object(const TiledObject& object, const std::string& name, const Affine& outer) {
        count_work(1, object.offset);
        if (!object.template_file.empty()) {
            ++unknown_;
            return;
        }
        if (object.form == TiledForm::text) return builder_.skip(Skipped::text);
        const Affine map =
            outer * translation(object.position) * rotation(object.rotation.value_or(0));
        std::optional<DrawnFigure> figure =
            map.determinant() != 0 ? figure_for(object, map) : std::nullopt;
        if (!figure) return builder_.skip(Skipped::no_area);
        drawing_.add(name, std::move(*figure), object.offset);
    }

    static std::optional<DrawnFigure> figure_for(const TiledObject& object, const Affine& map) {
        if (object.form == TiledForm::polygon && object.points.size() >= 3)
            return placed_path({{polyline(object.points)}, FillRule::even_odd}, map);
        const Vec2 half = absolute(object.size) / 2;
        if (half.x == 0 || half.y == 0) return std::nullopt;
        const Rectangle box{object.size / 2 - half, half * 2};
        const double radius = std::min(half.x, half.y);
        switch (object.form) {
            case TiledForm::rectangle: return placed_rectangle(box, map);
            case TiledForm::ellipse: return placed_ellipse(object.size / 2, half, map);
            case TiledForm::capsule: return placed_rounded_rectangle(box, {radius, radius}, map);
            default: return std::nullopt;
        }
    }

    [[nodiscard]] PlacedTile tile_of(Gid gid, std::span<const Tileset> tilesets,
                                     std::size_t offset) const {
        const Gid number = gid & tile_number_bits;
        const auto after = std::ranges::upper_bound(tilesets, number, {}, &Tileset::first_gid);
        const auto holds_it = [&](const Tileset& tileset) {
            return !tileset.tile_count || number - tileset.first_gid < *tileset.tile_count;
        };
        if (after == tilesets.begin() || !holds_it(*std::prev(after)))
            SourcePlace{source_, offset}.fail(tr("tile {0} is in none of the tilesets", number));
        const Tileset& tileset = *std::prev(after);
        const auto found = tileset.tiles.find(number - tileset.first_gid);
        if (found == tileset.tiles.end()) return {tileset, {}, tileset.tile_size, gid};
        const TiledTile& tile = found->second;
        if (!tile.collision_shapes.empty()) refuse_if_isometric(tileset);
        return {tileset, tile.collision_shapes, tile.size.value_or(tileset.tile_size), gid,
                tile.is_solid};
    }

    void add_tile_object(const TiledObject& object, const Affine& layer) {
        const PlacedTile tile =
            tile_of(object.gid,
                    object.own_tileset ? std::span(object.own_tileset.get(), 1)
                                       : std::span<const Tileset>(file_.tilesets),
                    object.offset);
        if (!tile.tileset.file.empty() || !object.template_file.empty()) {
            ++unknown_;
            return;
        }
        const Vec2 box = object.size == Vec2{} ? tile.size : object.size;
        const Affine map = layer * translation(object.position) *
                           rotation(object.rotation.value_or(0)) *
                           translation(-box * anchor_of(tile.tileset.alignment));
        if (tile.size.x == 0 || tile.size.y == 0) return builder_.skip(Skipped::no_area);
        if (tile.collision_shapes.empty())
            return add_object({.offset = object.offset, .size = tile.size}, object.name,
                              map * tile.into(box));
        for (const TiledObject& shape : tile.collision_shapes)
            add_object(shape, object.name.empty() ? shape.name : object.name, map * tile.into(box));
    }

    void add_tile_layer(const TiledLayer& layer) {
        TileLayer& listed =
            layers_.emplace_back(TileLayer{layer.traits.names.back(), is_solid(layer.traits)});
        std::vector<Rectangle> boxes;
        for (const TileChunk& chunk : layer.chunks) {
            const std::vector<Gid> gids = cells_of(chunk, layer.compression);
            source_.report(chunk.offset);
            for (std::size_t i = 0; i < gids.size(); ++i) {
                if ((gids[i] & tile_number_bits) == 0) continue;
                const double row = std::floor(static_cast<double>(i) / chunk.size.x);
                const Vec2 cell =
                    chunk.corner + Vec2{static_cast<double>(i) - row * chunk.size.x, row};
                const std::optional<Rectangle> box =
                    add_tile(tile_of(gids[i], file_.tilesets, chunk.offset), cell,
                             layer.traits.shift, chunk.offset);
                if (!box) continue;
                if (listed.is_solid) drawing_.add("", Shape{*box}, chunk.offset);
                ++listed.plain_tiles;
                if (boxes.size() < max_shapes && kept_boxes_++ < 10 * max_shapes)
                    boxes.push_back(*box);
            }
        }
        if (boxes.size() == listed.plain_tiles)
            listed.boxes = std::make_shared<const std::vector<Rectangle>>(std::move(boxes));
    }

    /// Adds what the tile has of its own. If that is nothing, it returns the tile's box.
    std::optional<Rectangle> add_tile(const PlacedTile& tile, Vec2 cell, Vec2 shift,
                                      std::size_t offset) {
        if (!tile.tileset.file.empty()) {
            ++unknown_;
            return std::nullopt;
        }
        const Vec2 size = tile.tileset.fills_grid ? file_.cell_size : tile.size;
        if (tile.size.x <= 0 || tile.size.y <= 0 || size.x <= 0 || size.y <= 0) {
            builder_.skip(Skipped::no_area);
            return std::nullopt;
        }
        // A tile stands on the bottom left corner of its cell.
        const Vec2 corner = (cell + Vec2{0, 1}) * file_.cell_size - Vec2{0, size.y};
        const Affine map = translation(shift + corner) * tile.into(size);
        const std::size_t before = drawing_.size();
        for (const TiledObject& shape : tile.collision_shapes) add_object(shape, shape.name, map);
        if (drawing_.size() > before) return std::nullopt;

        const Box whole = box_between(map(Vec2{}), map(tile.size));
        const Rectangle box{whole.min, size_of(whole)};
        if (const auto fault = find_fault(Shape{box}))
            SourcePlace{source_, offset}.fail(cause_of(*fault));
        if (!tile.is_solid) return box;
        drawing_.add("", Shape{box}, offset);
        return std::nullopt;
    }

    std::vector<Gid> cells_of(const TileChunk& chunk, std::string_view compression) {
        const SourcePlace place{source_, chunk.offset};
        const double count = chunk.size.x * chunk.size.y;
        count_work(std::abs(count), chunk.offset);
        std::vector<Gid> gids = chunk.gids;
        if (!trimmed(chunk.base64).empty()) {
            if (!is_one_of(compression, {"", "zlib", "gzip"})) {
                place.fail(
                    tr("tile layers packed with “{0}” are not read; choose CSV or zlib in the "
                       "map's properties",
                       excerpt(compression)));
            }
            std::optional<std::string> bytes = from_base64(chunk.base64);
            if (bytes && !compression.empty())
                bytes = inflated(*bytes, sizeof(Gid) * static_cast<std::size_t>(std::abs(count)));
            if (!bytes) place.fail(tr("the data of this tile layer is damaged"));
            gids.assign(bytes->size() / sizeof(Gid), 0);
            for (std::size_t i = 0; i < gids.size() * sizeof(Gid);
                 ++i)  // The low byte comes first.
                gids[i / 4] |= Gid{static_cast<unsigned char>((*bytes)[i])} << (8 * (i % 4));
        }
        if (!gids.empty() && static_cast<double>(gids.size()) != count)
            place.fail(tr("the data of this tile layer is damaged"));
        return gids;
    }

    /// A few packed bytes can hold any number of cells.
    void count_work(double amount, std::size_t offset) {
        work_ += amount;
        if (work_ > max_tile_cells)
            SourcePlace{source_, offset}.fail(
                tr("more than the limit of {0} tiles", max_tile_cells));
    }

    TiledFile file_;
    const Source& source_;
    SceneBuilder& builder_;
    const TiledOptions& options_;
    DrawingBuilder drawing_;
    std::vector<TileLayer> layers_;
    std::size_t kept_boxes_ = 0;  ///< In all of those.
    std::size_t unknown_ = 0;     ///< This layer's tiles and objects whose files are missing.
    Text unknown_by_layer_;
    std::size_t layers_with_unknown_ = 0;
    std::size_t parallax_layers_ = 0;
    double work_ = 0;
};

}  // namespace

Scene read_tiled(TiledFile file, const Source& source, SceneBuilder& builder,
                 const TiledOptions& options) {
    return TiledReader(std::move(file), source, builder, options).read();
}

}  // namespace hitlab
