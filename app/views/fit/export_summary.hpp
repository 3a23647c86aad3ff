// What an export for an engine would hold, in words.
#pragma once

#include "app/scene/scene.hpp"

namespace hitlab {

class ExportSummary {
public:
    /// `solid_frames` are those that need a hitbox. It is quick unless the shapes have changed.
    const Text& of(const Scene& scene, std::span<const int> solid_frames);

private:
    std::optional<ShapeList> shapes_;
    std::vector<int> frames_;
    Text text_;
};

}  // namespace hitlab
