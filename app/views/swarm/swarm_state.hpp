// The Swarm view's part of what is on the screen.
#pragma once

#include "app/canvas/sprites/sprite_canvas.hpp"
#include "app/canvas/view_type.hpp"

namespace hitlab {

inline constexpr int fewest_in_swarm = 2;
inline constexpr int usual_in_swarm = 120;
inline constexpr int max_in_swarm = 10'000;

/// A pair from the swarm that is being looked at closely. It is no part of the document.
struct InspectedSprites {
    SpritePair sprites;
    SpriteCanvasState canvas{};
};

struct SwarmState {
    static constexpr ViewId view = ViewId::swarm;

    int count = usual_in_swarm;
    std::size_t steps = 0;
    bool playing = true;
    std::optional<Framing> framing{};
    std::optional<InspectedSprites> inspected{};

    [[nodiscard]] std::string json() const;
    static SwarmState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] SwarmState for_another_document() const;
};

ViewType swarm_view_type();

}  // namespace hitlab
