// Opening a scene in any of its formats, and saving one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "app/io/recognition.hpp"
#include "app/io/tables/cells.hpp"
#include "app/io/tiled/tiled_reader.hpp"
#include "app/scene/scene.hpp"
#include "app/scene/view_id.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

inline constexpr std::string_view scene_format_id = "hitlab-scene";
inline constexpr int scene_version = 1;

struct LoadedScene {
    Scene scene{};
    SceneFormat format = SceneFormat::scene_file;
    std::optional<Text> warning{};
    ViewId view = ViewId::shapes;
    std::vector<std::filesystem::path> linked_files{};  ///< A map's tilesets and templates.
};

struct ReadOptions {
    std::optional<DecimalMark> decimal{};  ///< The decimal mark of a table of vertices.
    TiledOptions tiled{};
    Progress* progress = nullptr;
};

/// Tells the format by the content. Both throw FileError.
LoadedScene parse_scene(const Source& source, const ReadOptions& options = {});
/// A map's other files are looked for beside it, unless the map itself is among the held files.
LoadedScene load_scene(const std::filesystem::path& path, const ReadOptions& options = {});

/// Reads back as the same scene, double for double.
std::string scene_json(const Scene& scene, ViewId view = ViewId::shapes);

/// Is there a scene file here whose comments a save would erase?
bool has_comments(const std::filesystem::path& path);

}  // namespace hitlab
