#include "app/learn/budget.hpp"

#include "app/learn/view_list.hpp"
#include "app/scene/scene_size.hpp"
#include "app/scene/sheet.hpp"

namespace hitlab {
namespace {

std::size_t pixels_in(const SpritePair& pair) {
    return sheet_of(pair.sprites.a).image->pixels.size() +
           sheet_of(pair.sprites.b).image->pixels.size();
}

}  // namespace

void LessonBudget::spend(const Scene& scene, const Json& place) {
    vertices_ += ring_vertex_count(scene.shapes);
    shapes_ += scene.shapes.size();
    if (scene.sprites) {
        pixels_ += pixels_in(*scene.sprites);
        for (const Side side : both_sides)
            counted_.insert(sheet_of(scene.sprites->sprites[side]).image);
    }

    const auto refuse = [&](const Text& excess) {
        place.fail(tr("with the steps and scenes before it, {0}", excess));
    };
    if (vertices_ > max_lesson_vertices)
        refuse(tr("more than the limit of {0} vertices", max_lesson_vertices));
    if (shapes_ > max_lesson_shapes)
        refuse(tr("more than the limit of {0} shapes", max_lesson_shapes));
    if (pixels_ > max_lesson_pixels)
        refuse(tr("more than the limit of {0} pixels", max_lesson_pixels));
}

void LessonBudget::spend(const ScreenState& setup, const Json& place) {
    const ViewType& type = type_of(setup.view);
    if (type.lessons.extra_shapes != nullptr) shapes_ += type.lessons.extra_shapes(setup);
    // Sprites that are only carried along from an earlier step cost nothing.
    Scene shown = setup.scene;
    const auto is_counted = [&](Side side) {
        return !shown.sprites || counted_.contains(sheet_of(shown.sprites->sprites[side]).image);
    };
    if (type.content != ViewContent::sprites && !shown.underlay && is_counted(Side::a) &&
        is_counted(Side::b))
        shown.sprites.reset();
    spend(shown, place);
}

}  // namespace hitlab
