// Shapes as a physics engine takes them: convex polygons and circles.
#pragma once

#include <string>
#include <vector>
#include "app/scene/scene.hpp"

namespace hitlab {

/// A convex polygon that runs from +x to +y. With a radius, it is the circle round its one vertex
/// or the capsule round its two.
struct EnginePiece {
    Ring vertices{};
    double radius = 0;
};

struct EngineShape {
    std::string name{};
    std::optional<int> frame{};
    std::vector<EnginePiece> pieces{};
};

/// Every shape that is not hidden, with each point multiplied by `scale`. Throws FileError if one
/// cannot be split.
std::vector<EngineShape> engine_shapes(const ShapeList& shapes, Vec2 scale,
                                       std::size_t max_vertices);

/// For an engine with no capsules: polygons that do not overlap, so that no mass is counted twice.
/// Any other piece stays as it is.
std::vector<EnginePiece> without_capsule(const EnginePiece& piece, std::size_t max_vertices);

/// In the world. They are its own parts if those are convex already. Throws FileError.
std::vector<Ring> convex_parts(const SceneShape& named, std::size_t max_vertices);

Text too_intricate_to_split(const std::string& name);

}  // namespace hitlab
