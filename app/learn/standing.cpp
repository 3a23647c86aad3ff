#include "app/learn/standing.hpp"

#include <algorithm>
#include <charconv>

#include "app/learn/digest.hpp"
#include "app/learn/fingerprint.hpp"

namespace hitlab {
namespace {

constexpr std::string_view practice_prefix = "practice/";

template <class Items>
const Items& items_under(const std::map<std::string, Items>& by_lesson, const std::string& key) {
    static const Items none;
    const auto found = by_lesson.find(key);
    return found != by_lesson.end() ? found->second : none;
}

std::optional<std::uint64_t> whole_number(std::string_view digits) {
    std::uint64_t number = 0;
    const char* end = std::to_address(digits.end());
    const auto result = std::from_chars(std::to_address(digits.begin()), end, number);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

/// A question that has been changed gets another key, so the answer to the old one is never lost.
std::string answer_key(const Lesson& lesson, const LessonStep& step) {
    if (lesson.is_built_in() || !step.has_task()) return step.id;
    return step.id + "#" + digest_of(fingerprint_json(step.fingerprint));
}

/// A question with new words and a new picture is a new one, even if its answer is the same. A
/// question with only a new answer key is still the same.
bool still_stands(const AskedQuestion& asked, const LessonStep& step) {
    const Fingerprint& was = asked.fingerprint;
    return is_decided_alike(was, step)
               ? was.wording == step.fingerprint.wording || was.picture == step.fingerprint.picture
               : reads_the_same(asked, step);
}

FirstAnswer as_given_to(const LessonStep& step, FirstAnswer first, const Fingerprint& asked) {
    if (!first.given) return first;
    first.given = carried_over(*first.given, asked, step).value_or(-1);
    if (is_decided_alike(asked, step)) return first;
    const auto& prediction = std::get<Prediction>(step.task);
    first.is_right =
        accepts(prediction, prediction.measure != nullptr ? situation_of(step.setup) : Situation{},
                *first.given);
    return first;
}

/// Gives each step with no answer under its own key the answer to an earlier edition of it.
void carry_answers_over(const FirstAnswers& answers, const Lesson& lesson, Standing& standing) {
    std::vector<AskedQuestion> asked;
    std::vector<const FirstAnswers::value_type*> entries;
    for (const FirstAnswers::value_type& entry : answers) {
        const auto& [key, first] = entry;
        if (!first.question) continue;
        AskedQuestion question{key.substr(0, key.rfind('#')), *first.question, first.shown};
        const auto fits = [&](const LessonStep& step) { return still_stands(question, step); };
        if (std::ranges::none_of(lesson.steps, fits)) continue;
        asked.push_back(std::move(question));
        entries.push_back(&entry);
    }
    const auto matches = match_questions(lesson.steps, asked);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        const std::optional<std::size_t> match = matches[i];
        if (standing.steps[i].first || !match || !still_stands(asked[*match], step)) continue;
        const auto& [key, first] = *entries[*match];
        standing.steps[i] = {key, as_given_to(step, first, asked[*match].fingerprint)};
    }
}

Score practice_score(const FirstAnswers& answers) {
    Score score{answers.size()};
    for (const auto& [number, answer] : answers) {
        score.right += static_cast<std::size_t>(answer.is_right);
        score.out_of =
            std::max(score.out_of, static_cast<std::size_t>(whole_number(number).value_or(0)));
    }
    return score;
}

std::string task_suffix(const LessonStep& step) {
    return "/" + std::string(code_task_ids[step.setup.scene.code.task]);
}

}  // namespace

std::vector<std::size_t> Standing::remaining() const {
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (!steps[i].is_done) numbers.push_back(i + 1);
    }
    return numbers;
}

bool Standing::is_begun() const {
    return is_read || score.answered > 0 || std::ranges::any_of(steps, &StepStanding::is_done);
}

std::string record_key(const Lesson& lesson) {
    return lesson.is_built_in() ? lesson.id : "lesson/" + lesson.id;
}

std::string progress_key(const Lesson& lesson) {
    return find_built_in_lesson(lesson.id) ? record_key(lesson) : lesson.id;
}

std::string record_key(const PracticePlan& plan) {
    return fmt::format("{}{}/{}", practice_prefix,
                       plan.topic ? practice::topic_ids[*plan.topic] : "", plan.seed);
}

Standing standing_in(const StudyRecord& record, const Lesson& lesson) {
    const std::string key = record_key(lesson);
    const FirstAnswers& answers = items_under(record.answers, key);
    Standing standing{.is_read = record.read.contains(key)};
    std::size_t found = 0;
    for (const LessonStep& step : lesson.steps) {
        StepStanding& own = standing.steps.emplace_back(StepStanding{answer_key(lesson, step)});
        if (!step.has_task() || !answers.contains(own.key)) continue;
        own.first = answers.at(own.key);
        ++found;
    }
    if (found < answers.size() && !lesson.is_built_in())
        carry_answers_over(answers, lesson, standing);

    const std::string done_key = progress_key(lesson);
    const std::set<std::string>& done = items_under(record.done, done_key);
    for (StepStanding& step : standing.steps) {
        // An answer under the step's id that is not the step's own was to another question.
        const auto other = answers.lower_bound(step.id() + "#");
        step.has_changed =
            !step.first && other != answers.end() && other->first.starts_with(step.id() + "#");
        step.is_done = done.contains(step.id()) && !step.has_changed;
        standing.score.answered += static_cast<std::size_t>(step.first.has_value());
        standing.score.right += static_cast<std::size_t>(step.first && step.first->is_right);
    }
    standing.score.out_of =
        static_cast<std::size_t>(std::ranges::count_if(lesson.steps, &LessonStep::has_task));
    return standing;
}

Standing standing_in(const StudyRecord& record, const PracticePlan& plan, std::size_t question) {
    const std::string key = record_key(plan);
    const FirstAnswers& answers = items_under(record.answers, key);
    StepStanding step{std::to_string(question + 1)};
    if (answers.contains(step.key)) step.first = answers.at(step.key);
    Score score = practice_score(answers);
    score.out_of = std::max(score.out_of, question);
    return {{step}, score};
}

std::vector<PractisedSet> practised_sets(const StudyRecord& record) {
    std::vector<PractisedSet> sets;
    for (const auto& [key, answers] : record.answers) {
        const std::size_t slash = key.rfind('/');
        if (!key.starts_with(practice_prefix) || slash < practice_prefix.size()) continue;
        const std::string topic =
            key.substr(practice_prefix.size(), slash - practice_prefix.size());
        if (const auto seed = whole_number(std::string_view(key).substr(slash + 1)))
            sets.push_back({{practice::topic_ids.find(topic), *seed}, practice_score(answers)});
    }
    return sets;
}

SharedLesson next_on_path(const StudyRecord& record) {
    const auto next = std::ranges::find_if(built_in_lessons(), [&](const SharedLesson& lesson) {
        const Standing standing = standing_in(record, *lesson);
        return !lesson->presenting && !lesson->is_side_trip && !standing.is_read &&
               !standing.remaining().empty();
    });
    return next != built_in_lessons().end() ? *next : nullptr;
}

/// A teacher may give a step another task and leave its id as it was, so the key names the task.
std::string code_key(const CodeByKey& code, const Lesson& lesson, const LessonStep& step) {
    const auto usual_key = [&](const LessonStep& each) {
        const std::string stem = lesson.id + "/" + each.id;
        return lesson.is_built_in() || code.contains(stem) ? stem : stem + task_suffix(each);
    };
    if (step.has_own_id || code.contains(usual_key(step))) return usual_key(step);

    // The step's number may have changed. Code for its task that no step has is then its own.
    std::vector<std::string> spare;
    for (const auto& [key, attempt] : code) {
        if (key.starts_with(lesson.id + "/") && key.ends_with(task_suffix(step)) &&
            std::ranges::count(lesson.steps, key, usual_key) == 0)
            spare.push_back(key);
    }
    const auto before = static_cast<std::size_t>(
        std::count_if(lesson.steps.data(), &step, [&](const LessonStep& other) {
            return other.sets_code() && task_suffix(other) == task_suffix(step) &&
                   !code.contains(usual_key(other));
        }));
    return before < spare.size() ? spare[before] : usual_key(step);
}

void adopt_corrected_answers(StudyRecord& record, const Lesson& lesson) {
    const Standing standing = standing_in(record, lesson);
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        std::optional<FirstAnswer> first = standing.steps[i].first;
        if (!first || !first->question || is_decided_alike(*first->question, step)) continue;
        first->question = step.fingerprint;
        FirstAnswers& answers = record.answers[record_key(lesson)];
        answers.erase(standing.steps[i].key);
        answers[answer_key(lesson, step)] = std::move(*first);
    }
}

void adopt_released_answers(StudyRecord& record, const Lesson& lesson) {
    if (lesson.is_built_in()) return;
    const std::string by_edition = "edition/" + lesson.edition;
    for (const LessonStep& step : lesson.steps) {
        const std::string key = answer_key(lesson, step);
        if (const FirstAnswers& answers = items_under(record.answers, by_edition);
            answers.contains(step.id)) {
            FirstAnswer answer = answers.at(step.id);
            answer.question = step.fingerprint;
            answer.shown = shown_digest(step);
            record.answers[record_key(lesson)].emplace(key, std::move(answer));
        }
        if (items_under(record.done, by_edition).contains(step.id))
            record.done[progress_key(lesson)].insert(step.id);
    }
    record.answers.erase(by_edition);
    record.done.erase(by_edition);
}

}  // namespace hitlab
