#include "app/canvas/document.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {
namespace {

/// With P, ε, the border rule and the sprites' positions all reset.
Scene without_queries(Scene scene) {
    SpritePair pair = sprites_of(scene);
    pair.sprites.a.at = pair.sprites.b.at = {};
    scene.sprites = pair;
    scene.point = {};
    scene.epsilon = 0;
    scene.rule = {};
    return scene;
}

bool are_equal(Scene a, const Scene& b) {
    a.move = b.move;
    // Which frame of a sheet is showing makes no difference.
    for (const Side side : both_sides) {
        if (!a.sprites || !b.sprites) break;
        Sprite& own = a.sprites->sprites[side];
        const Sprite& other = b.sprites->sprites[side];
        if (!own.sheet || !other.sheet || own.paint || other.paint) continue;
        own.sheet->frame = other.sheet->frame;
        own.image = other.image;
    }
    const ShapeList shapes = std::exchange(a.shapes, b.shapes);
    const auto same = [&](std::size_t i) {
        const auto [p, traits] = shapes.entry(i);
        const auto [q, other_traits] = b.shapes.entry(i);
        return traits == other_traits &&
               (&p.shape() == &q.shape() || (p.name() == q.name() && p.shape() == q.shape()));
    };
    return a == b && (shapes == b.shapes ||
                      (shapes.size() == b.shapes.size() &&
                       std::ranges::all_of(std::views::iota(std::size_t{0}, shapes.size()), same)));
}

}  // namespace

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    return std::filesystem::equivalent(a, b, missing);
}

bool is_import(const Origin& origin, const std::filesystem::path& path) {
    return std::ranges::any_of(origin.imports, [&](const std::filesystem::path& imported) {
        return is_same_file(imported, path);
    });
}

Document::Document(Scene scene, Origin origin, bool is_restored, Enclosures enclosed)
    : history_(scene),
      saved_(std::move(scene)),
      origin_(std::move(origin)),
      is_restored_(is_restored),
      enclosed_(std::move(enclosed)) {}

bool Document::is_unsaved() const {
    if (is_restored_) return true;
    return origin_.file ? !are_equal(scene(), saved_)
                        : !are_equal(without_queries(scene()), without_queries(saved_));
}

void Document::reload(Scene next) {
    const bool was_saved = !is_unsaved();
    const bool had_saved_shapes = scene().shapes == saved_.shapes;
    commit(std::move(next), Edit::reload);
    if (origin_.file) return;
    if (was_saved) saved_ = scene();
    if (had_saved_shapes) saved_.shapes = scene().shapes;
}

void Document::translate(const std::function<ShapeList(const ShapeList&)>& renamed) {
    const ShapeList before = std::exchange(saved_.shapes, renamed(saved_.shapes));
    history_.relabel(before, saved_.shapes);
}

void Document::note_saved(const std::filesystem::path& path) {
    saved_ = scene();
    is_restored_ = false;
    origin_ = {.title = path_text(path.filename()),
               .file = path,
               .stamp = stamp_of(path),
               .imports = origin_.imports,
               .outlines = origin_.outlines};
}

void Document::note_import(const std::filesystem::path& path) {
    if (!is_import(origin_, path)) origin_.imports.push_back(path);
}

void Document::note_import(const OutlineFile& file) {
    note_import(file.path);
    std::erase_if(origin_.outlines, [&](const OutlineFile& old) { return old.path == file.path; });
    origin_.outlines.push_back(file);
}

}  // namespace hitlab
