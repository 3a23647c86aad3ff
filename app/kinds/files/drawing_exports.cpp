// Shapes as Tiled objects and as SVG elements.
#include <fmt/format.h>
#include <algorithm>
#include <numbers>
#include <set>
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/kinds/files/engine_pieces.hpp"
#include "app/kinds/files/shape_exports.hpp"
#include "app/kinds/kind.hpp"
#include "app/render/figure/page.hpp"
#include "core/fitting/convex_pieces.hpp"
#include "core/geometry/edges.hpp"

namespace hitlab {

namespace {

enum class BoxedForm : std::uint8_t { rectangle, ellipse, capsule };

/// What both formats have a word for: a form in a box that is turned about its corner.
struct Boxed {
    BoxedForm form{};
    Vec2 corner{};
    Vec2 size{};
    double degrees = 0;
};

using Drawn = std::variant<Boxed, Area>;

double heading_degrees(Vec2 heading) {
    return tidy(std::atan2(heading.y, heading.x) * (180 / std::numbers::pi), 1e-12);
}

Drawn drawn_curve(const Ellipse& ellipse) {
    const auto& [center, radii, turn, stretch] = ellipse;
    if (stretch == Vec2{}) {
        const Rotation own = radii.x == radii.y ? Rotation{} : turn;
        return Boxed{BoxedForm::ellipse, center - rotated(radii, own), radii * 2,
                     heading_degrees({own.cos, own.sin})};
    }
    constexpr int curve_vertices = 256;
    if (radii.x != radii.y) return Area{{sampled(ellipse, curve_vertices)}};
    const Vec2 along = direction(stretch);
    return Boxed{BoxedForm::capsule, center - rotated(radii, {along.x, along.y}),
                 radii * 2 + Vec2{length(stretch), 0}, heading_degrees(along)};
}

/// A rectangle's corners, unless an unequal scale has sheared it.
Drawn drawn_rectangle(const Area& area) {
    Ring corners = area.rings.front();
    if (signed_area(corners) < 0) std::ranges::reverse(corners);
    const Vec2 across = corners[1] - corners[0];
    const Vec2 up = corners[3] - corners[0];
    const Box box = box_around(corners);
    if ((across.y == 0 && up.x == 0) || (across.x == 0 && up.y == 0))
        return Boxed{BoxedForm::rectangle, box.min, tidy_sum(box.max, -box.min)};
    if (std::abs(dot(direction(across), direction(up))) > 1e-12) return area;
    return Boxed{
        BoxedForm::rectangle, corners[0], {length(across), length(up)}, heading_degrees(across)};
}

std::vector<Drawn> drawn_parts(const Shape& shape) {
    std::vector<Drawn> parts;
    for (const Region& region : outline_of(shape)) {
        const auto* area = std::get_if<Area>(&region);
        if (area == nullptr) {
            parts.push_back(drawn_curve(std::get<Ellipse>(region)));
        } else if (!is_empty(area->box)) {
            parts.push_back(kind_for(shape).facts().lists_vertices ? Drawn(*area)
                                                                   : drawn_rectangle(*area));
        }
    }
    return parts;
}

std::string points_text(const Ring& ring) {
    std::vector<std::string> points;
    for (const Vec2 p : ring) points.push_back(exact_text(p.x) + "," + exact_text(p.y));
    return joined(points, " ");
}

std::string svg_element(const Drawn& drawn, const std::string& id) {
    if (const auto* area = std::get_if<Area>(&drawn)) {
        std::string data;
        for (const Ring& ring : area->rings)
            data += ring.empty() ? "" : "M" + points_text(ring) + "Z";
        return fmt::format(R"(<path id="{}" fill-rule="{}" d="{}"/>)", id,
                           area->fill == FillRule::even_odd ? "evenodd" : "nonzero", data);
    }
    const auto& [form, corner, size, degrees] = std::get<Boxed>(drawn);
    const std::string turn = degrees == 0 ? ""
                                          : fmt::format(R"svg( transform="rotate({} {} {})")svg",
                                                        degrees, corner.x, corner.y);
    const Vec2 half = size / 2;
    const Vec2 center = tidy_sum(corner, half);
    if (form == BoxedForm::ellipse)
        return fmt::format(R"(<ellipse id="{}" cx="{}" cy="{}" rx="{}" ry="{}"{}/>)", id, center.x,
                           center.y, half.x, half.y, turn);
    return fmt::format(R"(<rect id="{}" x="{}" y="{}" width="{}" height="{}"{}{}/>)", id, corner.x,
                       corner.y, size.x, size.y,
                       form == BoxedForm::capsule ? fmt::format(R"( rx="{}")", half.y) : "", turn);
}

/// Convex parts that run the same way are one path under the non-zero rule, even if they overlap.
std::vector<Drawn> joined_if_convex(std::vector<Drawn> parts) {
    Area all{.fill = FillRule::non_zero};
    for (const Drawn& part : parts) {
        const auto* area = std::get_if<Area>(&part);
        if (parts.size() == 1 || area->rings.size() != 1 || !is_convex(area->rings[0]))
            return parts;
        Ring& ring = all.rings.emplace_back(area->rings[0]);
        if (signed_area(ring) < 0) std::ranges::reverse(ring);
    }
    return parts.empty() ? parts : std::vector<Drawn>{all};
}

}  // namespace

std::string svg_text(const ShapeList& shapes) {
    std::string elements;
    std::set<std::string> ids;
    NameGiver names(shapes);
    for (const SceneShape& named : shapes.all()) {
        for (const Drawn& part : joined_if_convex(drawn_parts(named.shape()))) {
            const std::string id =
                ids.insert(named.name()).second ? named.name() : names.next(named.name());
            elements += "  " + svg_element(part, escaped(id)) + "\n";
        }
    }
    const Box box = grown(shapes.bounds(), magnitude(size_of(shapes.bounds())) / 50);
    const double precision = magnitude(size_of(box)) / 200;
    const Vec2 corner = tidy(box.min, precision);
    const Vec2 size = tidy(size_of(box), precision);
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{} {} {} {}\" fill=\"#0068a8\" "
        "fill-opacity=\"0.5\">\n{}</svg>\n",
        corner.x, corner.y, size.x, size.y, elements);
}

/// Tiled's polygon is one ring under the even-odd rule, so anything else goes as convex pieces.
std::string tiled_text(const ShapeList& shapes) {
    std::string objects;
    int count = 0;
    for (const SceneShape& named : shapes.all()) {
        const auto add = [&](const std::string& attributes, const std::string& child) {
            objects += fmt::format("  <object id=\"{}\" name=\"{}\" {}>{}</object>\n", ++count,
                                   escaped(named.name()), attributes, child);
        };
        for (const Drawn& part : drawn_parts(named.shape())) {
            if (const auto* boxed = std::get_if<Boxed>(&part)) {
                constexpr std::array children{"", "<ellipse/>", "<capsule/>"};
                add(fmt::format(R"(x="{}" y="{}" width="{}" height="{}" rotation="{}")",
                                boxed->corner.x, boxed->corner.y, boxed->size.x, boxed->size.y,
                                boxed->degrees),
                    children.at(static_cast<std::size_t>(boxed->form)));
                continue;
            }
            const auto& [rings, fill, box] = std::get<Area>(part);
            const bool is_plain =
                rings.size() == 1 && (fill == FillRule::even_odd || is_simple(rings[0]));
            for (const Ring& ring :
                 is_plain ? rings
                          : convex_parts({named.name(), {Polygon{{Part{rings}}, fill}}},
                                         max_split_edges))
                add(R"(x="0" y="0")", "<polygon points=\"" + points_text(ring) + "\"/>");
        }
    }
    constexpr double tile = 16;
    const Vec2 tiles = clamped(shapes.bounds().max / tile, {{1, 1}, {4096, 4096}});
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="2" nextobjectid="{}">
 <objectgroup id="1" name="hitlab">
{} </objectgroup>
</map>
)",
                       std::ceil(tiles.x), std::ceil(tiles.y), tile, tile, count + 1, objects);
}

}  // namespace hitlab
