// Reading a document from files, and writing it to one.
#pragma once

#include <span>
#include "app/base/translator.hpp"
#include "app/canvas/messages.hpp"
#include "app/kinds/files/scene_file.hpp"

namespace hitlab {

/// Several files give one scene with the shapes of them all, and images become its sprites. Throws
/// FileError.
Work read_files(std::span<const std::filesystem::path> paths, const ReadOptions& options = {});

/// At most two. Throws FileError.
std::vector<Sprite> read_images(std::span<const std::filesystem::path> paths);

/// The text of the scene's file. `name` is for messages. Throws FileError if the scene is past a
/// limit, since it could then never be opened again.
std::string scene_file_text(const Scene& scene, ViewId view, const std::string& name);

/// Has another program, or another copy of this one, written the file since it was opened or saved?
bool has_changed_on_disk(const Origin& origin);
/// Is it the document's own file, or one that it imported?
bool is_source(const Origin& origin, const std::filesystem::path& path);

/// Where a file browser starts, and the name that it offers.
std::filesystem::path suggested_path(const Origin& origin, const Translator& words);

}  // namespace hitlab
