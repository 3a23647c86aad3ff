#include "app/scene/ownership.hpp"

#include "app/scene/sprite_pair.hpp"

namespace hitlab {

Handover handed_over(const ShapeList& shapes, const std::optional<std::string>& previous,
                     const std::string& next) {
    const auto label = [](const std::string& sprite) { return " (" + sprite + ")"; };
    Handover handover;
    std::vector<ListedShape> entries = shapes.entries();
    for (auto& [named, traits] : entries) {
        std::string name = named.name();
        if (!traits.hidden) {
            if (previous) name += label(*previous);
            traits.hidden = true;
            ++handover.hidden;
        } else if (name.ends_with(label(next))) {
            name.resize(name.size() - label(next).size());
            traits.hidden = false;
        }
        if (name != named.name()) named = {name, named.shape()};
    }
    handover.shapes = shapes.with_entries(std::move(entries));
    return handover;
}

Scene with_owner_changed(const Scene& before, Scene after) {
    if (!before.underlay) return after;
    const std::string& previous = sprites_of(before).sprites[before.underlay->side].name;
    const std::string& next = sprites_of(after).sprites[before.underlay->side].name;
    if (previous != next) after.shapes = handed_over(after.shapes, previous, next).shapes;
    return after;
}

}  // namespace hitlab
