#include "app/formats/file_watch.hpp"

#include <utility>

namespace hitlab {

namespace fs = std::filesystem;

std::vector<fs::path> FileWatch::look(std::span<const fs::path> files) {
    const std::map<fs::path, Stamps> before = std::exchange(stamps_, {});
    std::vector<fs::path> changed;
    for (const fs::path& path : files) {
        std::error_code unreadable;  // Also for a pipe, which must not be opened again.
        const Stamp now{fs::last_write_time(path, unreadable), fs::file_size(path, unreadable)};
        const auto known = before.find(path);
        const Stamps old = known != before.end() ? known->second : Stamps{now, now};
        const bool settled = !unreadable && now == old.seen && now != old.reported;
        const bool first = stamps_.emplace(path, Stamps{settled ? now : old.reported, now}).second;
        if (settled && first) changed.push_back(path);
    }
    return changed;
}

}  // namespace hitlab
