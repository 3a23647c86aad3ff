#include "app/explain/headline.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/kinds/kind.hpp"

namespace hitlab {

Text verdict_word(Location location) {
    if (location == Location::inside) return tr("Inside");
    return location == Location::border ? tr("Border") : tr("Outside");
}

namespace {

Text border_reason(const Working& working) {
    if (!working.border || working.border->gap.distance == 0)
        return tr("P is exactly on the outline.");
    return tr("P is {0} from the outline, within the tolerance ε = {1}.",
              short_text(working.border->gap.distance), short_text(working.border->epsilon));
}

Text reason(const ShapeResult& shape) {
    const Working& working = shape.working;

    if (!working.box.passes)
        return tr("P is not even in the shape's box, so no other test is needed.");
    if (shape.location == Location::border) return border_reason(working);
    return kind_for(shape.shape.shape()).reason(shape);
}

}  // namespace

Headline headline_of(const QueryResult& result, const Translator& words) {
    const Location location = result.verdict.location;
    Text sentence = result.scene.shapes.size() == 0
                        ? tr("There are no shapes yet. Add one.")
                        : tr("Every shape is hidden, or belongs to another frame.");
    if (result.decider && result.subject && result.subject->index != result.decider->index) {
        // The picture shows another shape's working, so a reason could not be followed.
        const std::string& name = result.decider->shape.name();
        sentence = location == Location::inside ? tr("P is inside “{0}”.", name)
                                                : tr("P is on the border of “{0}”.", name);
        if (location == Location::outside) sentence = tr("P is outside every shape.");
    } else if (result.decider) {
        sentence = reason(*result.decider);
        if (result.scene.shapes.size() > 1) {
            const std::string& name = result.decider->shape.name();
            sentence = location == Location::outside ? tr("Nearest is “{0}”. {1}", name, sentence)
                                                     : tr("“{0}”: {1}", name, sentence);
        }
    }
    Headline headline{location, words(verdict_word(location)), words(sentence)};
    const bool disputed = result.verdict.hits.size() > 1 || result.scene.rule != BorderRule::closed;
    if (location == Location::border && disputed)
        headline.sentence += " " + words(owners_text(result));
    return headline;
}

Text owners_text(const QueryResult& result) {
    const Text rule = name_of(result.scene.rule);
    const std::vector<std::size_t>& owners = result.owners;
    const auto name = [&](std::size_t i) { return result.scene.shapes[owners[i]].name(); };
    switch (owners.size()) {
        case 0: return tr("Under the {0} rule, no shape takes P.", rule);
        case 1: return tr("Under the {0} rule, “{1}” takes P.", rule, name(0));
        case 2:
            return tr("Under the {0} rule, both “{1}” and “{2}” take P.", rule, name(0), name(1));
        default: return tr("Under the {0} rule, {1} shapes take P.", rule, owners.size());
    }
}

std::optional<Text> degeneracy_text(Degeneracy degeneracy) {
    switch (degeneracy) {
        case Degeneracy::none: break;
        case Degeneracy::repeated_vertices:
            return tr("Degenerate: two neighbouring vertices are in the same place.");
        case Degeneracy::no_area: return tr("Degenerate: it has an outline, but no inside.");
        case Degeneracy::empty:
            return tr("Degenerate: it has no vertices, so it contains nothing.");
    }
    return std::nullopt;
}

}  // namespace hitlab
