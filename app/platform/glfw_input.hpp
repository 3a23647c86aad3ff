// Turns GLFW's callbacks into input events.
#pragma once

#include "app/gui/gui.hpp"
#include "app/platform/gl.hpp"

namespace hitlab {

/// The gui must outlive the window's events.
void send_input_to(GLFWwindow* window, Gui& gui);

}  // namespace hitlab
