// Cutting a shape to a region, as an SVG's clip paths and masks do. Boost.Polygon does the Boolean
// operations. It works on whole numbers, so they are done on a grid of about a hundred-millionth of
// the shape's size.
#pragma once

#include <memory>
#include <optional>

#include "core/geometry/box.hpp"
#include "hitlab/shapes.hpp"

namespace hitlab {

/// The shape with its curves as straight edges, which are within `tolerance` of them.
Polygon as_polygon(const Shape& shape, double tolerance);

/// A set of points near one shape. Two that are combined must have been made for the same box.
class CutArea {
public:
    /// Whatever of the polygon is far outside `near` is left out.
    CutArea(const Polygon& polygon, const Box& near);
    CutArea(CutArea&& other) noexcept;
    CutArea& operator=(CutArea&& other) noexcept;
    ~CutArea();

    void add(const CutArea& other);
    void subtract(const CutArea& other);
    void intersect(const CutArea& other);

    /// Rounding may leave slivers outside, which do not count.
    [[nodiscard]] bool is_within(const CutArea& other) const;

    /// Nothing if the area is empty.
    [[nodiscard]] std::optional<Polygon> polygon() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace hitlab
