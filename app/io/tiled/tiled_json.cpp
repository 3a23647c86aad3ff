// TMJ and TSJ.
// Reference: https://doc.mapeditor.org/en/stable/reference/json-map-format/
#include "app/base/numbers.hpp"
#include "app/io/json/json.hpp"
#include "app/io/tiled/tiled_file.hpp"
#include "app/scene/vocabulary.hpp"
#include "core/geometry/vec2.hpp"

namespace hitlab {
namespace {

double number_under(Json object, std::string_view key, double otherwise = 0) {
    const std::optional<Json> value = object.find(key);
    if (value && !in_range(value->number())) value->fail(cause_of(Fault::out_of_range));
    return value ? value->number() : otherwise;
}

Vec2 pair_under(Json object, std::string_view x, std::string_view y) {
    return {number_under(object, x), number_under(object, y)};
}

std::string text_under(Json object, std::string_view key) {
    const std::optional<Json> value = object.find(key);
    return std::string(value ? value->string() : "");
}

std::vector<Json> items_under(Json object, std::string_view key) {
    const std::optional<Json> value = object.find(key);
    return value ? value->items() : std::vector<Json>{};
}

TiledForm form_under(Json object) {
    const auto is = [&](std::string_view key) {
        const std::optional<Json> value = object.find(key);
        return value && value->boolean();
    };
    if (is("ellipse")) return TiledForm::ellipse;
    if (is("capsule")) return TiledForm::capsule;
    if (object.find("polygon")) return TiledForm::polygon;
    if (is("point") || object.find("polyline")) return TiledForm::no_area;
    if (object.find("text")) return TiledForm::text;
    return number_under(object, "gid") != 0 ? TiledForm::tile : TiledForm::rectangle;
}

TiledObject object_under(Json json) {
    TiledObject object{.offset = json.offset(),
                       .name = text_under(json, "name"),
                       .form = form_under(json),
                       .position = pair_under(json, "x", "y"),
                       .size = pair_under(json, "width", "height"),
                       .gid = gid_from(number_under(json, "gid"), json),
                       .template_file = text_under(json, "template")};
    if (json.find("rotation")) object.rotation = number_under(json, "rotation");
    for (const Json point : items_under(json, "polygon"))
        object.points.push_back(pair_under(point, "x", "y"));
    return object;
}

std::vector<TiledObject> objects_under(Json group) {
    std::vector<TiledObject> objects;
    for (const Json object : items_under(group, "objects")) objects.push_back(object_under(object));
    return objects;
}

/// Tiled before 1.2 writes the properties as one object.
bool says_solid(const std::optional<Json>& properties) {
    const auto says_so = [](Json name, const std::optional<Json>& value) {
        if (!value || !(value->is(JsonType::boolean) || value->is(JsonType::string))) return false;
        if (value->is(JsonType::string)) return makes_solid(name.string(), value->string());
        return value->boolean() && makes_solid(name.string(), "true");
    };
    if (!properties) return false;
    if (properties->is(JsonType::object))
        return std::ranges::any_of(properties->members(), [&](const JsonMember& member) {
            return says_so(member.key, member.value);
        });
    return std::ranges::any_of(properties->items(), [&](Json property) {
        return says_so(property.at("name"), property.find("value"));
    });
}

TiledTile tile_under(Json json) {
    TiledTile tile{.is_solid = says_solid(json.find("properties"))};
    if (json.find("imagewidth")) tile.size = pair_under(json, "imagewidth", "imageheight");
    if (json.find("width")) tile.size = pair_under(json, "width", "height");
    if (const auto group = json.find("objectgroup")) tile.collision_shapes = objects_under(*group);
    return tile;
}

Tileset tileset_under(Json json) {
    Tileset tileset{.first_gid = gid_from(number_under(json, "firstgid", 1), json),
                    .file = text_under(json, "source"),
                    .offset = json.offset(),
                    .is_isometric = json.find("grid") &&
                                    text_under(json.at("grid"), "orientation") == "isometric",
                    .tile_size = pair_under(json, "tilewidth", "tileheight"),
                    .alignment = text_under(json, "objectalignment"),
                    .fills_grid = text_under(json, "tilerendersize") == "grid",
                    .keeps_aspect = text_under(json, "fillmode") == "preserve-aspect-fit"};
    if (json.find("image") && json.find("tilecount"))
        tileset.tile_count = number_under(json, "tilecount");
    if (const auto offset = json.find("tileoffset"))
        tileset.tile_offset = pair_under(*offset, "x", "y");
    // Tiled before 1.2 keeps each tile, and each tile's properties, under its id.
    const auto id_of = [](Json key) {
        return gid_from(parse_number(key.string()).value_or(-1), key);
    };
    if (const auto tiles = json.find("tiles"); tiles && tiles->is(JsonType::object)) {
        for (const auto& [id, tile] : tiles->members()) tileset.tiles[id_of(id)] = tile_under(tile);
    } else {
        for (const Json tile : items_under(json, "tiles"))
            tileset.tiles[gid_from(number_under(tile, "id"), tile)] = tile_under(tile);
    }
    if (const auto by_id = json.find("tileproperties")) {
        for (const auto& [id, properties] : by_id->members())
            tileset.tiles[id_of(id)].is_solid = says_solid(properties);
    }
    return tileset;
}

TileChunk chunk_under(Json json) {
    TileChunk chunk{json.offset(), pair_under(json, "x", "y"), pair_under(json, "width", "height")};
    if (const auto data = json.find("data"); data && data->is(JsonType::string)) {
        chunk.base64 = data->string();
    } else {
        for (const Json gid : items_under(json, "data"))
            chunk.gids.push_back(gid_from(gid.number(), gid));
    }
    return chunk;
}

TiledLayer tile_layer_under(Json json, const LayerTraits& traits) {
    TiledLayer layer{.kind = TiledLayerKind::tiles,
                     .traits = traits,
                     .compression = text_under(json, "compression")};
    for (const Json chunk : items_under(json, "chunks")) layer.chunks.push_back(chunk_under(chunk));
    if (json.find("data")) layer.chunks.push_back(chunk_under(json));
    return layer;
}

LayerTraits traits_under(Json layer) {
    return {{printable(text_under(layer, "name"))},
            pair_under(layer, "offsetx", "offsety"),
            {number_under(layer, "parallaxx", 1), number_under(layer, "parallaxy", 1)},
            says_solid(layer.find("properties"))};
}

void add_layers(Json parent, const LayerTraits& group, TiledFile& file) {
    for (const Json layer : items_under(parent, "layers")) {
        const std::string_view type = layer.at("type").string();
        const LayerTraits traits = traits_under(layer).within(group);
        if (type == "group") {
            add_layers(layer, traits, file);
        } else if (type == "tilelayer") {
            file.layers.push_back(tile_layer_under(layer, traits));
        } else if (type == "imagelayer") {
            file.layers.push_back({TiledLayerKind::image});
        } else if (type == "objectgroup") {
            file.layers.push_back({TiledLayerKind::objects, traits, objects_under(layer)});
        } else {
            layer.at("type").fail(tr("“{0}” is not read", excerpt(type)));
        }
    }
}

}  // namespace

TiledFile parse_tiled_json(const Source& source) {
    const JsonDocument document = parse_json(source);
    const Json root(document);
    if (const auto object = root.find("object")) {
        TiledFile file{.kind = TiledKind::object_template,
                       .layers = {{.objects = {object_under(*object)}}}};
        if (const auto tileset = root.find("tileset")) file.tilesets = {tileset_under(*tileset)};
        return file;
    }
    if (!root.find("layers"))
        return {.kind = TiledKind::tileset, .tilesets = {tileset_under(root)}};
    TiledFile file{TiledKind::map, text_under(root, "orientation"),
                   pair_under(root, "tilewidth", "tileheight")};
    for (const Json tileset : items_under(root, "tilesets"))
        file.tilesets.push_back(tileset_under(tileset));
    add_layers(root, {}, file);
    return file;
}

}  // namespace hitlab
