// Unsaved work as a file: its scene, and what a scene file does not hold.
#pragma once

#include "app/workbench/unsaved_work.hpp"

namespace hitlab {

std::string recovery_json(const UnsavedWork& work);

/// Throws FileError.
UnsavedWork load_recovery(const std::filesystem::path& path);

}  // namespace hitlab
