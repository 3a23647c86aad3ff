// Taking in a new version of a file without losing what was done to the old one.
#pragma once

#include "app/base/text.hpp"
#include "app/scene/scene.hpp"

namespace hitlab {

/// It keeps its place, pose, cells and frame, and the pixels that were painted. The sprite has a
/// file. Cells that no longer fit give way to the whole image.
Sprite reloaded(Sprite sprite, std::shared_ptr<const Image> image);

struct Merge {
    ShapeList shapes{};
    std::size_t kept = 0;  ///< Changed in the file, but edited or deleted here, which wins.
};

enum class FileContents : std::uint8_t { drawing, tiles };

/// Brings to `edited` the file's changes from `before` to `after`. Shapes that have not changed are
/// matched first, and the rest are matched by name and place. A shape that was only given a
/// transform keeps it.
Merge merge_changes(const ShapeList& edited, const ShapeList& before, const ShapeList& after,
                    FileContents contents);

}  // namespace hitlab
