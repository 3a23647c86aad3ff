#include "app/learn/form/goals.hpp"

#include "app/base/numbers.hpp"
#include "app/io/json/object_text.hpp"
#include "app/learn/setup_reader.hpp"
#include "app/scene/posing.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {
namespace {

struct NamedGoal {
    DraftGoal goal;
    Text name;
};

std::vector<NamedGoal> named_goals() {
    const auto goal = [](MeasureId which, const char* value) {
        return DraftGoal{std::string(measure_of(which).id), value};
    };
    return {{goal(MeasureId::location, "inside"), tr("move P inside")},
            {goal(MeasureId::location, "border"), tr("put P on the border")},
            {goal(MeasureId::location, "outside"), tr("move P outside")},
            {goal(MeasureId::relation, "overlapping"), tr("make the shapes overlap")},
            {goal(MeasureId::relation, "touching"), tr("make the shapes just touch")},
            {goal(MeasureId::relation, "apart"), tr("move the shapes apart")},
            {goal(MeasureId::hits, "yes"), tr("make the move hit something")},
            {goal(MeasureId::hits, "no"), tr("make the move miss everything")},
            {goal(MeasureId::contact, "hit"), tr("make the sprites collide")},
            {goal(MeasureId::contact, "ghost"), tr("make only the sprites' boxes overlap")},
            {goal(MeasureId::contact, "apart"), tr("move the sprites apart")},
            {goal(MeasureId::lies, "yes"), tr("find where the mistake is wrong")}};
}

/// Nothing if the goal's measure has no value there.
std::optional<bool> is_goal_met(const DraftGoal& goal, const Situation& situation) {
    const Measure* measure = find_measure(goal.measure);
    const Value value = measure != nullptr ? measure->read(situation) : std::nullopt;
    if (!value || measure->names.empty()) return std::nullopt;
    return measure->names[static_cast<std::size_t>(*value)].id == goal.value;
}

/// Round numbers on a grid, the nearest to the start first.
std::vector<Vec2> places_to_try(const Movable& movable) {
    constexpr int divisions = 24;
    std::vector<Vec2> places;
    if (is_empty(movable.area)) return places;
    const Vec2 step = size_of(movable.area) / divisions;
    const double precision = std::max({magnitude(step), movable.finest_step, 1e-300});
    for (int row = 0; row <= divisions; ++row) {
        for (int column = 0; column <= divisions; ++column)
            places.push_back(
                tidy(movable.area.min + Vec2{step.x * column, step.y * row}, precision));
    }
    std::ranges::stable_sort(places, {}, [&](Vec2 at) { return length(at - movable.start); });
    return places;
}

Situation situation_after(const std::string& solution, ScreenState screen) {
    const Source source{"", solution};
    const JsonDocument document = parse_json(source);
    read_setup(Json(document), {}, screen);
    return situation_of(screen);
}

/// A grid seldom meets a border. These places do: the nearest point of the outline, the place that
/// is level with that point, and the place to which B is pushed out.
std::vector<Vec2> special_places_near(Vec2 at, const Situation& situation) {
    const auto pair_of = [&](MeasureId x_id, MeasureId y_id) -> std::optional<Vec2> {
        const Value x = measure_of(x_id).read(situation);
        const Value y = measure_of(y_id).read(situation);
        return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
    };
    if (const auto push = pair_of(MeasureId::push_x, MeasureId::push_y)) return {at + *push};
    if (const auto nearest = pair_of(MeasureId::nearest_x, MeasureId::nearest_y))
        return {*nearest, {at.x, nearest->y}};
    return {};
}

}  // namespace

std::vector<DraftGoal> goals_for(const Situation& start) {
    std::vector<DraftGoal> goals;
    for (const auto& [goal, name] : named_goals()) {
        if (is_goal_met(goal, start) == false) goals.push_back(goal);
    }
    return goals;
}

Text name_of(const DraftGoal& goal) {
    for (const auto& [known, name] : named_goals()) {
        if (known == goal) return name;
    }
    return tr("the one in the lesson's file");
}

std::optional<std::string> find_solution(const DraftGoal& goal, const ScreenState& start) {
    const Movable movable = movable_in(start);
    std::vector<Vec2> places = places_to_try(movable);
    const std::size_t on_grid = places.size();
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!in_range(places[i].x) || !in_range(places[i].y)) continue;
        std::string solution = movable.solution_at(places[i]);
        const Situation situation = situation_after(solution, start);
        if (is_goal_met(goal, situation) == true) return solution;
        if (i < on_grid)
            std::ranges::copy(special_places_near(places[i], situation),
                              std::back_inserter(places));
    }
    return std::nullopt;
}

}  // namespace hitlab
