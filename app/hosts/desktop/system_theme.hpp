// The theme of the desktop.
#pragma once

#include "app/render/theme.hpp"

namespace hitlab {

/// It asks the XDG desktop portal. Where there is none, the theme is light.
Theme system_theme();

}  // namespace hitlab
