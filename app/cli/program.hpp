// The program from its arguments to its exit status.
#pragma once

#include <functional>
#include <iosfwd>

#include "app/cli/request.hpp"
#include "app/formats/scene_file.hpp"

namespace hitlab {

struct Console {
    std::ostream& out;
    std::ostream& errors;
};

/// Runs until the window closes. Returns why it could not open, if it could not, and may throw
/// FileError.
using OpenWindow = std::function<std::optional<Text>(const WindowRequest&, const Words&)>;

ExitStatus run_program(std::span<const std::string> arguments, const Console& console,
                       const OpenWindow& open_window);

}  // namespace hitlab
