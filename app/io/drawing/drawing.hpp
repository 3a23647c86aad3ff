// What SVG and Tiled have in common: figures placed by affine maps, which become shapes once the
// size of the whole drawing says how finely to flatten their curves.
#pragma once

#include <functional>
#include "app/io/drawing/path.hpp"
#include "app/io/scene_builder.hpp"

namespace hitlab {

struct FilledPath {
    CurvedPath path{};
    FillRule fill = FillRule::non_zero;
};

/// In the drawing's coordinates. A circle or a rectangle stays one where its map allows.
using DrawnFigure = std::variant<Shape, FilledPath>;

/// The map's determinant must not be zero.
DrawnFigure placed_ellipse(Vec2 center, Vec2 radii, const Affine& map);
DrawnFigure placed_rectangle(const Rectangle& rectangle, const Affine& map);
DrawnFigure placed_rounded_rectangle(const Rectangle& rectangle, Vec2 radii, const Affine& map);
DrawnFigure placed_path(FilledPath filled, const Affine& map);

std::size_t segment_count(const DrawnFigure& figure);
std::optional<Fault> find_fault(const DrawnFigure& figure);

/// Throws FileError past the limit on vertices.
Shape flattened(const DrawnFigure& figure, double tolerance, const SourcePlace& place);

class DrawingBuilder {
public:
    explicit DrawingBuilder(const Source& source) : source_(source) {}

    /// `offset` is where the figure stands in the source. Throws FileError past a limit.
    void add(std::string name, DrawnFigure figure, std::size_t offset, ShapeTraits traits = {});

    [[nodiscard]] std::size_t size() const { return items_.size(); }

    /// A ten-thousandth of the longer side of the figures, or of the page if that is smaller.
    [[nodiscard]] double tolerance(std::optional<Vec2> page = std::nullopt) const;

    /// Is given each figure's index and its shape, and returns what is left of it.
    using Cutter = std::function<std::optional<Shape>(std::size_t, Shape)>;

    /// A shape for each figure, in their order, with y down.
    Scene finish(double tolerance, SceneBuilder& builder, const Cutter& cut = {});

private:
    struct Item {
        std::string name;
        DrawnFigure figure;
        std::size_t offset;
        ShapeTraits traits;
    };

    const Source& source_;
    std::vector<Item> items_;
    Box bounds_;
    std::size_t segments_ = 0;
    std::size_t name_bytes_ = 0;
};

}  // namespace hitlab
