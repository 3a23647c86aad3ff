// The places where a shape can be grabbed, and what moving each does to it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "app/canvas/shapes/shape_edits.hpp"
#include "app/kinds/kind.hpp"
#include "app/render/camera.hpp"
#include "app/scene/scene.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

struct PlacedHandle {
    std::size_t shape = 0;
    Handle handle{};
    Vec2 at{};  ///< In the world.
};

/// A shape's vertices, centre and radius, in the order that Tab visits them.
std::vector<PlacedHandle> handles_of(const ShapeList& shapes, std::size_t index);

/// Those of them in a box of the world, but no more than `most`.
std::vector<PlacedHandle> handles_within(const ShapeList& shapes, std::size_t index,
                                         const Box& area, std::size_t most);

/// Where a shape may have no transform, only one that has an angle of its own can be turned.
enum class Transforms : std::uint8_t { allowed, none };

/// What a view lets the editor do.
struct EditorRules {
    Transforms transforms = Transforms::allowed;
    bool has_point = true;  ///< P can be taken hold of.

    /// In a view of two shapes, this is B. A shape that is dragged is drawn to touch another, and
    /// with no P the arrow keys move this one.
    std::optional<std::size_t> second_shape{};
    bool has_groups = true;  ///< Several things can be selected at once.
    /// Says why the view cannot have a scene. An edit that would lead to it is refused.
    std::function<std::optional<Text>(const Scene&)> find_fault{};
};

/// A shape's handles in view, if they have room to be told apart. Only those can be grabbed.
std::vector<PlacedHandle> roomy_handles(const ShapeList& shapes, std::size_t index,
                                        const Camera& camera, std::optional<std::size_t> selection);

/// The handles to rotate and to scale something that is placed so.
std::array<PlacedHandle, 2> transform_handles(const Placement& placement, const Camera& camera);
std::vector<PlacedHandle> transform_handles(const ShapeList& shapes, std::size_t index,
                                            const Camera& camera, Transforms transforms);

/// The handles that are always drawn: the selected shape's, and those of all if there are few.
std::vector<PlacedHandle> visible_handles(const ShapeList& shapes,
                                          std::optional<std::size_t> selection,
                                          const Camera& camera,
                                          Transforms transforms = Transforms::allowed);

/// With more shapes than this, a picture shows the details of only the one in hand.
inline constexpr std::size_t few_shapes = 12;

/// Moves a vertex, centre or radius. Lengths that follow from it are rounded to `precision`.
Shape with_handle_at(Shape shape, Handle handle, Vec2 to, double precision);

/// Moves the edge that starts at a vertex.
Shape with_edge_moved(Shape shape, VertexId start, Vec2 offset, double precision);

}  // namespace hitlab
