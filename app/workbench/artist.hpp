// Makes the canvas's picture from the workbench, and keeps its costly parts from frame to frame.
#pragma once

#include "app/mistakes/hatching.hpp"
#include "app/picture/mark_sheet.hpp"
#include "app/workbench/index_paths.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

/// How closely the distance field is sampled.
enum class Detail : std::uint8_t { draft, fine };

/// A figure leaves out what is there only for editing.
enum class Medium : std::uint8_t { window, figure };

class Artist {
public:
    Artist() = default;
    explicit Artist(Medium medium) : medium_(medium) {}

    /// The sheet may already have boxes reserved, for whatever floats over the canvas.
    Picture draw(const Workbench& workbench, MarkSheet sheet, Detail detail);

    /// Will the next picture show more, even if nothing changes?
    [[nodiscard]] bool is_busy() const { return !disagreement_.is_finished(); }

private:
    void mark_working(const Workbench& workbench, MarkSheet& sheet, Backdrop& backdrop);
    void update_outlines(const ShapeList& shapes);
    std::shared_ptr<const Field> field_for(const Camera& camera, Detail detail);
    [[nodiscard]] std::vector<Path> paths_for(const Workbench& workbench) const;

    Medium medium_ = Medium::window;
    IndexLayer index_layer_;
    ShapeList shapes_;
    std::vector<std::shared_ptr<const Outline>> outlines_;  ///< One for each of shapes_.
    std::shared_ptr<const Field> field_;                    ///< Of shapes_, or null.
    DisagreementMap disagreement_;
};

}  // namespace hitlab
