#include "app/learn/step_picture.hpp"

#include <algorithm>

#include "app/scene/sprite_pair.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {
namespace {

/// Points that fix a shape's outline, measured from the middle of its box.
std::vector<Vec2> landmarks_of(const SceneShape& shape) {
    const Vec2 middle = center_of(shape.bounds());
    std::vector<Vec2> points;
    for (const Region& region : outline_of(shape.shape())) {
        const auto* ellipse = std::get_if<Ellipse>(&region);
        const std::vector<Ring> rings = ellipse != nullptr ? std::vector<Ring>{sampled(*ellipse, 8)}
                                                           : std::get<Area>(region).rings;
        for (const Ring& ring : rings) {
            for (const Vec2 vertex : ring) points.push_back(vertex - middle);
        }
    }
    return points;
}

/// Is one the other moved, or with another fill rule?
bool have_same_form(const SceneShape& a, const SceneShape& b) {
    const double rounding = 1e-9 * magnitude(size_of(a.bounds()));
    return std::ranges::equal(landmarks_of(a), landmarks_of(b),
                              [&](Vec2 p, Vec2 q) { return magnitude(p - q) <= rounding; });
}

bool is_same_shape(const SceneShape& a, const SceneShape& b) {
    return &a.shape() == &b.shape() || a.shape() == b.shape();
}

SpritePair unplaced_sprites(const Scene& scene) {
    SpritePair pair = sprites_of(scene);
    pair.sprites.a.at = pair.sprites.b.at = {};
    return pair;
}

/// Of two shapes, B may be anywhere, since moving B is how they are tried out.
bool has_same_subject(const ScreenState& setup, const Scene& scene) {
    const ShapeList& before = setup.scene.shapes;
    if (before.size() != scene.shapes.size()) return false;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (is_same_shape(before[i], scene.shapes[i])) continue;
        const bool may_move = type_of(setup.view).lessons.moves_b && i == 1;
        if (!have_same_form(before[i], scene.shapes[i]) ||
            (!may_move && before[i].bounds().min != scene.shapes[i].bounds().min))
            return false;
    }
    return unplaced_sprites(setup.scene) == unplaced_sprites(scene);
}

bool has_same_query(const Scene& before, const Scene& scene) {
    return before.point == scene.point && before.epsilon == scene.epsilon &&
           before.rule == scene.rule && sprites_of(before) == sprites_of(scene) &&
           std::ranges::equal(before.shapes.all(), scene.shapes.all(), is_same_shape);
}

}  // namespace

bool have_same_measures(const Situation& a, const Situation& b) {
    if (a.mistake != b.mistake) return false;
    if (a.explanation == b.explanation) return true;
    if (!a.explanation || !b.explanation) return false;
    return read_all(a) == read_all(b);
}

StartingPicture::StartingPicture(const LessonStep& step, Situation situation, Liveliness liveliness)
    : situation_(std::move(situation)), liveliness_(liveliness) {
    if (const auto* goal = std::get_if<Goal>(&step.task))
        subject_may_change_ = !has_same_subject(step.setup, goal->solution.scene) ||
                              situation_of(goal->solution).mistake != situation_.mistake;
}

StepPicture StartingPicture::compared(const LessonStep& step, const Scene& scene,
                                      const Situation& now) const {
    // The words of a step in the editor are about the code, whatever that is tried on.
    if (type_of(step.setup.view).has_editor()) return {now, now};
    PictureChange change = PictureChange::none;
    if (!has_same_subject(step.setup, scene) || now.mistake != situation_.mistake) {
        change =
            subject_may_change_ || step.is_free ? PictureChange::query : PictureChange::subject;
    } else if (!has_same_query(step.setup.scene, scene) ||
               (liveliness_ == Liveliness::still && !have_same_measures(situation_, now))) {
        change = PictureChange::query;
    }
    const bool is_goal = std::holds_alternative<Goal>(step.task);
    const bool fits = change == PictureChange::none ||
                      (change == PictureChange::query && (step.is_live || is_goal));
    return {fits || is_goal ? now : situation_, now, change, fits};
}

}  // namespace hitlab
