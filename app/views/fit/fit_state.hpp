// The Fit view's part of what is on the screen.
#pragma once

#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/canvas/view_type.hpp"

namespace hitlab {

struct FitState {
    static constexpr ViewId view = ViewId::fit;

    ShapeCanvasState canvas{};
    FitOptions options{};

    [[nodiscard]] std::string json() const;
    static FitState from_json(const Json& object);  ///< Throws FileError.
    [[nodiscard]] FitState for_another_document() const;
};

ViewType fit_view_type();

}  // namespace hitlab
