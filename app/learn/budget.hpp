// A small lesson file can ask for a large scene in each of hundreds of steps, and every step is
// kept and checked. So the limits are on what all its steps and named scenes add up to.
#pragma once

#include <memory>
#include <set>
#include "app/io/json/json.hpp"
#include "app/learn/setup.hpp"

namespace hitlab {

inline constexpr std::size_t max_lesson_vertices = 20'000'000;
inline constexpr std::size_t max_lesson_shapes = 1'000'000;  ///< The drone's zones count too.
inline constexpr std::size_t max_lesson_pixels = 100'000'000;

class LessonBudget {
public:
    /// Each throws a FileError that points at `place` once a limit is passed.
    void spend(const Scene& scene, const Json& place);
    void spend(const ScreenState& setup, const Json& place);

private:
    std::size_t vertices_ = 0;
    std::size_t shapes_ = 0;
    std::size_t pixels_ = 0;
    std::set<std::shared_ptr<const Image>> counted_;
};

}  // namespace hitlab
