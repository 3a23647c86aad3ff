// Notices files that have changed, by looking at their size and time now and then.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <vector>

namespace hitlab {

class FileWatch {
public:
    /// Those that have changed since they were first listed or last reported, and have then stayed
    /// the same from one look to the next, as a file that is still being written does not.
    std::vector<std::filesystem::path> look(std::span<const std::filesystem::path> files);

private:
    struct Stamp {
        std::filesystem::file_time_type time{};
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };
    struct Stamps {
        Stamp reported{};
        Stamp seen{};
    };

    std::map<std::filesystem::path, Stamps> stamps_;
};

}  // namespace hitlab
