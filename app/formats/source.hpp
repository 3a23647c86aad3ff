// The text of a file, as every reader gets it.
#pragma once

#include <cstddef>
#include <string>

#include "app/formats/file_error.hpp"
#include "app/text/strings.hpp"

namespace hitlab {

struct Source {
    std::string name;  ///< For messages.
    std::string text;  ///< UTF-8 with no byte order mark, and \n at the end of lines.
};

/// Takes UTF-8, UTF-16 or Windows-1252, with any line ends.
Source decode(std::string name, std::string bytes);

/// "line 3, column 12". Columns count characters.
Text place_of(const Source& source, std::size_t offset);

}  // namespace hitlab
