// The open document: one scene with one history, and where it came from.
#pragma once

#include <filesystem>

#include "app/canvas/history.hpp"
#include "app/io/file_stamp.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/scene/enclosures.hpp"

namespace hitlab {

/// An imported file of shapes, as it was last read.
struct OutlineFile {
    std::filesystem::path path{};
    ShapeList shapes{};
    ReadOptions reading{};
    std::vector<TileLayer> tile_layers{};
    std::vector<std::filesystem::path> linked_files{};  ///< A change to one changes this file too.
};

struct Origin {
    Text title{};
    std::optional<std::size_t> example{};  ///< The built-in example that its shapes came from.

    /// The scene file that Save writes to, and how that was when it was opened or last saved.
    std::optional<std::filesystem::path> file{};
    std::optional<FileStamp> stamp{};

    /// Files that were read but are never written, since saving would change their format.
    std::vector<std::filesystem::path> imports{};
    std::vector<OutlineFile> outlines{};  ///< The imports that are read again if they change.
};

struct Document {
    History history;

    Scene saved{};  ///< The scene as it was opened or last saved.
    Origin origin{};
    bool is_restored = false;  ///< It came back after a crash or a reload, and is in no file.
    Enclosures enclosed{};     ///< What its file held besides, until the user takes that.

    [[nodiscard]] const Scene& scene() const { return history.state(); }

    /// Moving P or the sprites about, and trying ε or a rule, is using a scene rather than changing
    /// it, unless it has a file to keep them in.
    [[nodiscard]] bool is_unsaved() const;

    /// True while every shape is a built-in example's, so that replacing them loses nothing.
    [[nodiscard]] bool shows_unedited_example() const {
        return origin.example && scene().shapes == saved.shapes;
    }

    /// Gives the saved shapes other names, which is no edit.
    void relabel(const ShapeList& renamed);
};

}  // namespace hitlab
