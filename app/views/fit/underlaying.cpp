#include "app/views/fit/underlaying.hpp"

#include <algorithm>
#include <utility>

#include "app/canvas/shapes/fitting.hpp"
#include "app/canvas/shapes/footprint.hpp"
#include "app/canvas/shapes/hitboxes.hpp"
#include "app/scene/ownership.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {

bool belongs_on(const Box& frame, const ShapeList& shapes) {
    const Box near = grown(frame, magnitude(size_of(frame)));
    return merged(near, shapes.bounds()) == near && overlap(frame, shapes.bounds());
}

Underlaid with_underlay(const Scene& before, Scene next, const std::optional<Underlay>& underlay,
                        bool may_belong) {
    const bool had_underlay = std::exchange(next.underlay, underlay).has_value();
    if (!underlay || next.draft) return {with_shapes_following(before, std::move(next))};
    const Sprite& sprite = sprites_of(next).sprites[underlay->side];
    std::optional<std::string> previous;
    if (before.underlay) previous = sprites_of(before).sprites[before.underlay->side].name;
    const bool are_its_own =
        previous
            ? previous == sprite.name
            : may_belong && belongs_on(footprint_of(sprite, underlay->anchor, before.y_axis).box(),
                                       next.shapes);
    std::size_t hidden = 0;
    if (!are_its_own) {
        const Handover handover = handed_over(next.shapes, previous, sprite.name);
        next.shapes = handover.shapes;
        next.tile_layers.clear();
        hidden = handover.hidden;
    }
    const auto is_hidden = [](const ListedShape& entry) { return entry.traits.hidden; };
    if (!had_underlay && std::ranges::all_of(next.shapes.entries(), is_hidden)) {
        // The scene starts afresh in the image's own coordinates.
        next.y_axis = YAxis::down;
        next.point = footprint_of(sprite, underlay->anchor, next.y_axis).to_world({-2, -2});
    }
    return {with_shapes_following(before, std::move(next)), hidden};
}

Notice hidden_shapes_notice(std::size_t count) {
    return {
        tr("Shapes that are not this sprite's have been hidden: {0}. The list of shapes "
           "can show them again.",
           count)};
}

void lay_image_under(Work& work) {
    Scene& scene = work.screen.scene;
    if (!scene.sprites || scene.underlay) return;
    if (std::exchange(work.origin.example, std::nullopt)) scene.shapes = {};
    Underlaid laid = with_underlay(scene, scene, Underlay{}, true);
    if (laid.hidden > 0) work.then.emplace_back(hidden_shapes_notice(laid.hidden));
    scene = std::move(laid.scene);
}

std::vector<Example> hitbox_examples(const Scene& users, const Translator& /*words*/) {
    const Scene bare{.epsilon = mouse_epsilon, .sprites = users.sprites};
    Scene scene = with_underlay(bare, bare, Underlay{}, false).scene;
    const SpritePair& pair = sprites_of(scene);
    Fitting fitting;
    fitting.update({pair.sprites.a, pair.rule,
                    footprint_of(pair.sprites.a, Underlay{}.anchor, scene.y_axis), scene.shapes,
                    counted_among(scene.shapes, std::nullopt), FitOptions{}});
    for (const Proposal& proposal : fitting.proposals()) {
        if (proposal.hitbox == Hitbox::hull)
            scene.shapes = scene.shapes.plus({std::string(hitbox_name), proposal.shape});
    }
    return {
        {tr("A sprite and its hull"), tr("Open a PNG to fit a hitbox to your own sprite."), scene}};
}

}  // namespace hitlab
