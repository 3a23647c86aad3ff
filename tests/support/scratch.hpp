// Files for tests.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace hitlab {

/// A folder that lasts as long as this object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::filesystem::path path(const std::string& name = "") const {
        return folder_ / name;
    }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path folder_;
};

std::string contents_of(const std::filesystem::path& path);

/// A file of the outside test suites and maps, which are not part of the repository. They are
/// looked for in HITLAB_DATA, else beside the checkout.
std::optional<std::filesystem::path> outside_data(const std::string& name);

}  // namespace hitlab
