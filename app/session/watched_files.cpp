#include "app/session/watched_files.hpp"
#include <algorithm>
#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"
#include "app/io/files.hpp"
#include "app/io/png.hpp"
#include "app/scene/reloading.hpp"
#include "app/scene/scene_size.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/session/document_files.hpp"

namespace hitlab {

namespace fs = std::filesystem;

namespace {

Notice reload_image(Document& document, const fs::path& path) {
    const auto image = std::make_shared<const Image>(load_png(path));
    SpritePair pair = sprites_of(document.scene());
    for (const Side side : both_sides) {
        Sprite& sprite = pair.sprites[side];
        if (sprite.file && sprite.file->path == path) sprite = reloaded(sprite, image);
    }
    document.reload(with_sprites(document.scene(), pair));
    return {tr("Reloaded {0}.", path_text(path.filename()))};
}

/// Each layer becomes as solid as the one of its name among `models`.
Scene with_ticks_of(Scene scene, const std::vector<TileLayer>& models) {
    for (TileLayer& layer : scene.tile_layers) {
        const auto model = std::ranges::find(models, layer.name, &TileLayer::name);
        if (model == models.end() || model->is_solid == layer.is_solid || !layer.boxes) continue;
        layer.is_solid = model->is_solid;
        scene.shapes = with_layer_boxes(scene.shapes, layer);
    }
    return scene;
}

Notice reload_outline(Document& document, const OutlineFile& before) {
    Scene next = document.scene();
    const LoadedScene loaded = load_scene(before.path, before.reading);
    const Scene& read = loaded.scene;
    const OutlineFile after{before.path, read.shapes, before.reading, read.tile_layers,
                            loaded.linked_files};
    // What the user has ticked is taken back for the merge, and then ticked again in the new map.
    const std::vector<TileLayer> ticked = next.tile_layers;
    const bool is_the_map = !ticked.empty() && document.origin().outlines.size() == 1;
    if (is_the_map) next = with_ticks_of(std::move(next), before.tile_layers);
    Merge merge = merge_changes(next.shapes, before.shapes, after.shapes);
    if (is_the_map) {
        const Scene again =
            with_ticks_of({.shapes = merge.shapes, .tile_layers = read.tile_layers}, ticked);
        merge.shapes = again.shapes;
        next.tile_layers = again.tile_layers;
    }
    if (const auto fault = find_size_fault(merge.shapes))
        return {tr("Not changed: {0}.", *fault), Notice::Tone::error};

    document.note_import(after);
    next.shapes = merge.shapes;
    document.reload(std::move(next));
    const std::string name = path_text(before.path.filename());
    return {merge.kept == 0
                ? tr("Reloaded {0}.", name)
                : tr("Reloaded {0}. The shapes that you edited here stay as they are.", name)};
}

}  // namespace

std::vector<fs::path> watched_files(const Document& document) {
    std::vector<fs::path> paths;
    paths.reserve(document.origin().outlines.size() + both_sides.size());
    for (const OutlineFile& file : document.origin().outlines) {
        paths.push_back(file.path);
        paths.insert(paths.end(), file.linked_files.begin(), file.linked_files.end());
    }
    for (const Side side : both_sides) {
        if (const auto& file = sprites_of(document.scene()).sprites[side].file)
            paths.push_back(file->path);
    }
    return paths;
}

std::optional<Notice> reload_file(Document& document, const fs::path& path) {
    try {
        const std::vector<OutlineFile>& outlines = document.origin().outlines;
        const auto outline = std::ranges::find_if(outlines, [&](const OutlineFile& file) {
            return file.path == path || std::ranges::count(file.linked_files, path) > 0;
        });
        return outline != outlines.end() ? reload_outline(document, OutlineFile(*outline))
                                         : reload_image(document, path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

}  // namespace hitlab
