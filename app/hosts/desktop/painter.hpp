// Draws a picture's backdrop with OpenGL, redoing only what has changed since the last frame.
#pragma once

#include <stdexcept>

#include "app/hosts/desktop/gl.hpp"
#include "app/render/raster.hpp"
#include "app/shell/gui.hpp"

namespace hitlab {

/// The window cannot open; `reason` says why, and what to do.
class WindowFailure : public std::runtime_error {
public:
    explicit WindowFailure(Text why)
        : std::runtime_error("hitlab::WindowFailure"), reason(std::move(why)) {}
    Text reason;
};

/// It needs a current context for its whole life. Its objects go with that context.
class Painter {
public:
    /// Throws WindowFailure if the driver refuses the shaders.
    Painter();

    /// The processor's share of the work.
    void prepare(const FrameOutput& output);

    /// Clears the bound framebuffer and draws the backdrop in the canvas.
    void paint();

    /// For a pane that shows the image. The texture lasts for as long as the image does.
    GLuint texture_of(const std::shared_ptr<const Image>& image);

private:
    void upload();
    void use_shading(GLuint program, double scale) const;
    void shade_at_half_size();

    GLuint plain_program_;
    GLuint shaded_program_;
    GLuint field_program_;
    GLuint preshaded_program_;
    GLuint vertex_array_ = 0;
    GLuint drawing_texture_;
    GLuint field_texture_;
    GLuint preshaded_texture_;
    GLuint preshaded_framebuffer_ = 0;
    PixelSize preshaded_size_;

    Rasteriser rasteriser_;
    FrameOutput output_;
    const Image* fresh_drawing_ = nullptr;  ///< An image that has not been uploaded yet.
    PixelSize drawing_size_;
    std::shared_ptr<const Field> uploaded_field_;
    std::map<std::weak_ptr<const Image>, GLuint, std::owner_less<>> pane_textures_;
};

}  // namespace hitlab
