#include "app/grading/grades.hpp"
#include <algorithm>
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
Text pattern_of(const std::vector<Failure>& failures) {
    const auto all_in = [&](CaseGroup group) {
        return std::ranges::all_of(
            failures, [&](const Failure& failure) { return failure.which->group == group; });
    };
    if (all_in(CaseGroup::touching))
        return tr("In every failure the shapes just touch, which counts as true.");
    if (all_in(CaseGroup::containment))
        return tr("In every failure one shape is inside the other.");
    if (std::ranges::all_of(failures, [](const Failure& failure) {
            return failure.which->right == Location::border && !failure.which->input.other;
        }))
        return tr("Every failure is on the border, which counts as true.");
    if (all_in(CaseGroup::degenerate)) return tr("Every failure is on a degenerate shape.");
    if (all_in(CaseGroup::other_winding)) return tr("Every failure has its vertices clockwise.");
    return {};
}

}  // namespace

bool Grades::fails_in(CaseGroup group) const {
    return std::ranges::any_of(groups, [&](const GroupGrades& grades) {
        return grades.group == group && grades.wrong > 0;
    });
}

Grades grade(CodeTask task, const Attempt& attempt) {
    const std::span<const TaskCase> cases = cases_of(task);
    Grades grades{task};
    std::optional<Submission> submission;
    std::vector<CodeAnswer> answers;
    try {
        submission.emplace(task, attempt);
        for (const TaskCase& each : cases) answers.push_back(submission->answer(each.input));
    } catch (const CodeError& error) {
        grades.error = error;
        if (submission) grades.error_case = &cases[answers.size()];
        if (submission && !error.is_limit) grades.hint = submission->slip_hint();
        if (grades.hint.empty()) grades.hint = error.hint;
        return grades;
    }
    grades.steps_per_case = submission->script().steps() / static_cast<double>(cases.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (!answers[i].agrees_with(cases[i].right))
            grades.failures.push_back({&cases[i], answers[i]});
    }
    grades.groups = by_group(task, grades.failures);
    if (grades.passed()) return grades;

    // A slip such as a misspelt field may happen to give a classic mistake's answers.
    grades.hint = submission->slip_hint();
    if (!grades.hint.empty()) return grades;
    grades.hint = pattern_of(grades.failures);
    grades.mistake = matching_mistake(task, answers, attempt.source.str());
    // The example should be one that the name explains.
    if (grades.mistake) {
        std::ranges::stable_partition(grades.failures, [&](const Failure& failure) {
            return failure.answer.agrees_with(
                mistaken_answer(*grades.mistake, failure.which->input));
        });
    }
    return grades;
}

Text headline_of(const Grades& grades) {
    if (grades.error)
        return grades.error->line > 0 ? tr("An error on line {0}", grades.error->line)
                                      : tr("The code cannot be marked");
    if (grades.passed()) return tr("Right in all {0} cases", grades.case_count());
    return tr("Wrong in {0} of {1} cases", grades.wrong_count(), grades.case_count());
}

Text verdict_name(CodeTask task, Location location) {
    if (is_about_two_shapes(task)) return name_of(relation_of(location));
    return location == Location::border ? tr("on the border") : name_of(location);
}

Text answer_name(CodeTask task, const CodeAnswer& answer) {
    if (answer.is_word()) return verdict_name(task, answer.location());
    return std::string(answer.is_yes() ? "true" : "false");
}

std::string_view verdict_id(CodeTask task, Location location) {
    return is_about_two_shapes(task) ? relation_ids[relation_of(location)] : location_ids[location];
}

Text sentence_of(CodeTask task, const Failure& failure) {
    if (is_about_two_shapes(task))
        return tr("With the middle of B at {0} it says {1}, and the answer is {2}.",
                  point_text(place_of(failure.which->input)), answer_name(task, failure.answer),
                  verdict_name(task, failure.which->right));
    return tr("At {0} it says {1}, and the answer is {2}.", point_text(failure.which->input.point),
              answer_name(task, failure.answer), verdict_name(task, failure.which->right));
}

}  // namespace hitlab
