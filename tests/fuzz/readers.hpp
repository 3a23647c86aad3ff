// The readers that we wrote, each with what must hold whatever bytes it is given.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace hitlab::fuzz {

enum class Reading : std::uint8_t { accepted, refused };

struct Reader {
    std::string_view name;
    void (*read)(const std::string& bytes);  ///< Throws FileError or BrokenPromise.
};

std::span<const Reader> readers();

/// Throws BrokenPromise.
Reading try_reader(const Reader& reader, const std::string& bytes);

/// Good files for the fuzzer to start from.
std::filesystem::path seed_folder(const Reader& reader);

}  // namespace hitlab::fuzz
