// References: Box2D's b2_polygon_shape.h and collision.h; Godot's "TSCN file format" and
// CollisionPolygon2D; Matter.Body.create and Matter.Vertices.
#include "app/kinds/files/shape_exports.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/io/file_error.hpp"
#include "app/io/json/json.hpp"
#include "app/kinds/files/box2d_polygons.hpp"
#include "app/kinds/files/engine_pieces.hpp"
#include "app/scene/sheet.hpp"
#include "app/scene/sprite_pair.hpp"
#include "core/fitting/pieces_for_mask.hpp"
#include "core/geometry/edges.hpp"

namespace hitlab {

namespace {

/// Godot and Matter.js have no limit of their own.
constexpr std::size_t ample_vertices = 64;

std::string rounded_text(double value) { return exact_text(tidy(value, 2e-6)); }

template <class Spell>
std::string vertices_text(const Ring& ring, Spell spell) {
    std::vector<std::string> texts;
    std::ranges::transform(ring, std::back_inserter(texts), spell);
    return joined(texts, ", ");
}

std::vector<EngineShape> without_capsules(std::vector<EngineShape> shapes,
                                          std::size_t max_vertices) {
    for (EngineShape& shape : shapes) {
        for (const EnginePiece& piece : std::exchange(shape.pieces, {}))
            std::ranges::copy(without_capsule(piece, max_vertices),
                              std::back_inserter(shape.pieces));
    }
    return shapes;
}

ExportedText box2d_text(const std::vector<EngineShape>& shapes, const ExportOptions& options,
                        const Translator& words) {
    const auto number = [](double value) {
        const std::string text = rounded_text(value);
        return text + (text.find_first_of(".e") == std::string::npos ? ".0f" : "f");
    };
    std::string rows;
    std::map<Box2dChange, std::size_t> changes;
    for (const auto& [name, frame, pieces] : without_capsules(shapes, box2d_vertices)) {
        for (EnginePiece piece : pieces) {
            if (piece.radius == 0) {
                const Box2dPolygon kept = box2d_polygon(piece.vertices);
                piece.vertices = kept.vertices;
                ++changes[kept.change];
            }
            rows += fmt::format("    {{{}, {}, {}, {}, {{{}}}}},\n", json_string(printable(name)),
                                frame.value_or(-1) + 1, piece.vertices.size(), number(piece.radius),
                                vertices_text(piece.vertices, [&](Vec2 p) {
                                    return "{" + number(p.x) + ", " + number(p.y) + "}";
                                }));
        }
    }
    ExportedText file{fmt::format(R"(// {0}
// {1}
//   Box2D 3:   b2Hull hull = b2ComputeHull(piece.vertices, piece.count);
//              b2Polygon polygon = b2MakePolygon(&hull, 0.0f);
//   Box2D 2.4: b2PolygonShape polygon;
//              polygon.Set(piece.vertices, piece.count);
#pragma once

#include <box2d/box2d.h>

#ifndef HITLAB_PIECE
#define HITLAB_PIECE
typedef struct {{
    const char* name;
    int frame;
    int count;
    float radius;
    b2Vec2 vertices[{2}];
}} HitlabPiece;
#endif

static const HitlabPiece {3}_pieces[] = {{
{4}}};
static const int {3}_piece_count = sizeof {3}_pieces / sizeof {3}_pieces[0];
)",
                                  words(tr("Convex polygons, counter-clockwise, with y up. They "
                                           "are in metres, at {0} units to the metre.",
                                           exact_text(options.pixels_per_metre))),
                                  words(tr("A piece with a radius is a circle round its one "
                                           "vertex. Frame 0 stands for every frame.")),
                                  box2d_vertices, identifier_of(options.stem), rows)};
    if (const std::size_t count = changes[Box2dChange::thickened])
        file.warn(tr("pieces that were too thin for Box2D have been made 2 cm thick: {0}", count));
    if (const std::size_t count = changes[Box2dChange::merged_vertices])
        file.warn(
            tr("pieces that have lost a vertex which Box2D would merge with its neighbours: {0}",
               count));
    return file;
}

/// Only the first frame's nodes start enabled. Each frame's are in a group of their own.
std::string godot_text(const std::vector<EngineShape>& shapes, const ExportOptions& options) {
    int first_frame = max_frames;
    for (const EngineShape& shape : shapes)
        first_frame = std::min(first_frame, shape.frame.value_or(max_frames));
    const auto pair = [](Vec2 p) { return rounded_text(p.x) + ", " + rounded_text(p.y); };
    std::string resources;
    std::string nodes;
    int number = 0;
    for (const auto& [name, frame, pieces] : shapes) {
        for (const auto& [vertices, radius] : pieces) {
            nodes += fmt::format("\n[node name=\"{}_{}\" type=\"{}\" parent=\".\"{}]\n",
                                 identifier_of(name), ++number,
                                 radius > 0 ? "CollisionShape2D" : "CollisionPolygon2D",
                                 frame ? fmt::format(R"( groups=["frame_{}"])", *frame + 1) : "");
            if (radius > 0 && vertices.size() == 2) {
                // Godot's capsule stands along y, and its height takes in both ends.
                const Vec2 axis = vertices[1] - vertices[0];
                resources += fmt::format(
                    "\n[sub_resource type=\"CapsuleShape2D\" id=\"capsule_{}\"]\nradius = "
                    "{}\nheight = {}\n",
                    number, rounded_text(radius), rounded_text(length(axis) + 2 * radius));
                nodes += fmt::format(
                    "position = Vector2({})\nrotation = {}\nshape = SubResource(\"capsule_{}\")\n",
                    pair(midpoint(vertices[0], vertices[1])),
                    rounded_text(std::atan2(-axis.x, axis.y)), number);
            } else if (radius > 0) {
                resources += fmt::format(
                    "\n[sub_resource type=\"CircleShape2D\" id=\"circle_{}\"]\nradius = {}\n",
                    number, rounded_text(radius));
                nodes += fmt::format("position = Vector2({})\nshape = SubResource(\"circle_{}\")\n",
                                     pair(vertices[0]), number);
            } else {
                nodes += "polygon = PackedVector2Array(" + vertices_text(vertices, pair) + ")\n";
            }
            if (frame.value_or(first_frame) != first_frame) nodes += "disabled = true\n";
        }
    }
    return fmt::format("[gd_scene format=3]\n{}\n[node name=\"{}\" type=\"StaticBody2D\"]\n{}",
                       resources, identifier_of(options.stem), nodes);
}

std::string matter_text(const std::vector<EngineShape>& shapes, const Translator& words) {
    std::string rows;
    for (const auto& [name, frame, pieces] : without_capsules(shapes, ample_vertices)) {
        for (const auto& [vertices, radius] : pieces) {
            rows += fmt::format("  {{ name: {}, frame: {}, radius: {}, vertices: [{}] }},\n",
                                json_string(printable(name)), frame.value_or(-1) + 1,
                                rounded_text(radius), vertices_text(vertices, [](Vec2 p) {
                                    return "{ x: " + rounded_text(p.x) +
                                           ", y: " + rounded_text(p.y) + " }";
                                }));
        }
    }
    return fmt::format(
        R"(// {}
// {}
export const pieces = [
{}];

// {}
export function makeBody({{ Body, Bodies, Vertices }}, x, y, frame = 1, {{ angle = 0, ...options }} = {{}}) {{
  const parts = pieces
    .filter((piece) => piece.frame === 0 || piece.frame === frame)
    .map(({{ name: label, radius, vertices }}) => radius > 0
      ? Bodies.circle(vertices[0].x, vertices[0].y, radius, {{ label, ...options }})
      : Body.create({{ label, ...options, vertices, position: Vertices.centre(vertices) }}));
  if (parts.length === 0) return null;
  const body = Body.create({{ parts, ...options }});
  Body.rotate(body, angle, {{ x: 0, y: 0 }});
  Body.translate(body, {{ x, y }});
  return body;
}}
)",
        words(tr("Convex polygons, clockwise as seen, with y down.")),
        words(tr("A piece with a radius is a circle round its one vertex. Frame 0 stands for every "
                 "frame.")),
        rows,
        words(tr(
            "One frame's body, with the shapes' (0, 0) at (x, y). The first argument is Matter.")));
}

}  // namespace

std::string identifier_of(const std::string& name) {
    std::string plain;
    for (const char c : name) {
        const bool is_kept = is_letter(c) || is_digit(c);
        if (is_kept || (!plain.empty() && plain.back() != '_')) plain += is_kept ? c : '_';
    }
    return plain.empty() || is_digit(plain[0]) ? "shape_" + plain : plain;
}

bool has_lost_its_frame(const Scene& scene, const ListedShape& entry) {
    return scene.sprites && entry.traits.frame >= frame_count(scene);
}

std::optional<Text> find_scale_fault(double pixels_per_metre) {
    if (pixels_per_metre >= 1e-6 && pixels_per_metre <= 1e9) return std::nullopt;
    return tr("the pixels to the metre are from 1e-6 to 1e9");
}

namespace {

/// Godot draws a sprite about its middle, so that is (0, 0) unless the user has chosen an origin.
ExportedText godot_file(const Scene& scene, std::vector<EngineShape> shapes,
                        const ExportOptions& options) {
    if (!scene.underlay || scene.underlay->anchor == Anchor::origin)
        return {godot_text(shapes, options)};
    const PixelSize size = sprites_of(scene).sprites[scene.underlay->side].image->size;
    const Vec2 middle = Vec2{1.0 * size.width, downward(scene.y_axis) * size.height} / 2;
    for (EngineShape& shape : shapes) {
        for (EnginePiece& piece : shape.pieces) {
            for (Vec2& vertex : piece.vertices) vertex = vertex - middle;
        }
    }
    return {godot_text(shapes, options),
            tr("(0, 0) is at the middle of the sprite, as it is in a Sprite2D")};
}

ExportedText visible_text(const Scene& scene, ExportTarget target, const ExportOptions& options,
                          const Translator& words) {
    if (target == ExportTarget::library) return {library_header(scene, options.stem, words)};
    const double down = scene.y_axis == YAxis::down ? 1 : -1;
    if (is_drawing(target)) {
        if (is_empty(scene.shapes.bounds()))
            throw FileError("", tr("there is no shape with an area to export"));
        ExportedText file{target == ExportTarget::tiled ? tiled_text(scene.shapes)
                                                        : svg_text(scene.shapes)};
        if (scene.shapes.has_frames())
            file.warn(tr("it has only the shapes of frame {0}", frame_shown(scene) + 1));
        if (down < 0)
            file.warn(
                tr("y points down in {0}, so the shapes keep their numbers and show upside down",
                   std::string(export_target_names[target])));
        return file;
    }
    const bool is_box2d = target == ExportTarget::box2d;
    std::vector<EngineShape> shapes =
        is_box2d
            ? engine_shapes(scene.shapes, Vec2{1, -down} / options.pixels_per_metre, box2d_vertices)
            : engine_shapes(scene.shapes, {1, down}, ample_vertices);
    // A sheet that has been cut again may have fewer frames than it has hitboxes.
    if (scene.sprites)
        std::erase_if(shapes,
                      [&](const EngineShape& shape) { return shape.frame >= frame_count(scene); });
    if (std::ranges::all_of(shapes, [](const EngineShape& shape) { return shape.pieces.empty(); }))
        throw FileError("", tr("there is no shape with an area to export"));
    if (target == ExportTarget::godot) return godot_file(scene, std::move(shapes), options);
    ExportedText file =
        is_box2d ? box2d_text(shapes, options, words) : ExportedText{matter_text(shapes, words)};
    const auto is_capsule = [](const EngineShape& shape) {
        return !shape.pieces.empty() && shape.pieces[0].radius > 0 &&
               shape.pieces[0].vertices.size() == 2;
    };
    if (const auto count = std::ranges::count_if(shapes, is_capsule); count > 0)
        file.warn(tr("capsules whose round ends have become polygons: {0}", count));
    return file;
}

ExportedText with_omissions_counted(ExportedText file, const Scene& scene) {
    const auto hidden = std::ranges::count_if(
        scene.shapes.entries(), [](const ListedShape& entry) { return entry.traits.hidden; });
    if (hidden > 0) file.warn(tr("hidden shapes are left out: {0}", hidden));
    const auto frameless =
        std::ranges::count_if(scene.shapes.entries(), [&](const ListedShape& entry) {
            return !entry.traits.hidden && has_lost_its_frame(scene, entry);
        });
    if (frameless > 0)
        file.warn(tr("shapes of frames that the sheet no longer has are left out: {0}", frameless));
    return file;
}

}  // namespace

ExportedText exported(const Scene& scene, ExportTarget target, const ExportOptions& options,
                      const Translator& words) {
    return with_omissions_counted(visible_text(scene, target, options, words), scene);
}

}  // namespace hitlab
