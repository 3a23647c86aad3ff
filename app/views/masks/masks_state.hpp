// The Pixel masks view's part of what is on the screen.
#pragma once

#include "app/canvas/sprites/sprite_canvas.hpp"
#include "app/canvas/view_type.hpp"

namespace hitlab {

struct MasksState {
    static constexpr ViewId view = ViewId::masks;

    SpriteCanvasState canvas{};

    [[nodiscard]] std::string json() const;
    static MasksState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] MasksState for_another_document() const;
};

ViewType masks_view_type();

}  // namespace hitlab
