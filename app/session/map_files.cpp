#include "app/session/map_files.hpp"

#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/png.hpp"
#include "app/scene/limits.hpp"

namespace hitlab {
namespace {

std::optional<TiledKind> tiled_kind_at(const std::filesystem::path& path) {
    try {
        return tiled_kind_of(decode("", read_start(path, 16 << 20)).text);
    } catch (const FileError&) {
        return std::nullopt;  // Opening it says why.
    }
}

void hold(const std::filesystem::path& path, action::OpenFiles& files) {
    files.reading.tiled.linked.held[path_text(path.filename())] =
        read_file(path, max_scene_mebibytes);
}

}  // namespace

action::OpenFiles with_map_parts_held(action::OpenFiles files) {
    if (files.paths.size() < 2) return files;
    std::vector<std::filesystem::path> parts;
    bool has_map = false;
    for (const std::filesystem::path& path : files.paths) {
        const std::optional<TiledKind> kind = tiled_kind_at(path);
        has_map = has_map || kind == TiledKind::map;
        if (kind && kind != TiledKind::map) parts.push_back(path);
    }
    if (!has_map || parts.empty()) return files;
    for (const std::filesystem::path& part : parts) hold(part, files);
    // The images that come with tilesets are their tiles, and no sprites.
    std::erase_if(files.paths, [&](const std::filesystem::path& path) {
        return std::ranges::count(parts, path) > 0 || is_png_file(path);
    });
    return files;
}

action::AskForFiles asking_for(action::OpenFiles request, const MissingFiles& error) {
#ifdef __EMSCRIPTEN__
    for (const std::filesystem::path& path : request.paths) {
        if (std::filesystem::exists(path)) hold(path, request);
    }
#endif
    return {std::move(request), error.paths};
}

Confirmation question_about(const action::AskForFiles& asked) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min<std::size_t>(asked.missing.size(), 12); ++i)
        names.push_back(excerpt(file_name_in(asked.missing[i])));
    if (asked.missing.size() > names.size()) names.emplace_back("…");
    action::OpenFiles without = asked.request;
    without.reading.tiled.linked.if_missing = IfMissing::go_on;
    return {
        tr("This map needs other files"),
        tr("Its tilesets or templates are in {0}. Drop those files here together, or choose them.",
           joined(names, ", ")),
        tr("Choose the files…"),
        {FileCommand::open},
        tr("Go on without tiles"),
        {without}};
}

std::optional<action::OpenFiles> completed_by(const action::AskForFiles& asked,
                                              const action::OpenFiles& files) {
    const auto is_wanted = [&](const std::filesystem::path& path) {
        return std::ranges::count(asked.missing, path_text(path.filename()), file_name_in) > 0;
    };
    if (std::ranges::none_of(files.paths, is_wanted)) return std::nullopt;
    action::OpenFiles request = asked.request;
    for (const std::filesystem::path& path : files.paths) {
        const std::optional<TiledKind> kind = tiled_kind_at(path);
        if (kind == TiledKind::map) return std::nullopt;
        if (kind || is_wanted(path)) hold(path, request);
    }
    return request;
}

}  // namespace hitlab
