#pragma once

#include <filesystem>

#include "app/model/image.hpp"

namespace hitlab {

/// Throws FileError.
void save_png(const std::filesystem::path& path, const Image& image);

}  // namespace hitlab
