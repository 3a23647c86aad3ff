// Many points against one scene: index it once, and each answer takes nanoseconds.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "hitlab/hit_test.hpp"

namespace hitlab {

class SceneIndex;

/// Gives the very answers of the functions in hit_test.hpp, at any epsilon, under the same
/// preconditions. It never changes, so several threads may ask it at once. It shares the storage of
/// its shapes, and copies share the index.
class PreparedScene {
public:
    explicit PreparedScene(std::span<const SceneShape> scene);

    /// The verdict alone, which is the quickest thing to ask for.
    [[nodiscard]] Location location(Vec2 point, double epsilon = 0) const;

    [[nodiscard]] SceneVerdict locate(Vec2 point, double epsilon = 0) const;
    [[nodiscard]] std::optional<SceneNearest> nearest(Vec2 point) const;

private:
    std::shared_ptr<const SceneIndex> index_;
};

}  // namespace hitlab
