#include "app/io/scene_builder.hpp"

#include "app/base/numbers.hpp"

namespace hitlab {

namespace {

Text counted(Skipped what, std::size_t count) {
    const bool one = count == 1;
    switch (what) {
        case Skipped::no_area:
            return one ? tr("1 feature with no area") : tr("{0} features with no area", count);
        case Skipped::text: return one ? tr("1 text") : tr("{0} texts", count);
        case Skipped::image: return one ? tr("1 image") : tr("{0} images", count);
        case Skipped::clipped_away:
            return one ? tr("1 shape that a clip hides") : tr("{0} shapes that clips hide", count);
    }
    return {};
}

}  // namespace

std::optional<Text> SceneBuilder::warning() const {
    Text list;
    for (const auto& [what, count] : skipped_)
        list = list.empty() ? counted(what, count) : tr("{0}, {1}", list, counted(what, count));
    if (!list.empty()) list = tr("skipped {0}", list);
    for (const Text& note : notes_) list = list.empty() ? note : tr("{0}; {1}", list, note);
    return list.empty() ? std::nullopt : std::optional(list);
}

Scene SceneBuilder::finish() {
    Scene scene{ShapeList().with_entries(std::move(shapes_))};
    const Box box = scene.shapes.bounds();
    scene.epsilon = default_epsilon_for(box);
    if (!is_empty(box) && in_range(center_of(box))) {
        const double precision = std::max(magnitude(size_of(box)) / 100, 1e-300);
        scene.point = tidy(center_of(box), precision);
    }
    return scene;
}

void merge_into(std::optional<Polygon>& whole, std::optional<Polygon> member) {
    if (!member) return;
    if (!whole) whole.emplace();
    for (Part& part : member->parts) whole->parts.push_back(std::move(part));
}

}  // namespace hitlab
