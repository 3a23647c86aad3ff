// A scene's shapes as a C++ header for hitlab's own library. Unlike an engine, the library needs no
// shape to be split, scaled or turned over.
#include <fmt/format.h>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/io/file_error.hpp"
#include "app/io/json/json.hpp"
#include "app/kinds/files/shape_exports.hpp"

namespace hitlab {

namespace {

/// The rows are plain data, because a compiler takes minutes over thousands of nested vectors.
constexpr std::string_view library_types = R"(#ifndef HITLAB_EXPORT_TYPES
#define HITLAB_EXPORT_TYPES
namespace hitlab_export {

struct NamedShape {
    std::string name;
    int frame;
    hitlab::Shape shape;
};

enum Starts { nothing, hole, part };

struct Vertex {
    double x;
    double y;
    Starts starts = nothing;
};

struct Vertices {
    std::size_t first;
    std::size_t count;
    hitlab::FillRule fill;
};

struct Row {
    const char* name;
    int frame;
    std::variant<hitlab::Circle, hitlab::Rectangle, hitlab::RotatedRectangle, hitlab::Triangle,
                 hitlab::Capsule, Vertices> geometry;
    hitlab::Transform transform{};
};

inline hitlab::Geometry geometry_of(const hitlab::Geometry& plain, std::span<const Vertex>) {
    return plain;
}

inline hitlab::Geometry geometry_of(const Vertices& own, std::span<const Vertex> all) {
    hitlab::Polygon polygon{{}, own.fill};
    for (const Vertex& vertex : all.subspan(own.first, own.count)) {
        if (vertex.starts == part) polygon.parts.emplace_back();
        if (vertex.starts != nothing) polygon.parts.back().rings.emplace_back();
        polygon.parts.back().rings.back().push_back({vertex.x, vertex.y});
    }
    return polygon;
}

inline std::vector<NamedShape> shapes_of(std::span<const Row> rows, std::span<const Vertex> all) {
    std::vector<NamedShape> shapes;
    const auto built = [&](const auto& geometry) { return geometry_of(geometry, all); };
    for (const Row& row : rows)
        shapes.push_back({row.name, row.frame, {std::visit(built, row.geometry), row.transform}});
    return shapes;
}

}  // namespace hitlab_export
#endif
)";

/// Spells each kind of geometry as a row has it, and collects the table of the polygons' vertices.
class RowSpeller {
public:
    static std::string pair(Vec2 p) { return fmt::format("{{{}, {}}}", p.x, p.y); }

    std::string operator()(const Circle& circle) const {
        return fmt::format("hitlab::Circle{{{}, {}}}", pair(circle.center), circle.radius);
    }
    std::string operator()(const Rectangle& box) const {
        return fmt::format("hitlab::Rectangle{{{}, {}}}", pair(box.corner), pair(box.size));
    }
    std::string operator()(const RotatedRectangle& box) const {
        return fmt::format("hitlab::RotatedRectangle{{{}, {}, {}}}", pair(box.center),
                           pair(box.size), box.angle);
    }
    std::string operator()(const Triangle& triangle) const {
        const auto& [a, b, c] = triangle.vertices;
        return "hitlab::Triangle{{{" + pair(a) + ", " + pair(b) + ", " + pair(c) + "}}}";
    }
    std::string operator()(const Capsule& capsule) const {
        return "hitlab::Capsule{{{" + pair(capsule.ends[0]) + ", " + pair(capsule.ends[1]) +
               "}}, " + exact_text(capsule.radius) + "}";
    }
    std::string operator()(const Polygon& polygon) {
        const std::size_t first = count_;
        for (const Part& part : polygon.parts) {
            const std::size_t first_of_part = count_;
            for (const Ring& ring : part.rings)
                add(ring, count_ == first_of_part ? "part" : "hole");
        }
        return fmt::format("hitlab_export::Vertices{{{}, {}, hitlab::FillRule::{}}}", first,
                           count_ - first,
                           polygon.fill == FillRule::even_odd ? "even_odd" : "non_zero");
    }

    [[nodiscard]] const std::string& vertex_table() const { return table_; }

private:
    void add(const Ring& ring, std::string_view starts) {
        if (ring.empty()) return;
        table_ +=
            fmt::format("        {{{}, {}, hitlab_export::{}}},", ring[0].x, ring[0].y, starts);
        for (std::size_t i = 1; i < ring.size(); ++i)
            table_ += (i % 6 == 0 ? "\n        " : " ") + pair(ring[i]) + ",";
        table_ += '\n';
        count_ += ring.size();
    }

    std::string table_;
    std::size_t count_ = 0;
};

}  // namespace

std::string library_header(const Scene& scene, const std::string& stem, const Translator& words) {
    RowSpeller speller;
    std::string rows;
    for (const ListedShape& entry : scene.shapes.entries()) {
        if (entry.traits.hidden || has_lost_its_frame(scene, entry)) continue;
        const auto& [geometry, transform] = entry.named.shape();
        rows += fmt::format("        {{{}, {}, {}", json_string(printable(entry.named.name())),
                            entry.traits.frame.value_or(-1) + 1, std::visit(speller, geometry));
        if (transform != Transform{})
            rows += fmt::format(", {{{}, {}, {}}}", RowSpeller::pair(transform.scale),
                                transform.rotate, RowSpeller::pair(transform.translate));
        rows += "},\n";
    }
    if (rows.empty()) throw FileError("", tr("there is no shape with an area to export"));
    const std::string& table = speller.vertex_table();
    const std::string function = identifier_of(stem) + "_shapes()";
    return fmt::format(
        R"(// {}
// {}
#pragma once

#include <hitlab/shapes.hpp>
#include <span>
#include <string>

{}
inline std::vector<hitlab_export::NamedShape> {} {{
{}    static const hitlab_export::Row rows[] = {{
{}    }};
    return hitlab_export::shapes_of(rows, {});
}}
)",
        words(
            tr("{0} returns the shapes, each with its name and its frame. Frame 0 stands for every "
               "frame.",
               function)),
        words(scene.y_axis == YAxis::down ? tr("The coordinates are the scene's own, with y down.")
                                          : tr("The coordinates are the scene's own, with y up.")),
        library_types, function,
        table.empty()
            ? ""
            : "    static const hitlab_export::Vertex vertices[] = {\n" + table + "    };\n",
        rows, table.empty() ? "{}" : "vertices");
}

}  // namespace hitlab
