#include "app/workbench/document.hpp"

#include <algorithm>

#include "app/formats/files.hpp"
#include "app/formats/scene_file.hpp"
#include "app/text/utf8.hpp"
#include "app/workbench/examples.hpp"

namespace hitlab {

namespace fs = std::filesystem;

Document blank_document() { return {.saved = {.epsilon = mouse_epsilon}, .title = tr("Untitled")}; }

Document example_document(std::size_t index, const Words& words) {
    const Example example = examples(words)[index];
    return {.saved = example.scene,
            .title = example.title,
            .example = index,
            .greeting = example.invitation};
}

Document open_document(std::span<const fs::path> paths) {
    Document document{.title = path_text(paths.front().filename())};
    std::vector<SceneShape> shapes;
    for (const fs::path& path : paths) {
        const LoadedScene loaded = load_scene(path);
        if (&path == &paths.front()) document.saved = loaded.scene;
        shapes.insert(shapes.end(), loaded.scene.shapes.all().begin(),
                      loaded.scene.shapes.all().end());
        if (loaded.warning) document.greeting = loaded.warning;
        if (loaded.format == SceneFormat::scene_file && paths.size() == 1) {
            document.file = path;
        } else {
            document.imports.push_back(path);
        }
    }
    document.saved.shapes = ShapeList(std::move(shapes));
    return document;
}

bool has_unsaved_changes(const Document& document, const Scene& scene) {
    if (!document.file) return scene.shapes != document.saved.shapes;
    return scene != document.saved;
}

bool is_import(const Document& document, const fs::path& path) {
    return std::ranges::any_of(document.imports, [&](const fs::path& imported) {
        std::error_code missing;
        return fs::equivalent(imported, path, missing);
    });
}

void save_document(Document& document, const Scene& scene, const fs::path& path) {
    if (is_import(document, path)) {
        throw FileError(path_text(path),
                        tr("an imported file is never overwritten; choose another name"));
    }
    write_file(path, scene_json(scene));
    document = {.saved = scene,
                .title = path_text(path.filename()),
                .file = path,
                .imports = document.imports};
}

fs::path suggested_path(const Document& document, const Words& words) {
    fs::path path = path_from(words(tr("scene")) + ".json");
    if (document.file) {
        path = *document.file;
    } else if (!document.imports.empty()) {
        path = fs::path(document.imports.front()).replace_extension(".json");
        if (is_import(document, path)) path.replace_extension(".hitlab.json");
    }
    std::error_code no_folder;
    return fs::absolute(path, no_folder).lexically_normal();
}

}  // namespace hitlab
