#include "app/kinds/files/scene_file.hpp"

#include "app/base/utf8.hpp"
#include "app/io/code/vertex_list.hpp"
#include "app/io/files.hpp"
#include "app/io/gis/geojson_reader.hpp"
#include "app/io/gis/wkt_reader.hpp"
#include "app/io/json/json_outline.hpp"
#include "app/io/png.hpp"
#include "app/io/svg/svg_reader.hpp"
#include "app/io/tables/vertex_table.hpp"
#include "app/io/tiled/tiled_reader.hpp"
#include "app/kinds/files/scene_reader.hpp"

namespace hitlab {
namespace {

LoadedScene read_as(SceneFormat format, const Source& source, const ReadOptions& options,
                    SceneBuilder& builder) {
    switch (format) {
        case SceneFormat::scene_file: {
            const JsonDocument document = parse_json(source);
            LoadedScene loaded{read_scene_json(Json(document), builder)};
            if (const auto view = Json(document).find("view")) loaded.view = read_view(*view);
            return loaded;
        }
        case SceneFormat::single_shape:
            read_shape_json(Json(parse_json(source)), builder);
            return {builder.finish()};
        case SceneFormat::geojson: return {read_geojson(Json(parse_json(source)), builder)};
        case SceneFormat::wkt: return {read_wkt(source, builder)};
        case SceneFormat::svg: return {read_svg(source, builder)};
        case SceneFormat::svg_path: return {read_svg_path(source, builder)};
        case SceneFormat::tiled_xml:
            return {read_tiled(parse_tiled_xml(source), source, builder, options.tiled)};
        case SceneFormat::tiled_json:
            return {read_tiled(parse_tiled_json(source), source, builder, options.tiled)};
        case SceneFormat::vertex_table:
            return {read_vertex_table(source, options.decimal, builder)};
        case SceneFormat::vertex_list: return {read_vertex_list(source, builder)};
    }
    return {};
}

}  // namespace

LoadedScene parse_scene(const Source& source, const ReadOptions& options) {
    if (skip_json_blanks(source.text, 0) == source.text.size())
        throw FileError(source.name, tr("the file is empty"));
    if (is_png(source.text))
        throw FileError(source.name, tr("this is a PNG image, and shapes are needed here"));
    const std::optional<SceneFormat> format = recognise(source.text);
    if (!format) throw FileError(source.name, unknown_format(source.text));

    SceneBuilder builder;
    LoadedScene loaded = read_as(*format, source, options, builder);
    loaded.format = *format;
    loaded.linked_files = builder.linked_files();
    if (format == SceneFormat::svg && loaded.scene.shapes.size() == 0)
        loaded.warning = tr("{0}: {1}", source.name, tr("this SVG paints nothing"));
    if (const auto warning = builder.warning())
        loaded.warning = tr("{0}: {1}", source.name, *warning);
    return loaded;
}

LoadedScene load_scene(const std::filesystem::path& path, const ReadOptions& options) {
    try {
        const std::string name = path_text(path);
        const HeldFiles& held = options.tiled.linked.held;
        if (held.contains(name))
            return parse_scene(decode(name, held.at(name).str(), options.progress), options);
        ReadOptions on_disk = options;
        on_disk.tiled.linked.folder = path.parent_path();
        return parse_scene(decode(name, read_file(path, max_scene_mebibytes), options.progress),
                           on_disk);
    } catch (const std::bad_alloc&) {
        throw FileError(path_text(path), tr("there is not enough memory to read it"));
    }
}

bool has_comments(const std::filesystem::path& path) {
    try {
        const Source source = decode(path_text(path), read_start(path, max_scene_mebibytes << 20));
        return has_json_comments(source.text);
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace hitlab
