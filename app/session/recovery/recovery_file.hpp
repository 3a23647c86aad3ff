// Unsaved work as a file: what was on the screen, and where the document came from.
#pragma once

#include "app/session/workspace.hpp"

namespace hitlab {

/// The work's title must be in words already.
std::string recovery_json(const Work& work);

/// Throws FileError.
Work load_recovery(const std::filesystem::path& path);

/// Was it written by a later version of the program, which can still use it?
bool is_newer_recovery(const std::filesystem::path& path);

}  // namespace hitlab
