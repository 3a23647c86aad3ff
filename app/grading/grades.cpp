#include "app/grading/grades.hpp"
#include <algorithm>
#include <cmath>
#include "app/base/numbers.hpp"
#include "app/grading/mistake_match.hpp"
#include "app/grading/tasks.hpp"

namespace hitlab {

namespace {

std::vector<GroupGrades> by_group(CodeTask task, const std::vector<Failure>& failures) {
    std::vector<GroupGrades> groups(case_group_ids.all.size());
    for (const TaskCase& each : cases_of(task)) {
        GroupGrades& grades = groups[static_cast<std::size_t>(each.group)];
        grades.group = each.group;
        ++grades.cases;
    }
    for (const Failure& failure : failures)
        ++groups[static_cast<std::size_t>(failure.which->group)].wrong;
    std::erase_if(groups, [](const GroupGrades& grades) { return grades.cases == 0; });
    return groups;
}

/// What all the failures have in common, if anything.
Text pattern_of(const Grades& grades) {
    const AnswerKind kind = type_of(grades.task).answer;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(grades.failures, holds); };
    const auto all_in = [&](CaseGroup group) {
        return all([&](const Failure& failure) { return failure.which->group == group; });
    };
    const bool all_say_no = all([](const Failure& failure) { return !is_yes(failure.answer); });
    // A classic mistake is a better account of the cause than a guess at a comparison.
    const auto with_advice = [&](const Text& pattern) {
        return all_say_no && !grades.mistake
                   ? tr("{0} Look at each < and <=: equal has to count as a hit.", pattern)
                   : pattern;
    };
    const auto moves_along_an_axis = [&](const Failure& failure) {
        const Vec2 by = std::get<Vec2>(values_of(grades.task, failure.which->input)[1]);
        return by.x == 0 || by.y == 0;
    };
    if ((kind == AnswerKind::time || kind == AnswerKind::sweep_hit) && !grades.mistake &&
        all(moves_along_an_axis))
        return tr(
            "In every failure the move is 0 on one axis. Treat that case by itself, since 0 / 0 is "
            "NaN, and look at each < and <= there.");
    if (all_in(CaseGroup::touching) && kind == AnswerKind::sweep_hit)
        return tr(
            "In every failure the boxes just touch. That is a hit only if the mover is going into "
            "the wall. Look at each < and <=.");
    if (all_in(CaseGroup::touching))
        return with_advice(is_verdict(kind)
                               ? tr("In every failure the shapes just touch, which counts as true.")
                               : tr("In every failure the ray just touches the box."));
    if (all_in(CaseGroup::containment))
        return tr("In every failure one shape is inside the other.");
    if (kind == AnswerKind::location &&
        all([](const Failure& failure) { return failure.which->verdict() == Location::border; }))
        return with_advice(tr("Every failure is on the border, which counts as true."));
    if (all_in(CaseGroup::degenerate)) return tr("Every failure is on a degenerate shape.");
    if (all_in(CaseGroup::other_winding)) return tr("Every failure has its vertices clockwise.");
    if (all_in(CaseGroup::starts_inside))
        return tr("In every failure the ray starts inside the box, where t is 0.");
    const auto has_nan = [](const Failure& failure) {
        return std::ranges::any_of(numbers_in(failure.answer),
                                   [](double number) { return std::isnan(number); });
    };
    return all(has_nan) ? tr("NaN comes from 0 / 0, or from a value that does not exist.") : Text();
}

}  // namespace

bool Grades::fails_in(CaseGroup group) const {
    return std::ranges::any_of(groups, [&](const GroupGrades& grades) {
        return grades.group == group && grades.wrong > 0;
    });
}

Grades grade_answers(CodeTask task, std::span<const CodeAnswer> answers,
                     const std::function<bool()>& counts_whole_line) {
    const std::span<const TaskCase> cases = cases_of(task);
    Grades grades{task};
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (!agrees_with_any(answers[i], cases[i].right))
            grades.failures.push_back({&cases[i], answers[i]});
    }
    grades.groups = by_group(task, grades.failures);
    if (grades.passed()) return grades;
    if (const std::optional<MistakeMatch> match =
            matching_mistake(task, answers, counts_whole_line)) {
        grades.mistake = match->mistake;
        // The example should be one that the name explains.
        std::ranges::stable_partition(grades.failures, [&](const Failure& failure) -> bool {
            return match->explains[static_cast<std::size_t>(failure.which - cases.data())];
        });
    }
    grades.hint = pattern_of(grades);
    return grades;
}

Grades grade(CodeTask task, const Attempt& attempt) {
    const std::span<const TaskCase> cases = cases_of(task);
    Grades grades{task};
    std::optional<Submission> submission;
    std::vector<CodeAnswer> answers;
    try {
        submission.emplace(task, attempt);
        for (const TaskCase& each : cases) answers.push_back(submission->answer(each.input));
        grades = grade_answers(task, answers, [&] { return counts_both_sides(attempt); });
        grades.steps_per_case = submission->script().steps() / static_cast<double>(cases.size());
    } catch (const CodeError& error) {
        grades.error = error;
        grades.hint = error.hint;
        if (submission && answers.size() < cases.size()) grades.error_case = &cases[answers.size()];
    }
    if (!submission) return grades;
    grades.form = submission->form();
    grades.notes = submission->notes();
    if (grades.passed() || (grades.error && grades.error->is_limit)) return grades;

    // A slip such as a misspelt field may happen to give a classic mistake's answers.
    for (const Text& slip : {submission->parameter_hint(), submission->slip_hint()}) {
        if (slip.empty()) continue;
        grades.hint = slip;
        grades.mistake.reset();
    }
    return grades;
}

Text headline_of(const Grades& grades) {
    if (grades.error && grades.error->is_in_answer) return tr("The function gives no answer");
    if (grades.error)
        return grades.error->line > 0 ? tr("An error on line {0}", grades.error->line)
                                      : tr("The code cannot be marked");
    if (grades.passed()) return tr("Right in all {0} cases", grades.case_count());
    return tr("Wrong in {0} of {1} cases", grades.wrong_count(), grades.case_count());
}

AnswerNames names_of(CodeTask task, const CodeAnswer& said, std::span<const CodeAnswer> right) {
    const AnswerKind kind = type_of(task).answer;
    const bool is_near_miss =
        !agrees_with_any(said, right) && std::ranges::any_of(right, [&](const CodeAnswer& each) {
            return std::ranges::equal(numbers_in(said), numbers_in(each),
                                      [](double a, double b) { return std::abs(a - b) < 1e-3; });
        });
    const int decimals = is_near_miss ? 7 : 4;
    AnswerNames names{answer_name(kind, said, decimals),
                      answer_name(kind, right.front(), decimals)};
    for (const CodeAnswer& other : right.subspan(1))
        names.right = tr("{0} or {1}", names.right, answer_name(kind, other, decimals));
    return names;
}

Text sentence_of(CodeTask task, const Failure& failure) {
    const TaskInput& input = failure.which->input;
    const TaskValues values = values_of(task, input);
    const auto [said, right] = names_of(task, failure.answer, failure.which->right);
    const auto vector_at = [&](std::size_t i) { return point_text(std::get<Vec2>(values[i])); };
    switch (task) {
        case CodeTask::shadow:
            return tr("On the axis {0} it says {1}, and the answer is {2}.", vector_at(1), said,
                      right);
        case CodeTask::one_axis:
            return tr("On the axis {0} it says {1}, and the answer is {2}.", vector_at(2), said,
                      right);
        case CodeTask::sweep:
        case CodeTask::ray:
            return tr("For the move {0} it says {1}, and the answer is {2}.", vector_at(1), said,
                      right);
        case CodeTask::bounce:
            return tr("For the velocity {0} and the normal {1} it says {2}, and the answer is {3}.",
                      vector_at(0), vector_at(1), said, right);
        case CodeTask::masks:
            return tr("At the offset {0} it says {1}, and the answer is {2}.", vector_at(2), said,
                      right);
        default: break;
    }
    if (input.other)
        return tr("With the middle of B at {0} it says {1}, and the answer is {2}.",
                  point_text(place_of(task, input)), said, right);
    return tr("At {0} it says {1}, and the answer is {2}.", point_text(input.point), said, right);
}

}  // namespace hitlab
