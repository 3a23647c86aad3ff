// Paths on every system.
//
// MinGW's library takes the network path \\server\share for a folder of the current drive. Its
// absolute(), lexically_normal() and operator/ then spoil such a path, so these stand in for them.
#pragma once

#include <filesystem>

namespace hitlab {

inline constexpr bool is_windows = std::filesystem::path::preferred_separator == '\\';

inline bool is_network_path(const std::filesystem::path& path) {
    const auto& text = path.native();
    const auto is_slash = [&](std::size_t i) { return text[i] == '\\' || text[i] == '/'; };
    return is_windows && text.size() > 2 && is_slash(0) && is_slash(1);
}

/// Empty if the current folder is gone.
inline std::filesystem::path absolute_path(const std::filesystem::path& path) {
    std::error_code no_folder;
    return is_network_path(path) ? path : std::filesystem::absolute(path, no_folder);
}

/// Without its . and .. parts.
inline std::filesystem::path normal_path(const std::filesystem::path& path) {
    const std::filesystem::path normal = path.lexically_normal();
    return is_network_path(path) && !is_network_path(normal) ? std::filesystem::path("\\") += normal
                                                             : normal;
}

/// `path` as it is meant when it is typed in `folder`.
inline std::filesystem::path path_in(const std::filesystem::path& folder,
                                     const std::filesystem::path& path) {
    return is_network_path(path) ? path : folder / path;
}

}  // namespace hitlab
