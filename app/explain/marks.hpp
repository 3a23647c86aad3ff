// The findings, drawn. Each function adds one layer to a sheet.
#pragma once

#include "app/base/translator.hpp"
#include "app/explain/query_result.hpp"
#include "app/render/mark_sheet.hpp"

namespace hitlab {

/// Each shape's box, as rejected, candidate or hit.
void mark_boxes(MarkSheet& sheet, const QueryResult& result, const Translator& words);

/// Each box alike, wherever P is.
void mark_plain_boxes(MarkSheet& sheet, const Scene& scene);

/// Names the shapes that have room for it.
void mark_names(MarkSheet& sheet, const QueryResult& result);

/// A polygon's ray, with its numbered crossings and the stretches that are inside. It may have
/// travelled only a part of the way.
void mark_ray(MarkSheet& sheet, const ShapeResult& subject,
              std::optional<double> travelled = std::nullopt);

/// The ray alone, with nothing counted.
void mark_bare_ray(MarkSheet& sheet, const Shape& shape, Vec2 start);

/// The nearest point, the circle round P that just touches it, and the way out (field_marks.cpp).
void mark_nearest(MarkSheet& sheet, const Nearest& nearest, Vec2 point);

/// Writes the distance on the field's lines (field_marks.cpp).
void mark_band_values(MarkSheet& sheet, const Field& field, double band_step);

/// With no verdict, it gives none away.
void mark_point(MarkSheet& sheet, Vec2 point, std::optional<Location> verdict,
                const std::string& caption);

}  // namespace hitlab
