// A scene's index, drawn: the tree of boxes over its pieces, and the grid over a large polygon.
#pragma once

#include "app/base/translator.hpp"
#include "app/render/mark_sheet.hpp"
#include "app/scene/scene.hpp"
#include "core/shapes/steps.hpp"

namespace hitlab {

class SceneIndex;

/// Keeps its paths while nothing changes, so that the backdrop is not drawn again.
class IndexPaths {
public:
    /// The tree as deep as there is room to see, and the grid of the polygon round the point.
    /// `index` must be that of `shapes`.
    const std::vector<Path>& draw(const ShapeList& shapes, const SceneIndex& index,
                                  const Camera& camera, Vec2 point);

private:
    ShapeList shapes_;
    Camera camera_;
    std::optional<std::size_t> piece_;  ///< The one whose grid is drawn.
    std::vector<Path> paths_;
};

/// The boxes of the tree that a query tried.
void mark_index_boxes(MarkSheet& sheet, std::span<const BoxStep> tried);

/// The grid's cell that holds the point, and the edges that it lists.
void mark_index_cell(MarkSheet& sheet, const SceneIndex& index, Vec2 point,
                     const Translator& words);

/// The layer of the view A point, which has to make its own index.
class IndexLayer {
public:
    void draw(const Scene& scene, const Translator& words, MarkSheet& sheet,
              std::vector<Path>& paths);

private:
    ShapeList shapes_;
    std::shared_ptr<const SceneIndex> index_;
    IndexPaths paths_;
};

}  // namespace hitlab
