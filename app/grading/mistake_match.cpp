#include "app/grading/mistake_match.hpp"
#include <algorithm>
#include "app/explain/listings/tokens.hpp"
#include "app/grading/cases.hpp"
#include "app/grading/tasks.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace {

enum class Match : std::uint8_t { none, away_from_border, everywhere };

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
    if (each.right == Location::border || mistaken == Location::border) return true;
    if (mistake != Mistake::flat_triangle && degeneracy_of(each.input.shape) != Degeneracy::none)
        return true;
    const Box box = local_bounds(each.input.shape);
    return mistake == Mistake::box_only && contains(grown(box, 1e-6), each.input.point) &&
           !contains(grown(box, -1e-6), each.input.point);
}

Match match_of(Mistake mistake, Handedness handedness, std::span<const TaskCase> cases,
               std::span<const CodeAnswer> answers) {
    bool differs = false;
    bool shares_a_failure = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Location mistaken = mistaken_answer(
            mistake, handedness == Handedness::usual ? cases[i].input : mirrored(cases[i].input));
        if (is_borderline(mistake, cases[i], mistaken)) {
            differs = differs || !answers[i].agrees_with(mistaken);
        } else if (!answers[i].agrees_with(mistaken)) {
            return Match::none;
        } else {
            shares_a_failure = shares_a_failure || !answers[i].agrees_with(cases[i].right);
        }
    }
    if (!differs) return Match::everywhere;
    return shares_a_failure ? Match::away_from_border : Match::none;
}

/// With no check of its own, the border is taken on some edges and left on others. Which edges
/// those are depends on small choices in the code.
bool leaves_border_to_chance(std::span<const TaskCase> cases, std::span<const CodeAnswer> answers) {
    bool takes = false;
    bool leaves = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (cases[i].right == Location::border) {
            (answers[i].is_yes() ? takes : leaves) = true;
            if (answers[i].location() == Location::border) return false;
        } else if (!answers[i].agrees_with(cases[i].right)) {
            return false;
        }
    }
    return takes && leaves;
}

/// Many functions always say false, as a count along the whole line does. That one also takes the
/// count's parity, with % 2, or with = ! or ^ on a flag.
bool takes_parity(const std::string& source) {
    const std::vector<Token> tokens = significant_tokens(source);
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        const auto has = [&](std::string_view first, std::string_view second) {
            return tokens[i + 1].text == first && tokens[i + 2].text == second;
        };
        if (has("%", "2") || has("&", "1") || has("^", "=") ||
            (has("=", "!") && tokens[i].kind == TokenKind::name))
            return true;
    }
    return false;
}

}  // namespace

std::optional<Mistake> matching_mistake(CodeTask task, std::span<const CodeAnswer> answers,
                                        const std::string& source) {
    const std::span<const TaskCase> cases = cases_of(task);
    std::optional<Mistake> best;
    Match best_match = Match::none;
    for (const Mistake mistake : mistakes_of(task)) {
        if (mistake == Mistake::whole_line && !takes_parity(source)) continue;
        Match match = std::max(match_of(mistake, Handedness::usual, cases, answers),
                               match_of(mistake, Handedness::mirrored, cases, answers));
        if (mistake == Mistake::no_border_check && leaves_border_to_chance(cases, answers))
            match = Match::everywhere;
        if (match > best_match) std::tie(best, best_match) = std::pair(mistake, match);
    }
    return best;
}

}  // namespace hitlab
