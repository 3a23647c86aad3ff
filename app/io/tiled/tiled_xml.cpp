// TMX and TSX.
#include "app/io/svg/svg_values.hpp"
#include "app/io/tiled/tiled_file.hpp"
#include "app/io/xml/xml.hpp"
#include "app/scene/limits.hpp"

namespace hitlab {
namespace {

Vec2 pair_in(const XmlElement& element, const char* x, const char* y) {
    return {element.number(x), element.number(y)};
}

TiledObject object_in(const XmlElement& element) {
    TiledObject object{.offset = element.offset(),
                       .name = element.text("name"),
                       .position = pair_in(element, "x", "y"),
                       .size = pair_in(element, "width", "height"),
                       .gid = gid_from(element.number("gid"), element),
                       .template_file = std::string(element.find("template").value_or(""))};
    if (element.find("rotation")) object.rotation = element.number("rotation");
    if (object.gid != 0) object.form = TiledForm::tile;
    element.for_each_child([&](const XmlElement& child) {
        const std::string_view name = child.name();
        if (name == "ellipse") {
            object.form = TiledForm::ellipse;
        } else if (name == "capsule") {
            object.form = TiledForm::capsule;
        } else if (name == "polygon") {
            object.form = TiledForm::polygon;
            object.points = points_of(child);
        } else if (name == "point" || name == "polyline") {
            object.form = TiledForm::no_area;
        } else if (name == "text") {
            object.form = TiledForm::text;
        } else if (name != "properties") {
            child.fail(tr("this kind of object is not read"));
        }
    });
    return object;
}

std::vector<TiledObject> objects_in(const XmlElement& group) {
    std::vector<TiledObject> objects;
    group.for_each_child([&](const XmlElement& child) {
        if (child.name() == "object") objects.push_back(object_in(child));
    });
    return objects;
}

bool has_solid_property(const XmlElement& element) {
    bool is_solid = false;
    if (const auto properties = element.child("properties"))
        properties->for_each_child([&](const XmlElement& property) {
            is_solid = is_solid || makes_solid(property.find("name").value_or(""),
                                               property.find("value").value_or(""));
        });
    return is_solid;
}

TiledTile tile_in(const XmlElement& element) {
    TiledTile tile{.is_solid = has_solid_property(element)};
    if (const auto image = element.child("image"); image && image->find("width"))
        tile.size = pair_in(*image, "width", "height");
    if (element.find("width")) tile.size = pair_in(element, "width", "height");
    if (const auto group = element.child("objectgroup")) tile.collision_shapes = objects_in(*group);
    return tile;
}

Tileset tileset_in(const XmlElement& element) {
    Tileset tileset{.first_gid = gid_from(element.number("firstgid", 1), element),
                    .file = std::string(element.find("source").value_or("")),
                    .offset = element.offset(),
                    .tile_size = pair_in(element, "tilewidth", "tileheight"),
                    .alignment = element.text("objectalignment"),
                    .fills_grid = element.find("tilerendersize") == "grid",
                    .keeps_aspect = element.find("fillmode") == "preserve-aspect-fit"};
    element.for_each_child([&](const XmlElement& child) {
        if (child.name() == "image" && element.find("tilecount"))
            tileset.tile_count = element.number("tilecount");
        if (child.name() == "grid") tileset.is_isometric = child.find("orientation") == "isometric";
        if (child.name() == "tileoffset") tileset.tile_offset = pair_in(child, "x", "y");
        if (child.name() == "tile")
            tileset.tiles[gid_from(child.number("id"), child)] = tile_in(child);
    });
    return tileset;
}

TileChunk chunk_in(const XmlElement& element, Vec2 size, std::string_view encoding) {
    TileChunk chunk{element.offset(), pair_in(element, "x", "y"), size};
    if (encoding == "base64") {
        chunk.base64 = element.node().child_value();
        return chunk;
    }
    ValueScanner scanner(element.node().child_value());
    while (!scanner.at_end())
        chunk.gids.push_back(gid_from(scanner.number().value_or(-1), element));
    element.for_each_child(
        [&](const XmlElement& tile) { chunk.gids.push_back(gid_from(tile.number("gid"), tile)); });
    return chunk;
}

TiledLayer tile_layer_in(const XmlElement& element, const LayerTraits& traits) {
    TiledLayer layer{TiledLayerKind::tiles, traits};
    const std::optional<XmlElement> data = element.child("data");
    if (!data) return layer;
    layer.compression = data->text("compression");
    const std::string encoding = data->text("encoding");
    data->for_each_child([&](const XmlElement& child) {
        if (child.name() == "chunk")
            layer.chunks.push_back(chunk_in(child, pair_in(child, "width", "height"), encoding));
    });
    if (layer.chunks.empty())
        layer.chunks.push_back(chunk_in(*data, pair_in(element, "width", "height"), encoding));
    return layer;
}

LayerTraits traits_in(const XmlElement& layer) {
    return {{printable(layer.find("name").value_or(""))},
            pair_in(layer, "offsetx", "offsety"),
            {layer.number("parallaxx", 1), layer.number("parallaxy", 1)},
            has_solid_property(layer)};
}

void add_contents(const XmlElement& parent, const LayerTraits& group, std::size_t depth,
                  TiledFile& file) {
    if (depth > max_nesting) parent.fail(tr("nested deeper than the limit of {0}", max_nesting));
    parent.for_each_child([&](const XmlElement& child) {
        const std::string_view name = child.name();
        const LayerTraits traits = traits_in(child).within(group);
        if (name == "tileset") file.tilesets.push_back(tileset_in(child));
        if (name == "group") add_contents(child, traits, depth + 1, file);
        if (name == "layer") file.layers.push_back(tile_layer_in(child, traits));
        if (name == "imagelayer") file.layers.push_back({TiledLayerKind::image});
        if (name == "objectgroup")
            file.layers.push_back({TiledLayerKind::objects, traits, objects_in(child)});
    });
}

}  // namespace

TiledFile parse_tiled_xml(const Source& source) {
    const XmlDocument document(source);
    const XmlElement root = document.root();
    if (root.name() == "tileset")
        return {.kind = TiledKind::tileset, .tilesets = {tileset_in(root)}};
    TiledFile file{TiledKind::map, root.text("orientation"),
                   pair_in(root, "tilewidth", "tileheight")};
    add_contents(root, {}, 1, file);
    if (root.name() == "template") {
        file.kind = TiledKind::object_template;
        file.layers = {{.objects = objects_in(root)}};
    }
    return file;
}

}  // namespace hitlab
