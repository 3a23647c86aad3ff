// Whole files in and out. Both throw FileError.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hitlab {

std::string read_file(const std::filesystem::path& path, std::size_t max_mebibytes);

/// Writes beside the file and then renames, so that a failure leaves the old one whole.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hitlab
