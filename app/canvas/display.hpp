// How a workspace is shown, as far as all its views agree on it. None of it is part of a scene.
#pragma once

#include <set>

#include "app/canvas/commands.hpp"
#include "app/explain/ideas/animation.hpp"
#include "app/scene/vocabulary.hpp"

namespace hitlab {

/// As a command, it switches the layer on or off.
enum class Layer : std::uint8_t {
    grid,
    boxes,
    ray,
    construction,
    band,
    field,
    local_view,
    index,
    sprite_colors,
    sprite_boxes,
    bits,
    offset_map
};

inline constexpr Ids<Layer, 12> layer_ids{{"grid", "boxes", "ray", "construction", "band", "field",
                                           "local", "index", "colors", "sprite-boxes", "bits",
                                           "offsets"}};

/// A part of a panel that can be folded away. The cards come first, in the order of CardKind. As a
/// command, it folds or unfolds that part.
enum class Fold : std::uint8_t {
    broad_phase_card,
    local_space_card,
    border_card,
    precise_card,
    distance_card,
    tolerance,
    inspector,
    transform,
    sheet,
    suspects,
    grid_size,
};

inline constexpr Ids<Fold, 11> fold_ids{{"broad-phase", "local-space", "border", "precise-test",
                                         "distance", "tolerance", "inspector", "transform", "sheet",
                                         "suspects", "grid-size"}};

/// How the test is looked at. As a command, it chooses that way.
enum class Lens : std::uint8_t { summary, steps, mistakes, microscope };

/// Something that a lesson's step leaves off the screen.
enum class Omission : std::uint8_t {
    panels,   ///< The cards and the code beside the picture.
    letters,  ///< Those of the vertices, and their handles until the pointer comes near.
    names,
    verdict,
    point,  ///< P, or of two shapes B.
    point_until_revealed,
};
inline constexpr Ids<Omission, 6> omission_ids{
    {"panels", "letters", "names", "verdict", "point", "point-until-revealed"}};

struct Display {
    std::set<Layer> layers{Layer::grid,         Layer::boxes,        Layer::ray,
                           Layer::construction, Layer::sprite_boxes, Layer::bits};
    bool formulas = false;  ///< Are the cards unfolded, unless they are toggled?
    Reveal reveal = Reveal::shown;
    std::optional<std::size_t> selection{};  ///< The index of a shape.
    std::set<Fold> toggled{};  ///< The parts that the user has changed from their usual state.
    std::set<Omission> omitted{};
    std::optional<Moment> moment{};  ///< Of the animation that has been chosen.
    bool operator==(const Display&) const = default;

    /// Null unless an animation has been chosen that applies there.
    [[nodiscard]] const Moment* moment_for(const Explanation& explanation) const {
        return moment && moment->animation->choreography.applies(explanation) ? &*moment : nullptr;
    }

    [[nodiscard]] bool shows(Layer layer) const { return layers.contains(layer); }
    [[nodiscard]] bool is_hidden() const { return reveal == Reveal::hidden; }

    [[nodiscard]] bool omits(Omission part) const { return omitted.contains(part); }
    [[nodiscard]] bool shows_point() const {
        return !omits(Omission::point) && !(is_hidden() && omits(Omission::point_until_revealed));
    }

    /// The commands that switch a layer or show a section, for a view to list.
    [[nodiscard]] CommandInfo command_for(Layer layer, Text label, char32_t key,
                                          CommandGroup group = CommandGroup::more) const {
        return {layer, group, std::move(label), {plain_key(key)}, true, shows(layer)};
    }
    [[nodiscard]] CommandInfo command_for(Fold section, Text label) const {
        return {section, CommandGroup::more, std::move(label), {}, true, toggled.contains(section)};
    }
};

}  // namespace hitlab
