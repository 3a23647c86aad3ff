// What the window can show.
#pragma once

#include <cstdint>

namespace hitlab {

/// The pixel masks have two: the comparison of a pair, and the swarm.
enum class View : std::uint8_t { shapes, masks, swarm, drone, lessons };

/// How the test is looked at. As a command, it chooses that way.
enum class Lens : std::uint8_t { summary, steps, mistakes, microscope, fitting };

/// As a command, it switches the layer on or off.
enum class Layer : std::uint8_t {
    grid,
    boxes,
    ray,
    construction,
    band,
    field,
    local_view,
    index,
    sprite_colors,
    sprite_boxes,
    bits,
    offset_map
};

}  // namespace hitlab
