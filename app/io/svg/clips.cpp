#include "app/io/svg/clips.hpp"

#include <algorithm>

#include "core/geometry/edges.hpp"
#include "core/shapes/shape.hpp"
#include "hitlab/hit_test.hpp"

namespace hitlab {
namespace {

constexpr std::size_t max_cut_vertices = 1'000'000;
constexpr std::size_t max_edges_compared = 200'000'000;

[[noreturn]] void refuse_clip(const XmlElement& definition, const Text& why) {
    const std::string id = excerpt(definition.find("id").value_or(definition.name()));
    definition.fail(tr(
        "shapes cannot be cut by “{0}”, because {1}; intersect them in your editor, or remove it",
        id, why));
}

}  // namespace

Clips::Id Clips::open(const XmlElement& definition, std::optional<Id> outer) {
    clips_.push_back({definition, outer});
    return clips_.size() - 1;
}

void Clips::add_figure(Id clip, DrawnFigure figure, ClipEffect effect, std::optional<Id> own_clip) {
    const XmlElement& definition = clips_[clip].definition;
    if (const auto fault = find_fault(figure)) definition.fail(cause_of(*fault));
    segments_ += segment_count(figure);
    if (const auto fault = find_size_fault(0, segments_)) definition.fail(*fault);
    clips_[clip].figures.push_back({std::move(figure), effect, own_clip});
}

/// Most clips are one frame round the whole drawing, and need no cutting.
bool Clips::plainly_holds(Clip& clip, const Cutting& cutting) {
    if (clip.spoiled || clip.figures.size() != 1) return false;
    const auto& [drawn, effect, own_clip] = clip.figures.front();
    if (own_clip || effect != ClipEffect::shows) return false;
    const auto* shape = std::get_if<Shape>(&drawn);
    if (shape != nullptr && std::holds_alternative<Rectangle>(shape->geometry))
        return merged(bounds(*shape), cutting.near) == bounds(*shape);

    if (!clip.flat) {
        const Shape flat = flattened(drawn, cutting.tolerance,
                                     SourcePlace{cutting.source, clip.definition.offset()});
        if (find_fault(flat)) return false;
        clip.flat = Shape{as_polygon(flat, cutting.tolerance)};
    }
    for (const Part& part : std::get<Polygon>(clip.flat->geometry).parts) {
        for (const Ring& ring : part.rings) {
            edges_compared_ += ring.size();
            if (edges_compared_ > max_edges_compared) return false;
            for (const Edge edge : edges_of(ring)) {
                if (overlap(box_between(edge.a, edge.b), cutting.near)) return false;
            }
        }
    }
    return !is_empty(cutting.near) && contains(*clip.flat, center_of(cutting.near));
}

std::optional<Shape> Clips::cut(std::size_t figure, Shape shape, double tolerance,
                                const Source& source) {
    const auto use = uses_.find(figure);
    if (use == uses_.end()) return shape;
    const Cutting cutting{bounds(shape), tolerance, source};
    std::optional<Id> id = use->second;
    while (id && plainly_holds(clips_[*id], cutting)) id = clips_[*id].outer;
    if (!id || is_empty(cutting.near)) return shape;

    const CutArea whole = area_of(shape, clips_[*id], cutting);
    CutArea kept = area_of(shape, clips_[*id], cutting);
    cut_by(id, kept, cutting);
    if (whole.is_within(kept)) return shape;
    std::optional<Polygon> polygon = kept.polygon();
    return polygon ? std::optional(Shape{std::move(*polygon)}) : std::nullopt;
}

void Clips::cut_by(std::optional<Id> id, CutArea& area, const Cutting& cutting) {
    for (; id; id = clips_[*id].outer) {
        if (!plainly_holds(clips_[*id], cutting)) area.intersect(region_of(clips_[*id], cutting));
    }
}

CutArea Clips::region_of(const Clip& clip, const Cutting& cutting) {
    if (clip.spoiled) refuse_clip(clip.definition, *clip.spoiled);
    CutArea region({}, cutting.near);
    const SourcePlace place{cutting.source, clip.definition.offset()};
    for (const auto& [drawn, effect, own_clip] : clip.figures) {
        CutArea area = area_of(flattened(drawn, cutting.tolerance, place), clip, cutting);
        cut_by(own_clip, area, cutting);
        effect == ClipEffect::shows ? region.add(area) : region.subtract(area);
    }
    return region;
}

CutArea Clips::area_of(const Shape& shape, const Clip& blamed, const Cutting& cutting) {
    if (const auto fault = find_fault(shape)) blamed.definition.fail(cause_of(*fault));
    const Polygon polygon = as_polygon(shape, cutting.tolerance);
    for (const Part& part : polygon.parts) {
        for (const Ring& ring : part.rings) work_ += ring.size();
    }
    if (work_ > max_cut_vertices)
        refuse_clip(blamed.definition,
                    tr("that takes more than the limit of {0} vertices", max_cut_vertices));
    cutting.source.report(cutting.source.text.size());
    return {polygon, cutting.near};
}

}  // namespace hitlab
