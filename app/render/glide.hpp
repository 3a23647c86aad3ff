// Marks on their way from one picture to another.
#pragma once

#include <span>
#include <vector>

#include "app/render/picture.hpp"

namespace hitlab {

/// The marks of `to`, at `share` of the way from their partners in `from`. A mark's partner looks
/// the same but is somewhere else. One with no partner is in its place from the start.
std::vector<Mark> glided(std::span<const Mark> from, std::vector<Mark> to, double share);

/// Makes a picture glide whenever its step changes.
class Glide {
public:
    /// Call it in every frame. `step` is nothing unless Steps is showing.
    std::vector<Mark> follow(std::vector<Mark> marks, std::optional<std::size_t> step, double now);
    [[nodiscard]] bool is_moving() const { return !from_.empty(); }

private:
    std::optional<std::size_t> step_;
    std::vector<Mark> shown_;
    std::vector<Mark> from_;
    double started_ = 0;
};

}  // namespace hitlab
