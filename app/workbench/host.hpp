// What the workbench knows about the place where it runs.
#pragma once

#include <functional>
#include <string>

namespace hitlab {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// The desktop has neither member.
struct Host {
    std::string address{};  ///< Of the page, unless it is run from disk.

    /// The page itself, made to open on a link.
    std::function<std::string(const std::string& link)> page_with{};
};

}  // namespace hitlab
