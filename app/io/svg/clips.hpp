// Clip paths, masks and viewports, each of which is a region that shapes are cut to.
#pragma once

#include <map>
#include <optional>

#include "app/io/drawing/cutting.hpp"
#include "app/io/drawing/drawing.hpp"
#include "app/io/xml/xml.hpp"

namespace hitlab {

/// Black in a mask hides what the figures before it have shown.
enum class ClipEffect : std::uint8_t { shows, hides };

class Clips {
public:
    using Id = std::size_t;

    /// Starts an empty region, within another. `definition` is the element that errors name.
    Id open(const XmlElement& definition, std::optional<Id> outer);

    /// `own_clip` is a clip of the figure itself.
    void add_figure(Id clip, DrawnFigure figure, ClipEffect effect = ClipEffect::shows,
                    std::optional<Id> own_clip = std::nullopt);

    /// For a region that hitlab cannot measure. `what` says why, as in "it holds text".
    void spoil(Id clip, const Text& what) { clips_[clip].spoiled = what; }

    /// Notes that the clip applies to the figure with this index in the drawing.
    void apply(Id clip, std::size_t figure) { uses_[figure] = clip; }

    /// A shape that its clips leave whole stays as it is, and one that they hide gives nothing.
    /// Throws FileError.
    std::optional<Shape> cut(std::size_t figure, Shape shape, double tolerance,
                             const Source& source);

private:
    struct Figure {
        DrawnFigure drawn;
        ClipEffect effect;
        std::optional<Id> own_clip;
    };
    struct Clip {
        XmlElement definition;
        std::optional<Id> outer{};
        std::vector<Figure> figures{};
        std::optional<Text> spoiled{};
        std::optional<Shape> flat{};  ///< Its one figure as a polygon, once that has been needed.
    };
    struct Cutting {
        Box near;
        double tolerance;
        const Source& source;
    };

    bool plainly_holds(Clip& clip, const Cutting& cutting);
    CutArea region_of(const Clip& clip, const Cutting& cutting);
    /// Cuts it by that clip and by all that are outside that clip.
    void cut_by(std::optional<Id> id, CutArea& area, const Cutting& cutting);
    CutArea area_of(const Shape& shape, const Clip& blamed, const Cutting& cutting);

    std::vector<Clip> clips_;
    std::map<std::size_t, Id> uses_;
    std::size_t segments_ = 0;
    std::size_t edges_compared_ = 0;
    std::size_t work_ = 0;  ///< The vertices that have gone into cutting.
};

}  // namespace hitlab
