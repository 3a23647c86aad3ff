#include "app/canvas/document.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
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

bool Document::is_unsaved() const {
    if (is_restored) return true;
    return origin.file ? !are_equal(scene(), saved)
                       : !are_equal(without_queries(scene()), without_queries(saved));
}

void Document::relabel(const ShapeList& renamed) {
    history.relabel(saved.shapes, renamed);
    saved.shapes = renamed;
}

}  // namespace hitlab
