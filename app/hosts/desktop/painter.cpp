#include "app/hosts/desktop/painter.hpp"

#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "app/base/assets.hpp"

namespace hitlab {
namespace {

/// From this many pixels to one, half as many are plenty for the field's soft colours.
constexpr double very_dense = 2.5;

GLuint link_program(const std::string& defines) {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    for (const auto& [stage, name] :
         {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, "backdrop.vert"),
          std::pair<GLenum, const char*>(GL_FRAGMENT_SHADER, "backdrop.frag")}) {
        const std::string source =
            glsl_version + ("\n" + defines) + std::string(find_asset(shader_assets(), name));
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        if (log[0] == '\0') glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw WindowFailure(
            tr("the graphics driver refused a shader: {0}", std::string(log.data())));
    }
    return program;
}

GLuint make_texture(GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

std::array<float, 4> channels(Role role, Theme theme) {
    const Color c = color_of(role, theme);
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    return {share(c.r), share(c.g), share(c.b), share(c.a)};
}

void set_color(GLuint program, const char* name, Role role, Theme theme) {
    glUniform4fv(glGetUniformLocation(program, name), 1, channels(role, theme).data());
}

}  // namespace

Painter::Painter()
    : plain_program_(link_program("")),
      shaded_program_(link_program("#define SHADED\n")),
      field_program_(link_program("#define SHADED\n#define FIELD_ONLY\n")),
      preshaded_program_(link_program("#define PRESHADED\n")),
      drawing_texture_(make_texture(GL_NEAREST)),
      field_texture_(make_texture(float_filter)),
      preshaded_texture_(make_texture(GL_NEAREST)) {
    glGenFramebuffers(1, &preshaded_framebuffer_);
    glGenVertexArrays(1, &vertex_array_);
}

GLuint Painter::texture_of(const std::shared_ptr<const Image>& image) {
    const auto [entry, is_new] = pane_textures_.try_emplace(image);
    if (!is_new) return entry->second;
    entry->second = make_texture(GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->size.width, image->size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels.data());
    return entry->second;
}

void Painter::prepare(const FrameOutput& output) {
    std::erase_if(pane_textures_, [](const auto& entry) {
        if (entry.first.expired()) glDeleteTextures(1, &entry.second);
        return entry.first.expired();
    });
    const bool same = output.theme == output_.theme &&
                      output.layout.scale == output_.layout.scale &&
                      output.backdrop.drawing == output_.backdrop.drawing;
    if (!same)
        fresh_drawing_ =
            &rasteriser_.draw(output.backdrop.drawing, output.theme, output.layout.scale);
    output_ = output;
}

void Painter::upload() {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, field_texture_);
    const std::shared_ptr<const Field>& field = output_.backdrop.shading.field;
    if (field && field != uploaded_field_) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, field->grid.columns, field->grid.rows, 0, GL_RED,
                     GL_FLOAT, field->distances.data());
        uploaded_field_ = field;
    }
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, drawing_texture_);
    if (const Image* image = std::exchange(fresh_drawing_, nullptr)) {
        const auto [width, height] = image->size;
        if (std::exchange(drawing_size_, image->size) != image->size) {
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         nullptr);
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image->pixels.data());
    }
}

/// `scale` is the pixels that are painted to one of the canvas.
void Painter::use_shading(GLuint program, double scale) const {
    glUseProgram(program);
    set_color(program, "paper", Role::paper, output_.theme);
    const Shading& shading = output_.backdrop.shading;
    const Camera& camera = output_.backdrop.drawing.camera;
    const SampleGrid& grid = shading.field->grid;
    const auto location = [&](const char* name) { return glGetUniformLocation(program, name); };
    const auto set_length = [&](const char* name, double pixels) {
        glUniform1f(location(name), static_cast<float>(std::min(pixels * scale, 1e30)));
    };
    const Vec2 extent =
        camera.size / Vec2{1.0 * grid.columns, 1.0 * grid.rows} / (grid.spacing * camera.zoom);
    glUniform1i(location("field"), 1);
    glUniform2f(location("field_extent"), static_cast<float>(extent.x),
                static_cast<float>(extent.y));
    set_length("field_spacing", grid.spacing * camera.zoom);
    set_length("band_step", shading.band_step * camera.zoom);
    set_length("epsilon", shading.epsilon * camera.zoom);
    set_length("spread", shading.reach.value_or(HUGE_VAL) * camera.zoom);
    set_length("half_way", field_half_way);
    set_length("line_width", 1);
    for (const auto& [name, role] : {std::pair("inside_near", Role::field_inside_near),
                                     std::pair("inside_far", Role::field_inside_far),
                                     std::pair("inside_line", Role::field_inside_line),
                                     std::pair("outside_near", Role::field_outside_near),
                                     std::pair("outside_far", Role::field_outside_far),
                                     std::pair("outside_line", Role::field_outside_line),
                                     std::pair("border_tint", Role::band)}) {
        set_color(program, name, role, output_.theme);
    }
}

/// Leaves the program in use that lays the drawing over the result.
void Painter::shade_at_half_size() {
    const PixelSize half{(drawing_size_.width + 1) / 2, (drawing_size_.height + 1) / 2};
    GLint window = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &window);
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D, preshaded_texture_);
    glBindFramebuffer(GL_FRAMEBUFFER, preshaded_framebuffer_);
    if (std::exchange(preshaded_size_, half) != half) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, half.width, half.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               preshaded_texture_, 0);
    }
    glActiveTexture(GL_TEXTURE0);
    use_shading(field_program_, output_.layout.scale / 2);
    glViewport(0, 0, half.width, half.height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(window));
    glUseProgram(preshaded_program_);
    glUniform1i(glGetUniformLocation(preshaded_program_, "preshaded"), 2);
}

void Painter::paint() {
    // The side panels have no background of their own, which saves filling those pixels twice.
    const auto [red, green, blue, alpha] = channels(Role::panel, output_.theme);
    glClearColor(red, green, blue, alpha);
    glClear(GL_COLOR_BUFFER_BIT);

    upload();
    glBindVertexArray(vertex_array_);
    if (output_.backdrop.shading.field == nullptr) {
        glUseProgram(plain_program_);
        set_color(plain_program_, "paper", Role::paper, output_.theme);
    } else if (output_.layout.scale < very_dense) {
        use_shading(shaded_program_, output_.layout.scale);
    } else {
        shade_at_half_size();
    }

    const Layout& layout = output_.layout;
    glViewport(static_cast<GLint>(layout.canvas.min.x),
               static_cast<GLint>(layout.window.y - layout.canvas.max.y), drawing_size_.width,
               drawing_size_.height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace hitlab
