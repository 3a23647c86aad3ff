// hitlab classify
#pragma once

#include <iosfwd>

#include "app/cli/request.hpp"
#include "app/model/scene.hpp"

namespace hitlab {

/// Writes one answer for each point of the request, in its order.
void classify(const ClassifyRequest& request, const Scene& scene, const Words& words,
              std::ostream& out);

}  // namespace hitlab
