#include "app/io/tiled/linked_files.hpp"

#include <algorithm>
#include <set>

#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/json/json_outline.hpp"
#include "app/io/paths.hpp"
#include "app/io/xml/xml.hpp"
#include "app/scene/limits.hpp"

namespace hitlab {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_linked_files = 10'000;

/// A drive, a scheme such as https:, or a leading slash.
bool is_absolute_path(std::string_view path) {
    return path.starts_with('/') || path.find(':') != std::string_view::npos;
}

bool has_tiled_extension(const fs::path& path, TiledKind kind) {
    const std::string extension = lower_case(path_text(path.extension()));
    return kind == TiledKind::tileset ? is_one_of(extension, {".tsx", ".tsj", ".json", ".xml"})
                                      : is_one_of(extension, {".tx", ".tj", ".json", ".xml"});
}

Text missing_cause(const std::vector<std::string>& paths) {
    std::vector<std::string> listed;
    for (std::size_t i = 0; i < std::min<std::size_t>(paths.size(), 12); ++i)
        listed.push_back(printable(paths[i].substr(0, 200)));
    if (paths.size() > listed.size()) listed.emplace_back("…");
    return tr("it needs files that cannot be found by a relative path: {0}", joined(listed, ", "));
}

/// An object keeps what it says itself, and takes the rest from its template.
void fill_in(TiledObject& object, const TiledObject& model) {
    object.template_file = model.template_file;
    if (object.name.empty()) object.name = model.name;
    if (object.size.x <= 0 || object.size.y <= 0) object.size = model.size;
    if (!object.rotation) object.rotation = model.rotation;
    if (object.form != TiledForm::rectangle) return;
    object.form = model.form;
    object.points = model.points;
    object.gid = model.gid;
    object.own_tileset = model.own_tileset;
}

class Linker {
public:
    Linker(const Source& source, const LinkedFiles& linked)
        : source_(source), linked_(linked), bytes_(source.text.size()) {}

    /// `folder` is that of the file, from the map's. `blamed` is the place in the map that has led
    /// to the file, since any later error can only point into the map.
    void link(TiledFile& file, const fs::path& folder, std::optional<std::size_t> blamed) {
        for (Tileset& tileset : file.tilesets) {
            const std::size_t offset = tileset.offset = blamed.value_or(tileset.offset);
            for (auto& [id, tile] : tileset.tiles) link(tile.collision_shapes, folder, blamed);
            if (tileset.file.empty()) continue;
            if (const TiledFile* found =
                    file_at(tileset.file, folder, TiledKind::tileset, offset)) {
                const Gid first_gid = tileset.first_gid;
                tileset = found->tilesets.front();
                tileset.first_gid = first_gid;
                count_copy(tileset, offset);
            }
        }
        for (TiledLayer& layer : file.layers) link(layer.objects, folder, blamed);
    }

    [[nodiscard]] const std::vector<std::string>& missing() const { return missing_; }
    [[nodiscard]] const std::vector<fs::path>& on_disk() const { return on_disk_; }

private:
    void link(std::vector<TiledObject>& objects, const fs::path& folder,
              std::optional<std::size_t> blamed) {
        for (TiledObject& object : objects) {
            object.offset = blamed.value_or(object.offset);
            if (object.template_file.empty()) continue;
            const TiledFile* found =
                file_at(object.template_file, folder, TiledKind::object_template, object.offset);
            if (found == nullptr) continue;
            fill_in(object, found->layers.front().objects.front());
            count_bytes(object.name.size() + sizeof(Vec2) * object.points.size(), object.offset);
        }
    }

    /// Null if it is missing. Each file is read once.
    const TiledFile* file_at(std::string written, const fs::path& folder, TiledKind kind,
                             std::size_t offset) {
        const SourcePlace place{source_, offset};
        if (!is_utf8(written)) place.fail(bad_text());
        std::ranges::replace(written, '\\', '/');
        const fs::path path = is_absolute_path(written) ? path_from(written)
                                                        : normal_path(folder / path_from(written));
        const std::string name = path_text(path);
        if (!has_tiled_extension(path, kind))
            place.fail(tr("“{0}” does not end as a tileset or a template does", excerpt(name)));
        if (open_.contains(name))
            place.fail(tr("“{0}” refers to itself, in a cycle", excerpt(name)));
        if (!read_.contains(name)) {
            if (open_.size() >= max_nesting)
                place.fail(tr("nested deeper than the limit of {0}", max_nesting));
            if (read_.size() >= max_linked_files)
                place.fail(tr("more than the limit of {0} files", max_linked_files));
            open_.insert(name);
            read_.emplace(name, read(path, kind, offset));
            open_.erase(name);
        }
        const std::optional<TiledFile>& file = read_.at(name);
        if (file && file->kind != kind) refuse_kind(name, kind, offset);
        return file ? &*file : nullptr;
    }

    std::optional<TiledFile> read(const fs::path& path, TiledKind kind, std::size_t offset) {
        const std::string name = path_text(path);
        std::optional<std::string> bytes = bytes_at(path);
        if (!bytes) {
            missing_.push_back(name);
            return std::nullopt;
        }
        count_bytes(bytes->size(), offset);
        const Source source = decode(name, std::move(*bytes));
        // Nothing of a file is parsed, and so quoted in an error, until it is known to be Tiled's.
        if (tiled_kind_of(source.text) != kind) refuse_kind(name, kind, offset);
        TiledFile file = trimmed(source.text).starts_with('<') ? parse_tiled_xml(source)
                                                               : parse_tiled_json(source);
        if (file.kind != kind ||
            (kind != TiledKind::tileset && file.layers.front().objects.empty()))
            refuse_kind(name, kind, offset);
        link(file, path.parent_path(), offset);
        if (kind == TiledKind::object_template && !file.tilesets.empty())
            file.layers.front().objects.front().own_tileset =
                std::make_shared<const Tileset>(file.tilesets.front());
        return file;
    }

    std::optional<std::string> bytes_at(const fs::path& path) {
        const std::string name = path_text(path);
        std::error_code unknown;
        if (linked_.folder && !is_absolute_path(name) &&
            fs::is_regular_file(*linked_.folder / path, unknown))
            return read_file(on_disk_.emplace_back(*linked_.folder / path), max_scene_mebibytes);
        // A file that the user has given can stand for only one of two paths that end alike.
        const auto held = linked_.held.find(file_name_in(name));
        if (held == linked_.held.end() || !taken_.insert(held->first).second) return std::nullopt;
        return held->second.str();
    }

    [[noreturn]] void refuse_kind(const std::string& name, TiledKind kind,
                                  std::size_t offset) const {
        SourcePlace{source_, offset}.fail(kind == TiledKind::tileset
                                              ? tr("“{0}” is not a Tiled tileset", excerpt(name))
                                              : tr("“{0}” is not a Tiled template", excerpt(name)));
    }

    /// A small map can name one large file over and over.
    void count_copy(const Tileset& tileset, std::size_t offset) {
        std::size_t bytes = 0;
        for (const auto& [id, tile] : tileset.tiles) {
            bytes += 32;
            for (const TiledObject& shape : tile.collision_shapes)
                bytes += 32 + shape.name.size() + sizeof(Vec2) * shape.points.size();
        }
        count_bytes(bytes, offset);
    }

    void count_bytes(std::size_t bytes, std::size_t offset) {
        bytes_ += bytes;
        if (bytes_ > max_scene_mebibytes << 20)
            SourcePlace{source_, offset}.fail(
                tr("with the files that it names, {0}", larger_than_limit(max_scene_mebibytes)));
    }

    const Source& source_;
    const LinkedFiles& linked_;
    std::size_t bytes_;
    std::map<std::string, std::optional<TiledFile>> read_;
    std::set<std::string> open_;   ///< The files that are being read, each named by the one before.
    std::set<std::string> taken_;  ///< The held files that have been used.
    std::vector<std::string> missing_;
    std::vector<fs::path> on_disk_;
};

}  // namespace

MissingFiles::MissingFiles(const std::string& map, std::vector<std::string> missing)
    : FileError(map, missing_cause(missing)), paths(std::move(missing)) {}

std::string file_name_in(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

std::optional<TiledKind> tiled_kind_of(std::string_view text) {
    if (trimmed(text.substr(0, 4096)).starts_with('<')) {
        const XmlRoot root = root_of_xml(text);
        if (root.name == "template") return TiledKind::object_template;
        if (!contains_any(root.attributes, {"tilewidth", "orientation", "source"}))
            return std::nullopt;
        if (root.name == "tileset") return TiledKind::tileset;
        return root.name == "map" ? std::optional(TiledKind::map) : std::nullopt;
    }
    const std::vector<OutlineMember> members = outline_of_json(text);
    const auto has = [&](std::string_view key) {
        return std::ranges::count(members, key, &OutlineMember::key) > 0;
    };
    const auto type = std::ranges::find(members, "type", &OutlineMember::key);
    if (has("object") && type != members.end() && type->text == "template")
        return TiledKind::object_template;
    if (has("layers") && (has("tilewidth") || has("compressionlevel"))) return TiledKind::map;
    return has("tilewidth") && has("tileheight") ? std::optional(TiledKind::tileset) : std::nullopt;
}

std::vector<fs::path> read_linked_files(TiledFile& file, const Source& source,
                                        const LinkedFiles& linked) {
    Linker linker(source, linked);
    linker.link(file, {}, std::nullopt);
    if (!linker.missing().empty() && linked.if_missing == IfMissing::refuse)
        throw MissingFiles(source.name, linker.missing());
    return linker.on_disk();
}

}  // namespace hitlab
