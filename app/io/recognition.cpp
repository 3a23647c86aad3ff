#include "app/io/recognition.hpp"

#include <algorithm>

#include "app/io/code/code_names.hpp"
#include "app/io/code/list_recognition.hpp"
#include "app/io/gis/wkt_reader.hpp"
#include "app/io/json/json_outline.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/io/svg/svg_reader.hpp"
#include "app/io/tables/vertex_table.hpp"
#include "app/io/xml/xml.hpp"

namespace hitlab {
namespace {

std::string_view head_of(std::string_view text) {
    constexpr std::size_t head_size = 1 << 16;
    return text.substr(std::min(text.find_first_not_of(" \n"), text.size()), head_size);
}

bool is_binary(std::string_view text) { return head_of(text).find('\0') != std::string_view::npos; }

std::optional<SceneFormat> recognise_xml(std::string_view text) {
    const XmlRoot root = root_of_xml(text);
    if (is_svg_root(root.name)) return SceneFormat::svg;
    // HTML has a <map> too.
    const bool tiled = is_one_of(root.name, {"map", "tileset"}) &&
                       contains_any(root.attributes, {"tilewidth", "orientation"});
    return tiled ? std::optional(SceneFormat::tiled_xml) : std::nullopt;
}

/// For the files of tools that game makers use, which name their tool at the start or the end.
std::optional<Text> advice_on_export(std::string_view text) {
    const std::string ends =
        lower_case(text.substr(0, 4096)) +
        lower_case(text.substr(text.size() - std::min<std::size_t>(text.size(), 1 << 16)));
    if (contains_any(ends, {"ldtk"}))
        return tr(
            "This is from LDtk. Turn on Save Tiled files in its project settings, and open the "
            ".tmx file");
    if (contains_any(ends, {"aseprite"}) ||
        text.substr(std::min<std::size_t>(text.size(), 4)).starts_with("\xE0\xA5"))
        return tr(
            "This is from Aseprite. Export the sprite sheet as a PNG, and open that in Hitboxes");
    if (contains_any(ends, {"texturepacker"}))
        return tr(
            "This is from TexturePacker. Pack the sprites on a grid with no trimming or rotation, "
            "and open the PNG in Hitboxes");
    if (head_of(text).starts_with("[gd_"))
        return tr(
            "This is from Godot. Copy the PackedVector2Array of a polygon and paste it, or open "
            "the sprite's PNG in Hitboxes");
    return std::nullopt;
}

class JsonRecogniser {
public:
    JsonRecogniser(std::vector<OutlineMember> members, std::string_view head)
        : members_(std::move(members)), head_(head) {}

    [[nodiscard]] std::optional<SceneFormat> format() const {
        if (is_scene()) return SceneFormat::scene_file;
        if (is_tiled()) return SceneFormat::tiled_json;
        if (is_geojson()) return SceneFormat::geojson;
        if (closest_to(text_of("kind"), kind_ids.all)) return SceneFormat::single_shape;
        const auto holds_vertices = [](const OutlineMember& member) {
            return axis_of(member.key) || names_vertices(member.key);
        };
        if (std::ranges::any_of(members_, holds_vertices) && opens_vertex_list(head_))
            return SceneFormat::vertex_list;
        return std::nullopt;
    }

private:
    [[nodiscard]] bool has(WordList keys) const {
        return std::ranges::any_of(members_, [&](auto& m) { return is_one_of(m.key, keys); });
    }

    [[nodiscard]] std::string_view text_of(std::string_view key) const {
        const auto found = std::ranges::find(members_, key, &OutlineMember::key);
        return found == members_.end() ? "" : found->text;
    }

    /// Other programs have "shapes" too, and a scene typed by hand may have a key misspelt.
    [[nodiscard]] bool is_scene() const {
        if (text_of("format").starts_with("hitlab")) return true;
        const Keys keys = scene_keys();
        const auto nearly_known = std::ranges::count_if(members_, [&](const OutlineMember& member) {
            return closest_to(member.key, keys).has_value();
        });
        const bool has_kinds = contains_any(head_, {"\"kind\"", "kind:"});
        if (has({"shapes"})) return has_kinds || 2 * nearly_known >= std::ssize(members_);
        return nearly_known == std::ssize(members_) && (has_kinds || has({"masks", "epsilon"}));
    }

    [[nodiscard]] bool is_tiled() const {
        return has({"tiledversion", "compressionlevel"}) ||
               (has({"tilewidth", "tileheight"}) && has({"layers", "tiles", "tilecount"}));
    }

    [[nodiscard]] bool is_geojson() const {
        if (!has({"type"})) return false;
        return has({"features", "geometry", "geometries", "coordinates"}) || members_.size() == 1 ||
               is_one_of(text_of("type"), {"FeatureCollection", "Feature", "MultiPolygon"});
    }

    std::vector<OutlineMember> members_;
    std::string_view head_;
};

}  // namespace

std::optional<SceneFormat> recognise(std::string_view text) {
    if (is_binary(text)) return std::nullopt;
    const std::string_view head = head_of(text);
    if (trimmed(head).starts_with('<')) return recognise_xml(text);
    if (std::vector<OutlineMember> members = outline_of_json(text); !members.empty())
        return JsonRecogniser(std::move(members), head).format();
    if (opens_wkt(head)) return SceneFormat::wkt;
    if (opens_svg_path(head)) return SceneFormat::svg_path;
    if (opens_vertex_table(head)) return SceneFormat::vertex_table;
    if (opens_other_table(head) || !opens_vertex_list(head)) return std::nullopt;
    return SceneFormat::vertex_list;
}

Text unknown_format(std::string_view text) {
    Text formats =
        tr("this is not a format that hitlab reads. It reads scene files, GeoJSON, WKT, SVG, Tiled "
           "maps, vertex lists and PNG images");
    if (text.starts_with("\x1F\x8B") || text.starts_with("PK"))
        return tr("{0}. This file is compressed; unpack it first", formats);
    if (const std::optional<Text> advice = advice_on_export(text))
        return tr("{0}. {1}", formats, *advice);
    if (is_binary(text)) return tr("{0}. If this is text, save it as UTF-8", formats);
    if (opens_other_table(head_of(text)))
        return tr("{0}. A table of vertices needs columns named x and y", formats);
    return formats;
}

}  // namespace hitlab
