// hitlab overlap
#pragma once

#include <iosfwd>

#include "app/cli/request.hpp"

namespace hitlab {

/// Throws FileError, before it has written anything.
void overlap(const OverlapRequest& request, const Words& words, std::ostream& out);

}  // namespace hitlab
