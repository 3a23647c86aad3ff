#include "app/session/built_in_work.hpp"
#include <algorithm>
#include "app/canvas/analysis.hpp"
#include "app/scene/coastline.hpp"
#include "app/scene/examples.hpp"

namespace hitlab {

Work blank_work() {
    return {.screen = {.scene = {.epsilon = mouse_epsilon}}, .origin = {.title = tr("Untitled")}};
}

Work example_work(std::size_t index, const Translator& words) {
    const Example example = examples(words).at(index);
    Work work{.screen = {.scene = example.scene},
              .origin = {.title = example.title, .example = index}};
    if (example.is_about_rules) work.then.emplace_back(action::ShowSection{Fold::tolerance});
    if (example.is_microscopic) work.then.emplace_back(Lens::microscope);
    work.then.emplace_back(Notice{example.invitation});
    return work;
}

Work coastline_work(int vertices, const Translator& words) {
    return {.screen = {.scene = coastline(vertices, words)},
            .origin = {.title = coastline_title(vertices)},
            .then = {Notice{tr("Zoom in on a shore, and switch on the spatial index.")}}};
}

void recognise_built_in(Work& work, const Translator& words) {
    const std::string title = words(work.origin.title);
    ShapeList& shapes = work.screen.scene.shapes;
    const auto same = [](const SceneShape& a, const SceneShape& b) {
        return a.name() == b.name() && a.shape() == b.shape();
    };
    for (const std::string& language : languages()) {
        const Translator theirs(language);
        if (title == theirs(blank_work().origin.title))
            work.origin.title = blank_work().origin.title;
        const std::vector<Example> all = examples(theirs);
        for (std::size_t i = 0; i < all.size(); ++i) {
            // Images that are opened alone give the document their name, and keep the first
            // example.
            const bool has_its_title = title == theirs(all[i].title);
            if (!has_its_title && (i > 0 || !work.screen.scene.sprites)) continue;
            if (has_its_title) work.origin.title = all[i].title;
            if (!std::ranges::equal(shapes.all(), all[i].scene.shapes.all(), same)) continue;
            if (std::ranges::any_of(shapes.entries(), [](const ListedShape& entry) {
                    return entry.traits != ShapeTraits{};
                }))
                continue;
            work.origin.example = i;
            shapes = examples(words)[i].scene.shapes;
            return;
        }
    }
}

}  // namespace hitlab
