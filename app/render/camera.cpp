#include "app/render/camera.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"

namespace hitlab {
namespace {

/// A transform can scale the largest coordinate by the largest factor.
constexpr double farthest = 4 * max_coordinate * max_coordinate;

double limited_zoom(double zoom, double reach) {
    const double widest = 20 / std::max(reach, max_coordinate);
    const double closest = 1e13 / std::max(reach, 1e-50);
    return std::clamp(zoom, widest, closest);
}

}  // namespace

double Camera::grid_step() const {
    const double usual = round_step(pixels(44));
    return grid_size
               ? *grid_size * std::exp2(std::max(std::round(std::log2(usual / *grid_size)), 0.0))
               : usual;
}

SampleGrid Camera::samples(double cell) const {
    // The slack keeps a size that is a whole number of cells but for rounding from gaining one.
    const auto count = [&](double side) { return static_cast<int>(std::ceil(side / cell - 1e-6)); };
    return {to_world({cell / 2, cell / 2}), pixels(cell), count(size.x), count(size.y), y_axis};
}

Camera fitted(Camera camera, const Box& box) {
    Vec2 extent = size_of(box);
    if (magnitude(extent) == 0) extent = {10, 10};
    // Room for labels and handles, and for the point to be dragged out of the shapes.
    const Vec2 room{std::max({camera.size.x * 0.76 - 40, camera.size.x * 0.72,
                              std::min(camera.size.x - 68, 330.0)}),
                    std::max(camera.size.y * 0.76 - 70, camera.size.y * 0.68)};
    camera.zoom = limited_zoom(1 / magnitude(extent / room), magnitude(box));
    return centered(camera, center_of(box));
}

Camera zoomed(Camera camera, double factor, Vec2 anchor, double reach) {
    const double zoom = limited_zoom(camera.zoom * factor, std::max(reach, magnitude(anchor)));
    if ((zoom - camera.zoom) * (factor - 1) <= 0) return camera;
    const Vec2 center = anchor + (camera.center - anchor) * (camera.zoom / zoom);
    camera.zoom = zoom;
    return centered(camera, center);
}

Camera zoomed_on_pixels(const Camera& camera, double factor, Vec2 anchor) {
    const double least = std::min(camera.zoom, 0.01);
    return zoomed(camera, std::clamp(camera.zoom * factor, least, 120.0) / camera.zoom, anchor, 0);
}

Camera centered(Camera camera, Vec2 center) {
    camera.center = {std::clamp(center.x, -farthest, farthest),
                     std::clamp(center.y, -farthest, farthest)};
    return camera;
}

}  // namespace hitlab
