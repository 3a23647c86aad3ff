#include "app/learn/standing_text.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"

namespace hitlab {

Text score_text(const Score& score) {
    return tr("Right at the first try: {0} of {1}.", score.right, score.out_of);
}

Text remaining_text(const std::vector<std::size_t>& numbers) {
    constexpr std::size_t max_listed = 12;
    if (numbers.empty()) return {};
    if (numbers.size() == 1) return tr("Step {0} remains.", numbers.front());
    if (numbers.size() > max_listed)
        return tr("{0} steps remain, starting with step {1}.", numbers.size(), numbers.front());
    std::vector<std::string> listed;
    for (const std::size_t number : std::span(numbers).first(numbers.size() - 1))
        listed.push_back(std::to_string(number));
    return tr("Steps {0} and {1} remain.", joined(listed, ", "), numbers.back());
}

Text standing_text(const Standing& standing) {
    if (!standing.is_begun()) return {};
    const std::vector<std::size_t> remaining = standing.remaining();
    Text state = tr("Begun.");
    if (standing.is_read) state = tr("Read to the end. {0}", remaining_text(remaining));
    if (remaining.empty()) state = tr("Finished.");
    return standing.score.out_of == 0 ? state : tr("{0} {1}", state, score_text(standing.score));
}

Text first_answer_text(const LessonStep& step, const FirstAnswer& first, const Situation& situation,
                       const Translator& words) {
    const auto* prediction = std::get_if<Prediction>(&step.task);
    if (prediction == nullptr || !first.given)
        return first.is_right ? tr("✓ You have done this step, and it scored.")
                              : tr("You have looked at the answer, so this step does not score.");
    const std::vector<Option> options = options_of(*prediction, situation);
    const auto chosen = std::ranges::find(options, *first.given, &Option::value);
    if (chosen == options.end() && !prediction->choices.empty())
        return tr("✗ Your first answer was wrong. Trying again does not change the score.");
    const std::string answer = chosen != options.end() ? filled(chosen->label, situation, words)
                                                       : short_text(*first.given);
    return first.is_right
               ? tr("✓ Your first answer, “{0}”, was right.", answer)
               : tr("✗ Your first answer was “{0}”. Trying again does not change the score.",
                    answer);
}

}  // namespace hitlab
