// Everything that a scene file holds. A copy is cheap: it shares the shapes.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "app/base/text.hpp"
#include "app/scene/code_work.hpp"
#include "app/scene/lesson_draft.hpp"
#include "app/scene/shape_list.hpp"
#include "app/scene/tile_map.hpp"
#include "app/scene/underlay.hpp"
#include "hitlab/hit_test.hpp"

namespace hitlab {

inline constexpr double default_epsilon = 1e-9;

/// The default, or a millionth of the longer side if that is less, so that the border never
/// swallows a small scene.
double default_epsilon_for(const Box& bounds);

/// A tolerance that a mouse can hit, for a scene about ten units across.
inline constexpr double mouse_epsilon = 0.05;

/// A polygon or a hole that is being drawn click by click.
struct Draft {
    Ring vertices{};
    std::optional<std::size_t> hole_in{};  ///< The shape to cut.
    bool operator==(const Draft&) const = default;
};

inline constexpr std::size_t max_waypoints = 100'000;

/// The drone's waypoints. An empty route stands for the usual route.
struct DroneRoutes {
    Ring over_scene{};
    Ring over_installation{};
    bool operator==(const DroneRoutes&) const = default;
};

struct Scene {
    ShapeList shapes{};
    Vec2 point{};
    double epsilon = default_epsilon;
    BorderRule rule = BorderRule::closed;
    std::optional<SpritePair> sprites{};
    YAxis y_axis = YAxis::up;
    std::optional<Underlay> underlay{};
    std::optional<Draft> draft{};  ///< It has at least one vertex.
    CodeWork code{};
    LessonDraft lesson{};
    std::optional<double> grid{};  ///< The side of its squares. With none, that follows the zoom.
    std::vector<TileLayer> tile_layers{};
    /// The arrow of Motion, so that Undo can take it back. A file does not hold it.
    std::optional<Vec2> move{};
    DroneRoutes routes{};
    bool operator==(const Scene&) const = default;
};

/// "circle 2", for a stem of "circle" or "circle 1".
std::string unused_name(const ShapeList& shapes, const std::string& stem);

/// The frame of the sprite under the shapes, or else of sprite A.
int frame_shown(const Scene& scene);
int frame_count(const Scene& scene);

/// With that frame's shapes in play.
Scene at_frame_shown(Scene scene);

std::optional<Text> find_grid_fault(double size);

/// Gives names that no shape has yet, as unused_name does, for many shapes at once.
class NameGiver {
public:
    explicit NameGiver(const ShapeList& shapes);
    std::string next(const std::string& stem);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> last_numbers_;
};

}  // namespace hitlab
