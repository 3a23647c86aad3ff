#include "app/explain/mask_explanation.hpp"

#include "app/base/numbers.hpp"
#include "app/explain/mask_cards.hpp"
#include "app/explain/mistakes/mistake_check.hpp"
#include "app/explain/steps/narration.hpp"
#include "core/masks/words.hpp"

namespace hitlab {
namespace {

Verdict verdict_of_hit(bool hit) {
    return hit ? Verdict{tr("hit"), Location::inside} : Verdict{tr("miss"), Location::outside};
}

Card methods_card(const Comparison& comparison, const Translator& words) {
    Card card{CardKind::aside, words(tr("Three methods, same pair"))};
    for (std::size_t i = 0; i < all_methods.size(); ++i) {
        const MethodResult result = comparison.methods[i];
        Verdict verdict = verdict_of_hit(result.hit);
        if (result.hit && comparison.contact != Contact::hit)
            verdict = {name_of(Contact::ghost), Location::border};
        const Text work =
            tr("{0} · {1}", verdict.word, work_text(all_methods[i], result.operations));
        card.figures.push_back(
            {words(name_of(all_methods[i])), {words(work), role_of(verdict.location)}});
    }
    return card;
}

}  // namespace

MaskExplanation::MaskExplanation(Comparison comparison, std::optional<ProbeReading> probe,
                                 const MaskExplanation* earlier)
    : comparison_(std::move(comparison)), probe_(probe) {
    for (const Side side : both_sides) {
        const bool is_same = earlier != nullptr &&
                             earlier->comparison_.posed[side].mask == comparison_.posed[side].mask;
        troubles_[side] = is_same ? earlier->troubles_[side]
                                  : mask_trouble(comparison_.pair.sprites[side],
                                                 comparison_.pair.rule, comparison_.mask(side));
    }
}

Headline MaskExplanation::headline(const Translator& words) const {
    return headline_of(comparison_, words);
}

Summary MaskExplanation::summary(std::size_t step, const Translator& words) const {
    Summary summary;
    for (const Side side : both_sides) {
        if (const auto& trouble = troubles_[side])
            summary.warnings.push_back(tr("Mask {0} {1}", letter_of(side), *trouble));
    }
    if (probe_) summary.cards.push_back(probe_card(*probe_, comparison_.pair.rule, words));
    summary.cards.push_back(boxes_card(comparison_, words));
    summary.cards.emplace_back(rows_card(comparison_, word_of(step), words)).has_steps =
        comparison_.overlap.has_value();
    summary.cards.push_back(methods_card(comparison_, words));
    return summary;
}

std::optional<double> MaskExplanation::measure(MeasureId id) const {
    if (id == MeasureId::contact) return static_cast<int>(comparison_.contact);
    if (id == MeasureId::common_pixels) return static_cast<double>(comparison_.common_count);
    if (id == MeasureId::ands) return static_cast<double>(comparison_.words.size());
    if (id == MeasureId::words_per_row)
        return static_cast<double>(word_columns(comparison_.mask(Side::a).width()));
    if (id == MeasureId::offset_x) return static_cast<double>(comparison_.offset().x);
    if (id == MeasureId::offset_y) return static_cast<double>(comparison_.offset().y);
    return std::nullopt;
}

Narration MaskExplanation::step(std::size_t index, const Translator& words) const {
    return narrate(comparison_, index, words);
}

/// The last step has no place, so that it stays the last one however many there are.
std::optional<Place> MaskExplanation::place_of(std::size_t index) const {
    return index + 1 < step_count() ? std::optional(Place{.index = index}) : std::nullopt;
}

std::size_t MaskExplanation::step_at(const std::optional<Place>& place) const {
    return std::min(place ? place->index : step_count(), step_count() - 1);
}

std::vector<Mistake> MaskExplanation::mistakes() const { return mistakes_in(QueryKind::masks); }

std::optional<MistakeVerdict> MaskExplanation::check(Mistake mistake) const {
    if (!is_about_masks(mistake)) return std::nullopt;
    const bool said = says_hit(mistake, comparison_.mask(Side::a), comparison_.mask(Side::b),
                               comparison_.offset());
    const bool right = comparison_.contact == Contact::hit;
    return MistakeVerdict{verdict_of_hit(said), verdict_of_hit(right),
                          mismatch_note(said != right)};
}

std::optional<Inquiry> MaskExplanation::inquire(Claim claim) const {
    const Pixel offset = comparison_.offset();
    return Inquiry{{tr("hit"), tr("miss")},
                   tr("For the offset {0}.", point_text(corner_of(offset))),
                   diagnose(claim, comparison_.mask(Side::a), comparison_.mask(Side::b), offset)};
}

}  // namespace hitlab
