#pragma once

#include <cstdlib>
#include <stdexcept>

#include "tests/support/processes.hpp"

namespace hitlab {

/// Has this process open its windows there, with software OpenGL.
inline void draw_on(const VirtualDisplay& display) {
    if (display.name().empty()) throw std::runtime_error("Xvfb is not installed");
    setenv("DISPLAY", display.name().c_str(), 1);
    setenv("XDG_SESSION_TYPE", "x11", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("HITLAB_SCALE", "1", 1);
}

}  // namespace hitlab
