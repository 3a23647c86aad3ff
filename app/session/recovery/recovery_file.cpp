#include "app/session/recovery/recovery_file.hpp"

#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/paths.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/files/scene_reader.hpp"
#include "app/learn/screen_json.hpp"
#include "app/session/enclosed_work.hpp"

namespace hitlab {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recovery_format_id = "hitlab-recovery";
constexpr int recovery_version = 2;

/// The next start may be in another folder.
std::string path_json(const fs::path& path) { return json_string(path_text(absolute_path(path))); }

Source read_recovery_source(const fs::path& path) {
    return decode(path_text(path), read_file(path, max_scene_mebibytes + 1));
}

double version_of(const Json& root) {
    return root.find("version") ? root.at("version").number() : 1;
}

/// Version 1 has a scene file, and beside it the polygon that was being drawn.
ScreenState read_version_1_recovery(const Json& root) {
    SceneBuilder builder;
    ScreenState screen{.scene = read_scene_json(root.at("scene"), builder)};
    if (const auto given = root.at("scene").find("view")) screen.view = read_view(*given);
    if (const auto given = root.find("draft"))
        screen.scene.draft = read_draft(*given, screen.scene.shapes);
    return screen;
}

}  // namespace

std::string recovery_json(const Work& work) {
    const Origin& origin = work.origin;
    ObjectText object;
    object.add_string("format", recovery_format_id)
        .add("version", std::to_string(recovery_version))
        .add_string("title", origin.title.verbatim)
        .add("imports", list_text(origin.imports, path_json));
    if (origin.file) object.add("file", path_json(*origin.file));
    if (origin.stamp)
        object.add("stamp", ObjectText()
                                .add("seconds", json_of(origin.stamp->seconds))
                                .add("bytes", json_of(origin.stamp->bytes))
                                .text());
    object.add_flag("saved", !work.unsaved);  // Then the work is in a stand-in.
    write_own_screen(work, object);
    return object.text();
}

Work load_recovery(const fs::path& path) {
    const Source source = read_recovery_source(path);
    const JsonDocument document = parse_json(source);
    const Json root(document);
    check_header(root, recovery_format_id, recovery_version);

    Origin origin{.title = printable(root.at("title").string())};
    if (const auto given = root.find("file")) origin.file = path_from(given->string());
    for (const Json& import : root.at("imports").items())
        origin.imports.push_back(path_from(import.string()));
    if (const auto given = root.find("stamp"))
        origin.stamp = {given->at("seconds").number(), given->at("bytes").number()};
    Work work{.screen = version_of(root) > 1 ? read_screen(root) : read_version_1_recovery(root),
              .origin = std::move(origin),
              .unsaved = !read_flag(root, "saved"),
              .is_whole_screen = true,
              .stand_ins = read_stand_ins(root)};
    set_enclosures_apart(work, provenance_of_own(root));
    return work;
}

bool is_newer_recovery(const fs::path& path) {
    try {
        const Source source = read_recovery_source(path);
        return version_of(Json(parse_json(source))) > recovery_version;
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace hitlab
