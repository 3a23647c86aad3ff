// What the session knows about the place where it runs.
#pragma once

#include <functional>
#include <string>

namespace hitlab {

/// The desktop has none of the members.
struct Host {
    std::string address{};  ///< The page's address, unless it is run from disk.
    /// Gives the page itself, made to open on a link.
    std::function<std::string(const std::string& link)> page_with{};
    /// A page has no files of its own, so whatever it saves is a download.
    std::function<void(const std::string& name, const std::string& bytes)> download{};
    /// Shows the unsaved work that a closed tab has left, and keeps this tab's for later.
    std::function<void()> switch_work{};

    [[nodiscard]] bool is_page() const { return download != nullptr; }
};

}  // namespace hitlab
