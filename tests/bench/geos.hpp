// GEOS's C API, with owners for what it allocates.
#pragma once

#include <geos_c.h>

#include <memory>

namespace hitlab {

struct GeosDeleter {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy(geometry); }
    void operator()(const GEOSPreparedGeometry* prepared) const {
        GEOSPreparedGeom_destroy(prepared);
    }
    void operator()(GEOSSTRtree* tree) const { GEOSSTRtree_destroy(tree); }
    void operator()(GEOSGeoJSONReader* reader) const { GEOSGeoJSONReader_destroy(reader); }
};

template <class Object>
using Geos = std::unique_ptr<Object, GeosDeleter>;

}  // namespace hitlab
