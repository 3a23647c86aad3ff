// The tilesets and templates that a Tiled map keeps in files of their own.
#pragma once

#include <filesystem>

#include "app/io/file_error.hpp"
#include "app/io/tiled/tiled_file.hpp"
#include "app/scene/code_work.hpp"

namespace hitlab {

/// The bytes of files that the user has given, by their names without folders.
using HeldFiles = std::map<std::string, SharedText>;

enum class IfMissing : std::uint8_t { refuse, go_on };

/// Where the files that a map names may be found.
struct LinkedFiles {
    std::optional<std::filesystem::path> folder{};  ///< The map's. With none, no disk is read.
    HeldFiles held{};
    IfMissing if_missing = IfMissing::refuse;
};

class MissingFiles : public FileError {
public:
    MissingFiles(const std::string& map, std::vector<std::string> missing);

    std::vector<std::string> paths;  ///< As they are written, from the map's folder.
};

/// "tiles/ground.tsx" gives "ground.tsx".
std::string file_name_in(std::string_view path);

/// Reads each file that `file` names, and puts its contents in the place of the name. A tileset or
/// template that is missing keeps its name. Returns the paths that were read from the disk. Throws
/// FileError, which may be MissingFiles.
std::vector<std::filesystem::path> read_linked_files(TiledFile& file, const Source& source,
                                                     const LinkedFiles& linked);

}  // namespace hitlab
