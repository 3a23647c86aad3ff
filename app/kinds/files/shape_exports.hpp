// A scene's shapes as a file for an engine or an editor.
#pragma once

#include <string>
#include "app/base/translator.hpp"
#include "app/scene/scene.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

/// As a command, it exports the shapes so.
enum class ExportTarget : std::uint8_t { library, box2d, godot, matter, tiled, svg };

inline constexpr Ids<ExportTarget, 6> export_target_ids{
    {"hitlab", "box2d", "godot", "matter", "tiled", "svg"}};
inline constexpr Ids<ExportTarget, 6> export_target_names{
    {"C++ (hitlab)", "Box2D", "Godot", "Matter.js", "Tiled", "SVG"}};
inline constexpr Ids<ExportTarget, 6> export_extensions{
    {".hpp", ".h", ".tscn", ".mjs", ".tmx", ".svg"}};

/// A drawing is for an editor. The other targets are for a game's code.
constexpr bool is_drawing(ExportTarget target) {
    return target == ExportTarget::tiled || target == ExportTarget::svg;
}

inline constexpr double default_pixels_per_metre = 32;

std::optional<Text> find_scale_fault(double pixels_per_metre);

struct ExportOptions {
    std::string stem = "hitbox";  ///< What is exported is named after this.
    double pixels_per_metre = default_pixels_per_metre;
};

struct ExportedText {
    std::string text{};
    std::optional<Text> warning{};

    void warn(const Text& more) { warning = warning ? tr("{0}; {1}", *warning, more) : more; }
};

/// The engines get every frame's shapes, upright as they are seen. Tiled and SVG get the shapes in
/// play, with their own numbers. Throws FileError.
ExportedText exported(const Scene& scene, ExportTarget target, const ExportOptions& options,
                      const Translator& words);

/// Letters, digits and _, and no digit first.
std::string identifier_of(const std::string& name);

/// A sheet that has been cut again may have fewer frames than it has hitboxes.
bool has_lost_its_frame(const Scene& scene, const ListedShape& entry);

// library_export.cpp
std::string library_header(const Scene& scene, const std::string& stem, const Translator& words);

// drawing_exports.cpp
std::string tiled_text(const ShapeList& shapes);
std::string svg_text(const ShapeList& shapes);

}  // namespace hitlab
