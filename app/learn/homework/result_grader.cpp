#include "app/learn/homework/result_grader.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/grading/grades.hpp"
#include "app/learn/screen_json.hpp"

namespace hitlab {
namespace {

GradedAnswer grade_code(const LessonStep& step, const Attempt& attempt) {
    const Grades grades = grade(step.setup.scene.code.task, attempt);
    if (grades.passed()) return {Outcome::right};
    if (grades.mistake) return {Outcome::wrong, {.built_in = grades.mistake->title}};
    return {
        Outcome::wrong,
        {.built_in = grades.error ? tr("the code has an error") : tr("the code fails some cases")}};
}

GradedAnswer grade_prediction(const Prediction& prediction, const Situation& situation,
                              double given) {
    const std::vector<Option> options = options_of(prediction, situation);
    const auto chosen = std::ranges::find(options, given, &Option::value);
    if (accepts(prediction, situation, given)) return {Outcome::right};
    if (chosen == options.end() && !prediction.choices.empty())
        return {Outcome::wrong, {.built_in = tr("a choice that is no longer offered")}};
    return {Outcome::wrong,
            chosen != options.end() ? chosen->label : Phrase{.built_in = short_text(given)}};
}

/// With nothing else to go by, each step is taken to be the question that had its id.
std::vector<AskedQuestion> questions_by_id(const StudentResult& result, const Lesson& lesson) {
    std::vector<AskedQuestion> asked = questions_of(lesson);
    for (AskedQuestion& question : asked) {
        const auto handed = result.answers.find(question.id);
        if (handed == result.answers.end()) continue;
        const std::string& kind = question.fingerprint.kind;
        const HandedAnswer& answer = handed->second;
        const bool is_other_kind =
            answer.code.has_value() != (kind == "code") ||
            (kind == "goal" ? answer.given.has_value() : !answer.screen.empty());
        if (is_other_kind) question.fingerprint.key.clear();
    }
    return asked;
}

}  // namespace

std::size_t GradedResult::score() const {
    return static_cast<std::size_t>(
        std::ranges::count(answers, Outcome::right, &GradedAnswer::outcome));
}

std::size_t GradedResult::out_of() const {
    return static_cast<std::size_t>(std::ranges::count_if(answers, &GradedAnswer::counts));
}

/// A lesson with no id goes by its file's name, which next week's lesson may have too. So then the
/// title or the questions decide.
bool is_result_of(const StudentResult& result, const Lesson& lesson) {
    if (result.edition == lesson.edition) return true;
    const bool has_same_id = result.lesson == lesson.id;
    if (!is_name_of_file_or_link(result.lesson) && lesson.has_own_id) return has_same_id;
    if (result.title == lesson.title.in(Translator())) return true;
    const auto kept = std::ranges::count_if(result.questions, [&](const AskedQuestion& asked) {
        return std::ranges::any_of(lesson.steps, [&](const LessonStep& step) {
            const bool same_wording = step.fingerprint.wording == asked.fingerprint.wording;
            const bool same_picture = step.fingerprint.picture == asked.fingerprint.picture;
            return has_same_id ? same_wording || same_picture : same_wording && same_picture;
        });
    });
    return 2 * kept > std::ssize(result.questions) || (has_same_id && result.questions.empty());
}

ResultGrader::ResultGrader(SharedLesson lesson, std::vector<SharedLesson> editions,
                           EditionOrder order)
    : lesson_(std::move(lesson)), editions_(std::move(editions)), order_(order) {
    if (std::ranges::count(editions_, lesson_) == 0) editions_.insert(editions_.begin(), lesson_);
}

GradedResult ResultGrader::grade(const StudentResult& result) {
    const auto found = std::ranges::find(editions_, result.edition, &Lesson::edition);
    const Lesson* edition = found != editions_.end() ? found->get() : nullptr;
    GradedResult graded{.is_provisional = edition == nullptr && result.questions.empty()};
    std::vector<AskedQuestion> asked =
        edition != nullptr ? questions_of(*edition) : result.questions;
    if (graded.is_provisional) asked = questions_by_id(result, *lesson_);

    graded.other_answers = result.answers.size();
    const auto matches = match_questions(lesson_->steps, asked);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (!lesson_->steps[i].has_task()) continue;
        GradedAnswer& answer = graded.answers.emplace_back();
        if (!matches[i]) {
            answer = {Outcome::not_asked, {}, tr("It was not in this student's edition.")};
            continue;
        }
        const auto handed = result.answers.find(asked[*matches[i]].id);
        if (handed == result.answers.end()) continue;
        graded.other_answers -= std::min<std::size_t>(graded.other_answers, 1);
        try {
            answer = grade_matched(lesson_->steps[i], asked[*matches[i]], handed->second, edition);
        } catch (const FileError& error) {
            answer = {Outcome::ungraded, {}, tr("The answer is damaged: {0}.", error.cause())};
        }
    }
    return graded;
}

/// The teacher may have corrected the key in one edition, and reworded the question in a later one.
const LessonStep* ResultGrader::with_corrected_key(const AskedQuestion& asked,
                                                   const LessonStep& step,
                                                   const Lesson* edition) const {
    if (reads_the_same(asked, step)) return &step;
    if (order_ == EditionOrder::unknown) return nullptr;
    const auto first =
        std::ranges::find(editions_, edition, [](const SharedLesson& each) { return each.get(); });
    for (auto later = std::ranges::find(editions_, lesson_); later > first; --later) {
        for (const LessonStep& between : (*later)->steps) {
            if (reads_the_same(asked, between))
                return is_decided_alike(asked.fingerprint, between) ? nullptr : &between;
        }
    }
    return nullptr;
}

GradedAnswer ResultGrader::grade_matched(const LessonStep& step, AskedQuestion asked,
                                         const HandedAnswer& handed, const Lesson* edition) {
    const bool is_alike = is_decided_alike(asked.fingerprint, step);
    const LessonStep* sent = edition != nullptr
                                 ? &*std::ranges::find(edition->steps, asked.id, &LessonStep::id)
                                 : nullptr;
    if (!is_alike && sent != nullptr) asked.shown = shown_digest(*sent);
    if (const LessonStep* deciding = is_alike ? &step : with_corrected_key(asked, step, edition)) {
        HandedAnswer carried = handed;
        if (handed.given) carried.given = carried_over(*handed.given, asked.fingerprint, *deciding);
        if (carried.given || !handed.given) {
            GradedAnswer graded = grade_answer(*deciding, carried);
            if (!is_alike)
                graded.note =
                    tr("This student's edition had another answer key. The answer is marked "
                       "against the corrected key.");
            return graded;
        }
    }
    if (sent != nullptr) {
        GradedAnswer graded = grade_answer(*sent, handed);
        if (!is_alike)
            graded.note =
                tr("You changed this question and its answer after this student got it, so it is "
                   "marked against the answer in their edition.");
        return graded;
    }
    if (is_alike) return {Outcome::wrong, {.built_in = tr("a choice that is no longer offered")}};
    return {Outcome::ungraded,
            {},
            tr("You changed this question after this student got it. To mark it, add the lesson "
               "file that they had.")};
}

GradedAnswer ResultGrader::grade_answer(const LessonStep& step, const HandedAnswer& handed) {
    const auto* prediction = std::get_if<Prediction>(&step.task);
    if (prediction != nullptr && handed.given)
        return grade_prediction(*prediction, situation_in(step), *handed.given);
    if (step.sets_code()) return handed.code ? grade_code(step, *handed.code) : GradedAnswer{};
    if (prediction != nullptr || handed.screen.empty())
        return {Outcome::wrong, {.built_in = tr("looked at the answer")}};
    if (is_met(std::get<Goal>(step.task), situation_of(parse_screen(handed.screen))))
        return {Outcome::right};
    return {Outcome::wrong, {.built_in = tr("the goal is not met")}};
}

const Situation& ResultGrader::situation_in(const LessonStep& step) {
    const auto [entry, is_new] = situations_.try_emplace(&step);
    if (is_new) entry->second = situation_of(step.setup);
    return entry->second;
}

}  // namespace hitlab
