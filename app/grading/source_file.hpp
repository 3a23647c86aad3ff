// A student's code, from a file or the clipboard.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hitlab {

/// As UTF-8 with plain line ends, and with no other control character but the tab.
std::string clean_source(std::string_view text);

/// Of a file that is over the limit, it reads only enough to show that. Throws FileError.
std::string load_source(const std::filesystem::path& path);

/// Goes by the name, since a list of vertices can be JavaScript too.
bool is_script_file(const std::filesystem::path& path);

}  // namespace hitlab
