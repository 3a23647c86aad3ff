#include "app/grading/mistake_match.hpp"
#include <algorithm>
#include <cmath>
#include "app/explain/listings/tokens.hpp"
#include "app/explain/pairs/pair_check.hpp"
#include "app/grading/cases.hpp"
#include "app/grading/submission.hpp"
#include "app/grading/tasks.hpp"
#include "core/geometry/box.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace {

enum class Match : std::uint8_t { none, away_from_border, everywhere };

/// How well some answers match a mistake's, and in which cases they are the same.
struct Likeness {
    Match match = Match::none;
    std::vector<bool> is_same{};
};

/// The same mistake can be made with a ray to the left, or for clockwise vertices.
enum class Handedness : std::uint8_t { usual, mirrored };

/// Of two shapes, it may be made with either as A.
TaskInput mirrored(TaskInput input) {
    if (input.other) {
        std::swap(input.shape, *input.other);
        return input;
    }
    const auto mirror = [](std::span<Vec2> points) {
        for (Vec2& point : points) point.x = -point.x;
    };
    if (auto* triangle = std::get_if<Triangle>(&input.shape.geometry)) {
        mirror(triangle->vertices);
    } else if (auto* polygon = std::get_if<Polygon>(&input.shape.geometry)) {
        mirror(polygon->parts[0].rings[0]);
    } else {
        return input;
    }
    input.point.x = -input.point.x;
    return input;
}

/// Here a function may differ from a mistake and still make it, by a < for a <=, or by having no
/// check for a flat shape.
bool is_borderline(Mistake mistake, const TaskCase& each, Location mistaken) {
    if (each.verdict() == Location::border || mistaken == Location::border) return true;
    if (mistake != Mistake::flat_triangle && degeneracy_of(each.input.shape) != Degeneracy::none)
        return true;
    const Box box = local_bounds(each.input.shape);
    return mistake == Mistake::box_only && contains(grown(box, 1e-6), each.input.point) &&
           !contains(grown(box, -1e-6), each.input.point);
}

Likeness likeness_to_test(Mistake mistake, Handedness handedness, std::span<const TaskCase> cases,
                          std::span<const CodeAnswer> answers) {
    std::vector<bool> is_same;
    bool shares_a_failure = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Location mistaken = mistaken_answer(
            mistake, handedness == Handedness::usual ? cases[i].input : mirrored(cases[i].input));
        is_same.push_back(agrees(answers[i], mistaken));
        if (is_borderline(mistake, cases[i], mistaken)) continue;
        if (!is_same.back()) return {};
        shares_a_failure = shares_a_failure || !agrees(answers[i], cases[i].verdict());
    }
    if (std::ranges::count(is_same, false) == 0) return {Match::everywhere, is_same};
    return {shares_a_failure ? Match::away_from_border : Match::none, is_same};
}

/// With no check of its own, the border is taken on some edges and left on others. Which edges
/// those are depends on small choices in the code.
bool leaves_border_to_chance(std::span<const TaskCase> cases, std::span<const CodeAnswer> answers) {
    bool takes = false;
    bool leaves = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (cases[i].verdict() == Location::border) {
            (is_yes(answers[i]) ? takes : leaves) = true;
            if (const auto* word = std::get_if<Location>(&answers[i]);
                word != nullptr && *word == Location::border)
                return false;
        } else if (!agrees(answers[i], cases[i].verdict())) {
            return false;
        }
    }
    return takes && leaves;
}

Likeness likeness_to_verdicts(Mistake mistake, std::span<const TaskCase> cases,
                              std::span<const CodeAnswer> answers) {
    if (mistake == Mistake::no_border_check && leaves_border_to_chance(cases, answers))
        return {Match::everywhere, std::vector(cases.size(), true)};
    const Likeness usual = likeness_to_test(mistake, Handedness::usual, cases, answers);
    const Likeness other = likeness_to_test(mistake, Handedness::mirrored, cases, answers);
    return other.match > usual.match ? other : usual;
}

bool are_alike(const CodeAnswer& a, const CodeAnswer& b, Evidence evidence) {
    switch (evidence) {
        case Evidence::same_hits:
        case Evidence::same_hits_at_rest: return is_yes(a) == is_yes(b);
        case Evidence::same_lengths:
            return agrees(length(std::get<Vec2>(a)), length(std::get<Vec2>(b)));
        default: return agrees(a, b);
    }
}

/// A box rests on another along a side. To meet it only at a corner is to graze it.
bool can_show(Evidence evidence, const TaskInput& input) {
    if (evidence != Evidence::same_hits_at_rest) return true;
    const Box a = bounds(input.shape);
    const Box b = bounds(input.other.value());
    return overlap(a, b) &&
           ((a.min.x < b.max.x && b.min.x < a.max.x) || (a.min.y < b.max.y && b.min.y < a.max.y));
}

/// The mistake is run from the listing that has it as a bug. Where a nudge changes its answer, a <
/// for a <= would too, so either answer matches.
Likeness likeness_to_bug(const NamedMistake& mistake, CodeTask task,
                         std::span<const CodeAnswer> answers) {
    const std::span<const TaskCase> cases = cases_of(task);
    Submission bug(task, {starter_source(task, starter_from(mistake.id), Translator())});
    std::vector<bool> is_same;
    bool shares_a_failure = false;
    bool differs = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto is_like = [&](const CodeAnswer& other) {
            return are_alike(answers[i], other, mistake.evidence);
        };
        const auto is_like_nudged = [&](Vec2 nudge) {
            TaskInput nudged = cases[i].input;
            nudged.shape = translated(nudged.shape, nudge);
            return is_like(bug.answer(nudged));
        };
        bug.script().refill();
        const CodeAnswer mistaken = bug.answer(cases[i].input);
        const bool is_right = std::ranges::any_of(cases[i].right, is_like);
        is_same.push_back(is_like(mistaken) && !is_right &&
                          can_show(mistake.evidence, cases[i].input));
        shares_a_failure = shares_a_failure || is_same.back();
        if (is_like(mistaken)) continue;
        differs = true;
        const bool is_excused =
            cases[i].group == CaseGroup::degenerate || cases[i].group == CaseGroup::tie;
        if (!is_excused &&
            std::ranges::none_of(corners_of(Box{{-1e-9, -7e-10}, {1e-9, 7e-10}}), is_like_nudged))
            return {};
    }
    if (!shares_a_failure) return {};
    return {differs ? Match::away_from_border : Match::everywhere, is_same};
}

/// With each test for an odd count made a test for a count of two.
std::string with_parity_halved(const std::string& source) {
    const std::vector<Token> tokens = significant_tokens(source);
    std::string changed = source;
    for (std::size_t i = tokens.size(); i-- > 2;) {
        const auto change = [&](std::string_view first, std::string_view second,
                                std::string_view into) {
            if (tokens[i - 1].text == first && tokens[i].text == second &&
                tokens[i - 2].text != "=")
                changed.replace(static_cast<std::size_t>(tokens[i - 1].text.data() - source.data()),
                                1, into);
        };
        change("%", "2", "/ 2 %");
        change("&", "1", ">> 1 &");
        change("^", "=", "|");
        change("=", "!", "= true ||");
    }
    return changed;
}

}  // namespace

Location mistaken_answer(Mistake mistake, const TaskInput& input) {
    if (!input.other)
        return run(info_of(mistake).wrong.run, SceneShape("", input.shape), input.point);
    const PreparedPair pair({ShapeList({{"", input.shape}, {"", *input.other}})});
    return location_of(run_mistake(mistake, pair).value_or(PairAnswers{}).said.relation);
}

bool counts_both_sides(const Attempt& attempt) {
    const auto crossings_of = [](const TaskInput& input) {
        const Ring ring = std::get<Ring>(value_of(input.shape));
        int count = 0;
        for (std::size_t i = 0; i < ring.size(); ++i)
            count += (ring[i].y > input.point.y) != (ring[(i + 1) % ring.size()].y > input.point.y)
                         ? 1
                         : 0;
        return count;
    };
    try {
        Submission changed(CodeTask::polygon,
                           {with_parity_halved(attempt.source.str()), attempt.function});
        return std::ranges::all_of(cases_of(CodeTask::polygon), [&](const TaskCase& each) {
            if (each.group != CaseGroup::ordinary || crossings_of(each.input) > 2) return true;
            return is_yes(changed.answer(each.input)) == (crossings_of(each.input) == 2);
        });
    } catch (const CodeError&) {
        return false;
    }
}

std::optional<MistakeMatch> matching_mistake(CodeTask task, std::span<const CodeAnswer> answers,
                                             const std::function<bool()>& counts_whole_line) {
    const TaskType& type = type_of(task);
    const bool has_tests =
        type.answer == AnswerKind::location || type.answer == AnswerKind::relation;
    std::optional<MistakeMatch> best;
    Match best_match = Match::none;
    for (const NamedMistake& mistake : type.mistakes) {
        Likeness likeness = has_tests ? likeness_to_verdicts(find_mistake(mistake.id).value(),
                                                             cases_of(task), answers)
                                      : likeness_to_bug(mistake, task, answers);
        if (likeness.match <= best_match ||
            (mistake.id == id_of(Mistake::whole_line) && !counts_whole_line()))
            continue;
        best = {mistake, std::move(likeness.is_same)};
        best_match = likeness.match;
    }
    return best;
}

}  // namespace hitlab
