#pragma once

#include "app/session/workspace.hpp"

namespace hitlab {

/// Every view, in the order of their tabs.
std::span<const ViewType> all_views();

const ViewType& type_of(ViewId id);

}  // namespace hitlab
