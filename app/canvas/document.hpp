// A document: one scene with one history, and where it came from.
#pragma once

#include <filesystem>
#include <functional>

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

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);
bool is_import(const Origin& origin, const std::filesystem::path& path);

/// Its history can be changed only by an edit, by undo and by redo.
class Document {
public:
    explicit Document(Scene scene = {}, Origin origin = {}, bool is_restored = false,
                      Enclosures enclosed = {});

    [[nodiscard]] const Scene& scene() const { return history_.state(); }
    /// The scene as it was opened or last saved.
    [[nodiscard]] const Scene& saved() const { return saved_; }
    /// Did it come back after a crash or a reload, so that it is in no file?
    [[nodiscard]] bool is_restored() const { return is_restored_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// What its file held besides the scene, until the user takes that.
    [[nodiscard]] const Enclosures& enclosed() const { return enclosed_; }

    /// Moving P or the sprites about, and trying ε or a rule, is using a scene rather than changing
    /// it, unless it has a file to keep them in.
    [[nodiscard]] bool is_unsaved() const;

    /// True while every shape is a built-in example's, so that replacing them loses nothing.
    [[nodiscard]] bool shows_unedited_example() const {
        return origin_.example && scene().shapes == saved_.shapes;
    }

    // These are described in History.
    void commit(Scene next, Edit edit) { history_.commit(std::move(next), edit); }
    void look(Scene next) { history_.look(std::move(next)); }
    void end_run() { history_.end_run(); }
    void undo() { history_.undo(); }
    void redo() { history_.redo(); }
    void set_view(ViewId view) { history_.set_view(view); }

    /// Takes in an imported file that has changed on disk. That alone leaves nothing to save.
    void reload(Scene next);

    /// Gives the shapes that it was opened with their names in another language, which is no edit.
    void translate(const std::function<ShapeList(const ShapeList&)>& renamed);

    void note_saved(const std::filesystem::path& path);
    void note_import(const std::filesystem::path& path);
    /// The file's shapes are now in the scene, and it is watched for changes.
    void note_import(const OutlineFile& file);
    void note_enclosures_taken() { enclosed_ = {}; }

private:
    History history_;
    Scene saved_;
    Origin origin_;
    bool is_restored_;
    Enclosures enclosed_;
};

}  // namespace hitlab
