#include "app/session/document_files.hpp"
#include <algorithm>
#include <iterator>
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"
#include "app/io/files.hpp"
#include "app/io/paths.hpp"
#include "app/io/png.hpp"
#include "app/scene/limits.hpp"
#include "app/scene/scene_size.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/session/enclosed_work.hpp"

namespace hitlab {

namespace fs = std::filesystem;

namespace {

/// The first file gives everything but the shapes, to which each of the others adds.
void read_scenes(std::span<const fs::path> paths, const ReadOptions& options, Work& work) {
    Scene& scene = work.screen.scene;
    Origin& origin = work.origin;
    const bool alone = paths.size() == 1 && origin.imports.empty();
    std::vector<ListedShape> shapes;
    std::size_t vertices = 0;
    for (const fs::path& path : paths) {
        const std::optional<FileStamp> stamp = stamp_of(path);
        const LoadedScene loaded = load_scene(path, options);
        if (&path == &paths.front()) work.screen = {loaded.view, loaded.scene};
        if (&path != &paths.front())
            std::ranges::copy(loaded.scene.tile_layers, std::back_inserter(scene.tile_layers));
        if (!scene.sprites) scene.sprites = loaded.scene.sprites;
        std::ranges::copy(loaded.scene.shapes.entries(), std::back_inserter(shapes));
        vertices += ring_vertex_count(loaded.scene.shapes);
        if (const auto fault = find_size_fault(shapes.size(), vertices))
            throw FileError(path_text(path), tr("with the files before it, {0}", *fault));
        if (loaded.warning) work.then.emplace_back(Notice{*loaded.warning});
        if (shapes.empty() && !scene.tile_layers.empty())
            work.then.emplace_back(
                Notice{tr("Nothing in this map is marked as solid. Tick its walls under Solid tile "
                          "layers.")});

        const bool is_ours = loaded.format == SceneFormat::scene_file;
        if (!is_ours)
            origin.outlines.push_back({path,
                                       loaded.scene.shapes,
                                       {options.decimal, options.tiled},
                                       loaded.scene.tile_layers,
                                       loaded.linked_files});
        if (is_ours && alone) {
            origin.file = path;
            origin.stamp = stamp;
        } else {
            origin.imports.push_back(path);
        }
    }
    scene.shapes = scene.shapes.with_entries(std::move(shapes));
}

}  // namespace

Work read_files(std::span<const fs::path> paths, const ReadOptions& options) {
    std::vector<fs::path> images;
    std::vector<fs::path> scenes;
    for (const fs::path& path : paths) (is_png_file(path) ? images : scenes).push_back(path);

    Work work{.origin = {.title = path_text(paths.front().filename()), .imports = images}};
    read_scenes(scenes, options, work);
    Scene& scene = work.screen.scene;
    if (!images.empty())
        scene.sprites = with_images(sprites_of(scene), Side::a, read_images(images));
    const bool only_sprites =
        scene.sprites && scene.shapes.size() == 0 && !scene.underlay && !scene.draft;
    if (!images.empty() || (only_sprites && work.screen.view == usual_view))
        work.screen.view = ViewId::masks;
    if (images.size() == 1 &&
        work.origin.outlines.size() == 1) {  // They are a sprite and its hitbox.
        scene.y_axis = YAxis::down;
        scene.underlay.emplace();
        work.screen.view = ViewId::fit;
    }
    work.then.emplace_back(action::DocumentOpened{});
    set_enclosures_apart(work, Provenance::foreign);
    return work;
}

std::vector<Sprite> read_images(std::span<const fs::path> paths) {
    if (paths.size() > both_sides.size())
        throw FileError(path_text(paths.back()), tr("only two images can be compared at a time"));
    std::vector<Sprite> sprites;
    for (const fs::path& path : paths) {
        Sprite& sprite = sprites.emplace_back(
            sprite_of(path_text(path.filename()), std::make_shared<const Image>(load_png(path))));
        sprite.file = std::make_shared<const ImageFile>(ImageFile{path, sprite.image});
    }
    return sprites;
}

std::string scene_file_text(const Scene& scene, ViewId view, const std::string& name) {
    if (const auto fault = find_size_fault(scene.shapes)) throw FileError(name, *fault);
    std::string json = scene_json(scene, view);
    if (json.size() > max_scene_mebibytes << 20)
        throw FileError(name, larger_than_limit(max_scene_mebibytes));
    return json;
}

bool has_changed_on_disk(const Origin& origin) {
    const std::optional<FileStamp> now = origin.file ? stamp_of(*origin.file) : std::nullopt;
    return now && now != origin.stamp;
}

bool is_source(const Origin& origin, const fs::path& path) {
    return is_import(origin, path) || (origin.file && is_same_file(*origin.file, path));
}

fs::path suggested_path(const Origin& origin, const Translator& words) {
    fs::path path = path_from(words(tr("scene")) + ".json");
    if (origin.file) {
        path = *origin.file;
        if (has_comments(path))
            path.replace_filename(
                path_from(words(tr("{0}-edited", path_text(path.stem()))) + ".json"));
    } else if (!origin.imports.empty()) {
        path = fs::path(origin.imports.front()).replace_extension(".json");
        if (is_import(origin, path)) path.replace_extension(".hitlab.json");
    } else if (origin.title.verbatim.ends_with(".json")) {  // It came through a link or a reload.
        path = path_from(origin.title.verbatim).filename();
    }
    return normal_path(absolute_path(path));
}

}  // namespace hitlab
