// What a press would take hold of: the point, else a handle, else an edge, else a body.
#pragma once

#include <variant>

#include "app/editor/handles.hpp"
#include "app/editor/nearby.hpp"

namespace hitlab {

/// In pixels. The point and handles are far easier to hit than they look.
inline constexpr double grab_radius = 18;
inline constexpr double edge_grab_radius = 7;

struct EmptyCanvas {};
struct ThePoint {};
struct Body {
    std::size_t shape = 0;
};

using Target = std::variant<EmptyCanvas, ThePoint, PlacedHandle, NearbyEdge, Body>;

Target pick(const Scene& scene, std::optional<std::size_t> selection, const Camera& camera, Vec2 p,
            double pointer_reach = 1);

std::optional<std::size_t> shape_of(const Target& target);

/// Where there may be no empty canvas to drag, as on a map or deep inside a shape, dragging a shape
/// pans too. A click still selects it.
bool pans(const Target& target, const ShapeList& shapes, std::optional<std::size_t> selection,
          const Camera& camera);

}  // namespace hitlab
