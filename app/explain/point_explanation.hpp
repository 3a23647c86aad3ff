// The explanation of a point tested against a scene.
#pragma once

#include "app/explain/explanation.hpp"
#include "app/explain/mistakes/mistake_check.hpp"
#include "app/explain/query_result.hpp"
#include "app/explain/steps/replay.hpp"

namespace hitlab {

class PointExplanation final : public Explanation {
public:
    /// The cards and steps are about the selected shape, else the one hit, else the nearest. Which
    /// one that is gives the answer away, so while it is hidden the steps are about the first.
    PointExplanation(const Scene& scene, std::optional<std::size_t> selection,
                     Reveal reveal = Reveal::shown);

    [[nodiscard]] Headline headline(const Translator& words) const override;
    [[nodiscard]] Summary summary(std::size_t step, const Translator& words) const override;
    [[nodiscard]] std::optional<double> measure(MeasureId id) const override;
    [[nodiscard]] bool has_steps() const override { return stepped_.has_value(); }
    [[nodiscard]] bool has_microscope() const override { return true; }
    [[nodiscard]] std::size_t step_count() const override;
    [[nodiscard]] Narration step(std::size_t index, const Translator& words) const override;
    [[nodiscard]] std::optional<Headline> steps_headline(const Translator& words) const override;
    [[nodiscard]] Text steps_note() const override;
    [[nodiscard]] StepRange walk() const override;
    [[nodiscard]] std::optional<Place> place_of(std::size_t index) const override;
    [[nodiscard]] std::size_t step_at(const std::optional<Place>& place) const override;
    [[nodiscard]] std::vector<Mistake> mistakes() const override;
    [[nodiscard]] std::optional<MistakeVerdict> check(Mistake mistake) const override;
    [[nodiscard]] std::optional<Inquiry> inquire(Claim claim) const override;

    // The geometry behind the words, for the picture.

    [[nodiscard]] const QueryResult& result() const { return result_; }

    /// Null for a scene with no outline. It is recorded when it is first asked for.
    [[nodiscard]] const Replay* replay() const;

    /// About a shape on which the mistake is wrong, else about the subject.
    [[nodiscard]] std::optional<BothAnswers> answers(Mistake mistake) const;

private:
    QueryResult result_;
    std::optional<std::size_t> stepped_;  ///< The shape that the steps are about.
    mutable std::optional<Replay> replay_;
    mutable std::optional<Mistake> tested_;  ///< The mistake that testimony_ is about.
    mutable std::optional<BothAnswers> answers_;
};

}  // namespace hitlab
