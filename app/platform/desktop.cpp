#include "app/platform/desktop.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/gui/imgui_versions.hpp"
#include "app/platform/glfw_input.hpp"
#include "app/text/numbers.hpp"

namespace hitlab {
namespace {

struct GlfwClipboard {
    static const char* get() { return glfwGetClipboardString(nullptr); }
    static void set(const char* text) { glfwSetClipboardString(nullptr, text); }
};

/// HITLAB_SCALE overrides what the system says.
double density_or(float system_scale) {
    const char* wanted = std::getenv("HITLAB_SCALE");
    const double density =
        parse_typed_number(wanted != nullptr ? wanted : "").value_or(system_scale);
    return density >= 0.5 && density <= 8 ? density : 1;
}

PixelSize default_size() {
    PixelSize room{1920, 1080};
    float scale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
    }
    const auto side = [&](int usual, int most) {
        return std::min(static_cast<int>(usual * density_or(scale)), most);
    };
    return {std::max(side(1360, room.width), least_window.width),
            std::max(side(820, room.height), least_window.height)};
}

[[noreturn]] void give_up(const Text& advice) {
    const char* description = nullptr;
    glfwGetError(&description);
    const Text reason =
        description != nullptr ? tr("{0} ({1})", advice, std::string(description)) : advice;
    glfwTerminate();
    throw WindowFailure(reason);
}

GLFWwindow* open_window(std::optional<PixelSize> wanted) {
    if (glfwInit() == GLFW_FALSE) {
        give_up(
            tr("there is no display to open a window on. Start hitlab from a desktop, or under "
               "xvfb-run; "
               "hitlab classify needs no display."));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "hitlab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hitlab");
    const PixelSize size = wanted.value_or(default_size());
    GLFWwindow* window = glfwCreateWindow(size.width, size.height, "hitlab", nullptr, nullptr);
    if (window != nullptr) glfwMakeContextCurrent(window);
    if (window == nullptr || !load_gl()) {
        give_up(
            tr("the window needs OpenGL 3.3. Update the graphics driver, or install Mesa and set "
               "LIBGL_ALWAYS_SOFTWARE=1; hitlab classify needs no OpenGL."));
    }
    glfwSetWindowSizeLimits(window, least_window.width, least_window.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwSwapInterval(1);
    return window;
}

}  // namespace

void Desktop::CloseWindow::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
    glfwTerminate();
}

Desktop::Desktop(Workbench& workbench, std::optional<PixelSize> size)
    : workbench_(workbench),
      window_(open_window(size)),
      gui_(workbench),
      cursors_{nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR),
               glfwCreateStandardCursor(GLFW_HAND_CURSOR),
               glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR)} {
    ImGui_ImplOpenGL3_Init(glsl_version);
    imgui::use_clipboard<GlfwClipboard>();
    send_input_to(window_.get(), gui_);
}

Desktop::~Desktop() { ImGui_ImplOpenGL3_Shutdown(); }

PixelSize Desktop::pixel_size() const {
    PixelSize size;
    glfwGetFramebufferSize(window_.get(), &size.width, &size.height);
    // A minimised window has no pixels, and a tiling window manager may ignore the limits.
    return {std::max(size.width, least_window.width / 2),
            std::max(size.height, least_window.height / 2)};
}

const Scenery& Desktop::prepare_frame() {
    float scale = 1;
    glfwGetWindowContentScale(window_.get(), &scale, nullptr);
    if (gui_.resize(pixel_size(), density_or(scale))) reload_font_texture();
    ImGui_ImplOpenGL3_NewFrame();
    Scenery next = gui_.frame(glfwGetTime());
    if (next.title != scenery_.title) glfwSetWindowTitle(window_.get(), next.title.c_str());
    if (next.cursor != scenery_.cursor)
        glfwSetCursor(window_.get(), cursors_[static_cast<std::size_t>(next.cursor)]);
    scenery_ = std::move(next);
    painter_.prepare(scenery_);
    return scenery_;
}

void Desktop::paint() {
    painter_.paint();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Desktop::present_frame() {
    paint();
    glfwSwapBuffers(window_.get());
}

void Desktop::run() {
    while (true) {
        const std::optional<double> wake_in = prepare_frame().wake_in;
        if (workbench_.has_quit()) return;
        present_frame();
        if (!wake_in) {
            glfwWaitEvents();
        } else if (*wake_in > 0) {
            glfwWaitEventsTimeout(*wake_in);
        } else {
            glfwPollEvents();
        }
    }
}

Image Desktop::screenshot() {
    while (prepare_frame().wake_in) present_frame();

    // Into a framebuffer of our own, since the parts of a window that are hidden may hold anything.
    Image image;
    image.reset(pixel_size());
    const auto [width, height] = image.size;
    GLuint storage = 0;
    GLuint framebuffer = 0;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    paint();
    for (int y = 0; y < height; ++y) {  // OpenGL's rows run upward.
        glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.pixels[image.index(0, y)]);
    }
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &storage);
    for (Color& pixel : image.pixels) pixel.a = 255;
    return image;
}

}  // namespace hitlab
