// What is on the screen, as JSON. Links, recovery files and the page all keep it in this form.
#pragma once

#include "app/canvas/view.hpp"
#include "app/io/json/object_text.hpp"

namespace hitlab {

void write_screen(const ScreenState& state, ObjectText& object);

/// Throws FileError.
ScreenState read_screen(const Json& object);

/// One screen by itself, without any code or lesson that its scene encloses.
std::string screen_text(ScreenState state);
ScreenState parse_screen(const std::string& text);  ///< Throws FileError.

/// Reads the keys that version 1 of the link format had in place of those. Throws FileError.
ScreenState read_version_1_screen(const Json& object);

}  // namespace hitlab
