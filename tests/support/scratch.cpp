#include "tests/support/scratch.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace hitlab {

namespace fs = std::filesystem;

Scratch::Scratch()
    : folder_(fs::temp_directory_path() /
              ("hitlab-test-" + std::to_string(std::random_device{}()))) {
    fs::create_directories(folder_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name).string();
}

std::string contents_of(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::optional<fs::path> outside_data(const std::string& name) {
    const char* folder = std::getenv("HITLAB_DATA");
    const fs::path path =
        fs::path(folder != nullptr ? folder : HITLAB_SOURCE_DIR "/../shared/data") / name;
    return fs::exists(path) ? std::optional(path) : std::nullopt;
}

}  // namespace hitlab
