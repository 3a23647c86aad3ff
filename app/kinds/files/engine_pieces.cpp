#include "app/kinds/files/engine_pieces.hpp"
#include <algorithm>
#include "app/base/strings.hpp"
#include "app/io/file_error.hpp"
#include "app/kinds/kind.hpp"
#include "core/fitting/convex_pieces.hpp"
#include "core/geometry/edges.hpp"
#include "core/geometry/frame.hpp"

namespace hitlab {

namespace {

std::vector<EnginePiece> round_pieces(const Ellipse& circle) {
    const auto& [center, radii, turn, stretch] = circle;
    if (radii.x == 0) return {};
    if (stretch == Vec2{}) return {{{center}, radii.x}};
    return {{{center, center + stretch}, radii.x}};
}

std::vector<EnginePiece> engine_pieces(const SceneShape& named, std::size_t max_vertices) {
    const Outline outline = outline_of(named.shape());
    const auto* ellipse = outline.empty() ? nullptr : std::get_if<Ellipse>(&outline.front());
    if (ellipse != nullptr && ellipse->radii.x == ellipse->radii.y) return round_pieces(*ellipse);
    std::vector<EnginePiece> pieces;
    for (Ring& ring : convex_parts(named, max_vertices)) pieces.push_back({std::move(ring)});
    return pieces;
}

}  // namespace

std::vector<EnginePiece> without_capsule(const EnginePiece& piece, std::size_t max_vertices) {
    if (piece.radius == 0 || piece.vertices.size() == 1) return {piece};
    const Vec2 side =
        perpendicular(direction(piece.vertices[1] - piece.vertices[0])) * piece.radius;
    const int count = static_cast<int>(std::min<std::size_t>(max_vertices, 16));
    const auto half_disc = [&](Vec2 center, Vec2 first) {
        Ring ring;
        for (int i = 0; i < count; ++i)
            ring.push_back(center + rotated(first, rotation_of(180.0 * i / (count - 1))));
        return ring;
    };
    Ring back = half_disc(piece.vertices[0], side);
    const Ring front = half_disc(piece.vertices[1], -side);
    if (back.size() + front.size() > max_vertices)
        return {{back}, {front}, {{back.front(), back.back(), front.front(), front.back()}}};
    back.insert(back.end(), front.begin(), front.end());
    return {{back}};
}

std::vector<Ring> convex_parts(const SceneShape& named, std::size_t max_vertices) {
    constexpr int curve_vertices = 32;
    Polygon polygon;
    for (const Region& region : outline_of(named.shape())) {
        const auto* area = std::get_if<Area>(&region);
        polygon.parts.push_back(area != nullptr
                                    ? Part{area->rings}
                                    : Part{{sampled(std::get<Ellipse>(region), curve_vertices)}});
        if (area != nullptr) polygon.fill = area->fill;
    }
    std::vector<Ring> own;
    for (const Part& part : polygon.parts) {
        if (part.rings.size() == 1 && part.rings[0].size() <= max_vertices &&
            is_convex(part.rings[0]))
            own.push_back(part.rings[0]);
    }
    if (own.size() == polygon.parts.size()) return own;
    std::optional<std::vector<Ring>> pieces = convex_pieces(polygon, max_vertices);
    if (!pieces) throw FileError("", too_intricate_to_split(named.name()));
    return std::move(*pieces);
}

std::vector<EngineShape> engine_shapes(const ShapeList& shapes, Vec2 scale,
                                       std::size_t max_vertices) {
    std::vector<EngineShape> found;
    for (const auto& [named, traits] : shapes.entries()) {
        if (traits.hidden) continue;
        found.push_back({named.name(), traits.frame, engine_pieces(named, max_vertices)});
        for (auto& [vertices, radius] : found.back().pieces) {
            for (Vec2& vertex : vertices) vertex = vertex * scale + Vec2{};
            if (radius == 0 && signed_area(vertices) < 0) std::ranges::reverse(vertices);
            radius *= scale.x;
        }
    }
    return found;
}

Text too_intricate_to_split(const std::string& name) {
    return tr(
        "“{0}” cannot be split into convex pieces: the limit is {1} edges, counted after cutting "
        "them where they cross",
        excerpt(name), max_split_edges);
}

}  // namespace hitlab
