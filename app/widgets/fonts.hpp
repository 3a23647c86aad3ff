// The built-in fonts, at the size of each face.
#pragma once

#include <imgui.h>

#include <array>
#include <string_view>

#include "app/render/faces.hpp"
#include "app/render/picture.hpp"
#include "app/widgets/form.hpp"

namespace hitlab {

/// In the screen's pixels.
float line_height(Face face, Form form, float scale);

class Fonts {
public:
    /// Call it outside a frame. True if the font texture has to be sent to the renderer again.
    bool load(float scale, Form form);

    [[nodiscard]] ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }

    /// The height of a line, in the screen's pixels.
    [[nodiscard]] float size(Face face) const;

    [[nodiscard]] bool has_glyphs_for(std::string_view text, Face face) const;

private:
    std::array<ImFont*, face_sources.size()> fonts_{};
    Form form_ = Form::desk;
    float scale_ = 0;
};

}  // namespace hitlab
