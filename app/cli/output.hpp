// The -o option of the commands that write a file.
#pragma once

#include "app/cli/arguments.hpp"

namespace hitlab {

/// `example` is a name to suggest when the option is missing.
inline Given output_argument(std::string_view verb, const Arguments& arguments,
                             std::string_view example) {
    const std::optional<Given> given = arguments.last("-o");
    if (!given || given->value.empty())
        throw Refusal(tr("{0} needs a file to write, as in -o {1}", verb, example));
    return *given;
}

}  // namespace hitlab
