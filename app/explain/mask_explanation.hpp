// The explanation of one pixel mask tested against another.
#pragma once

#include "app/explain/comparison.hpp"
#include "app/explain/explanation.hpp"

namespace hitlab {

/// Its first step compares the bounding boxes, and each of the others ANDs one word.
class MaskExplanation final : public Explanation {
public:
    /// `earlier` saves looking at every pixel again when only the sprites' positions have changed.
    explicit MaskExplanation(Comparison comparison,
                             std::optional<ProbeReading> probe = std::nullopt,
                             const MaskExplanation* earlier = nullptr);

    [[nodiscard]] Headline headline(const Translator& words) const override;
    [[nodiscard]] Summary summary(std::size_t step, const Translator& words) const override;
    [[nodiscard]] std::optional<double> measure(MeasureId id) const override;
    [[nodiscard]] std::size_t step_count() const override { return comparison_.words.size() + 1; }
    [[nodiscard]] Narration step(std::size_t index, const Translator& words) const override;
    [[nodiscard]] std::optional<Place> place_of(std::size_t index) const override;
    [[nodiscard]] std::size_t step_at(const std::optional<Place>& place) const override;
    [[nodiscard]] std::vector<Mistake> mistakes() const override;
    [[nodiscard]] std::optional<MistakeVerdict> check(Mistake mistake) const override;
    [[nodiscard]] std::optional<Inquiry> inquire(Claim claim) const override;

    [[nodiscard]] const Comparison& comparison() const { return comparison_; }

    /// The index of the word that a step ANDs. The first step is given the first word.
    static std::size_t word_of(std::size_t step) { return std::max<std::size_t>(step, 1) - 1; }

private:
    Comparison comparison_;
    std::optional<ProbeReading> probe_;
    Both<std::optional<Text>> troubles_;
};

}  // namespace hitlab
