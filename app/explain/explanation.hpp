// What every query gives: a verdict, and the working behind it. The Summary, Steps and Mistakes
// panels, the lessons and the command line read only this, so they serve any kind of query.
#pragma once

#include <memory>
#include <source_location>

#include "app/explain/cards.hpp"
#include "app/explain/headline.hpp"
#include "app/explain/listings/listing.hpp"
#include "app/explain/measure_id.hpp"
#include "app/explain/mistakes/suspects.hpp"
#include "app/explain/steps/place.hpp"

namespace hitlab {

/// One step in words and numbers.
struct Narration {
    Card card{};
    std::source_location where{};  ///< The line of source that ran.
    ListingPlace place{};          ///< The line that does the same in the JavaScript listing.
};

/// The shape that the cards are about.
struct Subject {
    std::string name;
    Location location = Location::outside;
    bool has_rivals = false;  ///< The scene has other shapes.
};

struct Summary {
    std::optional<Subject> subject{};
    std::vector<Text> warnings{};
    std::vector<Card> cards{};
};

/// The steps that a lesson walks through, both ends included.
struct StepRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// A verdict in its query's own word, such as "hit", and the location whose colour it has.
struct Verdict {
    Text word;
    Location location = Location::outside;
};

/// A classic mistake's answer beside the right one.
struct MistakeVerdict {
    Verdict said;
    Verdict right;
    Text note{};
    bool amounts_differ = false;  ///< The push, the time or a count is wrong, whatever the verdict.
    std::optional<double> collisions{};  ///< Among many objects, those that the mistake reports.

    [[nodiscard]] bool is_mismatch() const {
        return amounts_differ || said.location != right.location;
    }
};

/// "My game said…"
struct Inquiry {
    std::array<Text, 2> claims;  ///< In the order of Claim.
    Text question;
    Diagnosis diagnosis;
};

/// It never changes. A query with no steps or no mistakes keeps the defaults.
class Explanation {
public:
    virtual ~Explanation() = default;

    [[nodiscard]] virtual Headline headline(const Translator& words) const = 0;

    /// `step` is the one being shown, for a summary that has steps in it.
    [[nodiscard]] virtual Summary summary(std::size_t /*step*/, const Translator& /*words*/) const {
        return {};
    }

    /// A number that a lesson can ask for. Nothing if it does not apply.
    [[nodiscard]] virtual std::optional<double> measure(MeasureId id) const = 0;

    /// It is quick, while counting the steps may mean recording them.
    [[nodiscard]] virtual bool has_steps() const { return step_count() > 0; }
    [[nodiscard]] virtual bool has_microscope() const { return false; }
    [[nodiscard]] virtual Text why_no_steps() const {
        return tr("There are no shapes yet. Add one.");
    }
    [[nodiscard]] virtual std::size_t step_count() const { return 0; }
    [[nodiscard]] virtual Narration step(std::size_t /*index*/, const Translator& /*words*/) const {
        return {};
    }
    /// The verdict that the steps arrive at, where that may differ from the whole query's.
    [[nodiscard]] virtual std::optional<Headline> steps_headline(
        const Translator& /*words*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual Text steps_note() const { return {}; }
    [[nodiscard]] virtual StepRange walk() const { return {0, step_count() - 1}; }

    /// A place names the same step after the query has changed a little, which an index does not.
    /// With no place, the step is the one to open on.
    [[nodiscard]] virtual std::optional<Place> place_of(std::size_t /*index*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual std::size_t step_at(const std::optional<Place>& /*place*/) const {
        return 0;
    }

    /// Those of this kind of query, starting with the ones that suit its shapes.
    [[nodiscard]] virtual std::vector<Mistake> mistakes() const { return {}; }

    /// Nothing if the mistake applies to nothing here.
    [[nodiscard]] virtual std::optional<MistakeVerdict> check(Mistake /*mistake*/) const {
        return std::nullopt;
    }
    /// Why `check` gives nothing.
    [[nodiscard]] virtual Text why_unchecked(Mistake mistake) const {
        return tr("This mistake is for {0}, and does not apply here.", subjects_of(mistake));
    }
    [[nodiscard]] virtual bool takes_inquiries() const { return has_steps(); }
    [[nodiscard]] virtual std::optional<Inquiry> inquire(Claim /*claim*/) const {
        return std::nullopt;
    }
};

using SharedExplanation = std::shared_ptr<const Explanation>;

/// What to say beside a mistake's answer.
inline Text mismatch_note(bool is_mismatch) {
    return is_mismatch ? tr("Here it is wrong.") : tr("Here it happens to be right.");
}

}  // namespace hitlab
