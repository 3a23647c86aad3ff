#include "app/views/fit/export_summary.hpp"

#include <algorithm>

#include "app/base/strings.hpp"
#include "app/io/file_error.hpp"
#include "app/kinds/files/engine_pieces.hpp"
#include "core/fitting/pieces_for_mask.hpp"

namespace hitlab {
namespace {

Text frames_text(const std::vector<EngineShape>& shapes, std::span<const int> frames) {
    std::set<std::optional<int>> covered;
    for (const EngineShape& shape : shapes) covered.insert(shape.frame);
    std::vector<std::string> bare;
    for (const int frame : frames) {
        if (!covered.contains(frame) && !covered.contains(std::nullopt))
            bare.push_back(std::to_string(frame + 1));
    }
    Text count =
        tr("Frames with a hitbox: {0} of {1}.", frames.size() - bare.size(), frames.size());
    if (bare.empty() || bare.size() > 12) return count;
    return tr("{0} None yet for: {1}.", count, joined(bare, ", "));
}

Text summary_text(const Scene& scene, std::span<const int> frames) {
    constexpr std::size_t max_counted = 2000;
    if (scene.shapes.size() > max_counted) return tr("Shapes: {0}.", scene.shapes.size());
    try {
        std::vector<EngineShape> shapes = engine_shapes(scene.shapes, {1, 1}, box2d_vertices);
        std::erase_if(shapes, [&](const EngineShape& shape) {
            return scene.sprites && shape.frame >= frame_count(scene);
        });
        std::size_t pieces = 0;
        for (const EngineShape& shape : shapes) pieces += shape.pieces.size();
        Text text = tr("Shapes: {0}. Convex pieces: {1}.", shapes.size(), pieces);
        if (frames.size() > 1) text = tr("{0} {1}", frames_text(shapes, frames), text);
        if (const std::size_t rest = scene.shapes.size() - shapes.size(); rest > 0)
            text = tr("{0} Left out, as hidden or of a frame that has gone: {1}.", text, rest);
        if (scene.shapes.has_frames())
            text = tr("{0} Tiled and SVG get only the frame that shows.", text);
        return text;
    } catch (const FileError& error) {
        return error.cause();
    }
}

}  // namespace

const Text& ExportSummary::of(const Scene& scene, std::span<const int> solid_frames) {
    if (shapes_ != scene.shapes || !std::ranges::equal(frames_, solid_frames)) {
        shapes_ = scene.shapes;
        frames_.assign(solid_frames.begin(), solid_frames.end());
        text_ = summary_text(scene, solid_frames);
    }
    return text_;
}

}  // namespace hitlab
