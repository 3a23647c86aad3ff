// What hitlab needs of a Tiled map or tileset, whether it was saved as XML or as JSON.
// Reference: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/base/strings.hpp"
#include "app/io/source.hpp"
#include "core/geometry/vec2.hpp"
#include "hitlab/shapes.hpp"

namespace hitlab {

/// A tile's number among all the map's tilesets, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

enum class TiledForm : std::uint8_t { rectangle, ellipse, capsule, polygon, tile, text, no_area };

// Each `offset` below is where the thing stands in the source.

struct Tileset;

struct TiledObject {
    std::size_t offset = 0;
    std::string name{};
    TiledForm form = TiledForm::rectangle;
    Vec2 position{};  ///< What it turns round.
    Vec2 size{};
    std::optional<double> rotation{};  ///< Degrees clockwise.
    Ring points{};                     ///< A polygon's vertices, relative to its position.
    Gid gid = 0;
    std::string template_file{};  ///< It is empty once the template has been filled in.
    /// A tile that comes from a template is numbered within that template's own tileset.
    std::shared_ptr<const Tileset> own_tileset{};
};

struct TiledTile {
    std::optional<Vec2> size{};  ///< If it has an image of its own.
    std::vector<TiledObject> collision_shapes{};
    bool is_solid = false;  ///< A property says so.
};

struct Tileset {
    Gid first_gid = 1;
    /// If the map only names it. It is empty once that file has been read.
    std::string file{};
    std::size_t offset = 0;
    bool is_isometric = false;  ///< Its collision shapes are then drawn at a slant.
    Vec2 tile_size{};
    std::optional<double> tile_count{};  ///< If its tiles are cut from one image.
    Vec2 tile_offset{};
    std::string alignment{};  ///< The alignment of tile objects, such as "bottomleft".
    bool fills_grid = false;  ///< In a layer, a tile is drawn at the size of the map's cells.
    bool keeps_aspect = false;
    std::map<Gid, TiledTile> tiles{};
};

/// A rectangle of a tile layer's cells. They are in `gids`, or else still in `base64`.
struct TileChunk {
    std::size_t offset = 0;
    Vec2 corner{};  ///< In cells, as is the size.
    Vec2 size{};
    std::vector<Gid> gids{};
    std::string base64{};
};

enum class TiledLayerKind : std::uint8_t { objects, tiles, image };

/// What a layer has of its own, together with what it has from the groups that it is in.
struct LayerTraits {
    std::vector<std::string> names{};  ///< Its groups', and then its own.
    Vec2 shift{};
    Vec2 parallax{1, 1};
    bool is_solid = false;  ///< A property says so.

    [[nodiscard]] LayerTraits within(LayerTraits group) const {
        group.names.insert(group.names.end(), names.begin(), names.end());
        return {group.names, group.shift + shift, group.parallax * parallax,
                group.is_solid || is_solid};
    }
};

struct TiledLayer {
    TiledLayerKind kind = TiledLayerKind::objects;
    LayerTraits traits{};
    std::vector<TiledObject> objects{};
    std::vector<TileChunk> chunks{};
    std::string compression{};
};

enum class TiledKind : std::uint8_t { map, tileset, object_template };

/// A template has its one object in its one layer.
struct TiledFile {
    TiledKind kind = TiledKind::map;
    std::string orientation{};
    Vec2 cell_size{};
    std::vector<Tileset> tilesets{};
    std::vector<TiledLayer> layers{};
};

/// Does a property of this name and value make a tile or a layer solid?
inline bool makes_solid(std::string_view name, std::string_view value) {
    return lower_case(value) == "true" &&
           is_one_of(lower_case(name), {"collides", "collision", "collidable", "solid"});
}

/// `at` is what gets the blame for a number that is no Gid.
template <class Place>
Gid gid_from(double number, const Place& at) {
    const bool fits = number >= 0 && number <= std::numeric_limits<Gid>::max();
    if (!fits || number != static_cast<Gid>(number))
        at.fail(tr("this is not the number of a tile"));
    return static_cast<Gid>(number);
}

/// Goes by the start of the text. Nothing if it is no file of Tiled's.
std::optional<TiledKind> tiled_kind_of(std::string_view text);

/// Both throw FileError.
TiledFile parse_tiled_xml(const Source& source);
TiledFile parse_tiled_json(const Source& source);

}  // namespace hitlab
