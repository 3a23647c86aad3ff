#include "app/explain/point_explanation.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/explain/steps/narration.hpp"

namespace hitlab {

PointExplanation::PointExplanation(const Scene& scene, std::optional<std::size_t> selection,
                                   Reveal reveal)
    : result_(examine(scene, selection)) {
    if (result_.subject)
        stepped_ = reveal == Reveal::hidden ? selection.value_or(0) : result_.subject->index;
}

Headline PointExplanation::headline(const Translator& words) const {
    return headline_of(result_, words);
}

Summary PointExplanation::summary(std::size_t /*step*/, const Translator& words) const {
    const std::optional<ShapeResult>& subject = result_.subject;
    if (!subject) return {};
    Summary summary{.subject = Subject{subject->shape.name(), subject->location,
                                       result_.scene.shapes.size() > 1},
                    .cards = cards_for(*subject, words)};
    if (const auto text = degeneracy_text(subject->degeneracy)) summary.warnings.push_back(*text);
    return summary;
}

const Replay* PointExplanation::replay() const {
    if (stepped_ && !replay_) replay_.emplace(result_.scene, *stepped_);
    return replay_ ? &*replay_ : nullptr;
}

std::size_t PointExplanation::step_count() const {
    return stepped_ ? replay()->entries().size() : 0;
}

Narration PointExplanation::step(std::size_t index, const Translator& words) const {
    return narrate(*replay(), index, words);
}

std::optional<Headline> PointExplanation::steps_headline(const Translator& words) const {
    if (!stepped_ || !result_.decider || *stepped_ == result_.decider->index) return std::nullopt;
    const Location location = location_in(result_.verdict, *stepped_);
    return Headline{location, words(verdict_word(location)),
                    words(tr("For “{0}” alone.", excerpt(result_.scene.shapes[*stepped_].name())))};
}

Text PointExplanation::steps_note() const {
    if (!stepped_ || result_.scene.shapes.size() < 2) return {};
    return tr("These are the steps for “{0}”. Click a shape to stay with it.",
              excerpt(result_.scene.shapes[*stepped_].name()));
}

/// A walk is for counting, so a polygon's starts at its first edge. It ends at the verdict.
StepRange PointExplanation::walk() const {
    if (!stepped_ || !result_.subject) return {};
    const Place first_edge{.stage = Place::Stage::test, .phase = Place::Phase::edges};
    const auto decide = std::ranges::count_if(replay()->entries(), [](const ReplayStep& entry) {
        return entry.place.stage < Place::Stage::distance;
    });
    return {result_.subject->working.ray ? step_at(first_edge) : 0,
            static_cast<std::size_t>(decide - 1)};
}

std::optional<Place> PointExplanation::place_of(std::size_t index) const {
    if (!stepped_) return std::nullopt;
    return replay()->entries()[std::min(index, step_count() - 1)].place;
}

std::size_t PointExplanation::step_at(const std::optional<Place>& place) const {
    return stepped_ && place ? replay()->index_at(*place) : 0;
}

std::vector<Mistake> PointExplanation::mistakes() const {
    std::vector<Mistake> mistakes = mistakes_in(QueryKind::point);
    std::ranges::stable_partition(mistakes, [&](Mistake mistake) {
        return std::ranges::any_of(result_.scene.shapes.all(), [&](const SceneShape& named) {
            return applies_to(mistake, named.shape());
        });
    });
    return mistakes;
}

std::optional<BothAnswers> PointExplanation::answers(Mistake mistake) const {
    if (std::exchange(tested_, mistake) != mistake)
        answers_ =
            MistakeCheck(mistake, result_.scene.shapes).most_telling(result_.scene.point, stepped_);
    return answers_;
}

std::optional<MistakeVerdict> PointExplanation::check(Mistake mistake) const {
    const std::optional<BothAnswers> found = answers(mistake);
    if (!found) return std::nullopt;
    const ShapeList& shapes = result_.scene.shapes;
    Text note = mismatch_note(found->is_mismatch());
    if (shapes.size() > 1) note = tr("“{0}”: {1}", excerpt(shapes[found->shape].name()), note);
    if (location_in(result_.verdict, found->shape) != found->right)
        note = tr("{0} Both are run with ε = 0.", note);
    return MistakeVerdict{
        {name_of(found->said), found->said}, {name_of(found->right), found->right}, note};
}

std::optional<Inquiry> PointExplanation::inquire(Claim claim) const {
    if (!result_.subject) return std::nullopt;
    const SceneShape& shape = result_.subject->shape;
    const Vec2 point = result_.scene.point;
    return Inquiry{{name_of(Location::inside), name_of(Location::outside)},
                   tr("For P {0} and “{1}”, with ε = 0.", point_text(point), excerpt(shape.name())),
                   diagnose(claim, shape, point)};
}

}  // namespace hitlab
