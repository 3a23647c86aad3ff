#include "app/grading/tasks.hpp"
#include <algorithm>
#include "app/explain/listings/listing.hpp"
#include "app/explain/pairs/pair_check.hpp"
#include "app/kinds/kind.hpp"

namespace hitlab {

namespace {

void add_aliases(Fields& fields) {
    constexpr auto aliases =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"width", "w"},
                                                                      {"width", "ancho"},
                                                                      {"height", "h"},
                                                                      {"height", "alto"},
                                                                      {"angle", "angulo"},
                                                                      {"radius", "r"},
                                                                      {"radius", "radio"}});
    for (const auto& [name, alias] : aliases) {
        const auto found = std::ranges::find(fields, name, &NumberField::name);
        if (found != fields.end()) fields.push_back({alias, found->value});
    }
}

/// As one of two shapes.
void add_arguments(const Shape& shape, ArgumentList& arguments) {
    if (const auto* circle = std::get_if<Circle>(&shape.geometry))
        return arguments.push_back(
            {Fields{{"x", circle->center.x}, {"y", circle->center.y}, {"radius", circle->radius}}});
    ArgumentList own = std::move(kind_for(shape).listing_calls(shape.geometry).front());
    if (kind_of(shape) == ShapeKind::capsule) own.pop_back();  // A segment has no radius.
    std::ranges::move(own, std::back_inserter(arguments));
}

}  // namespace

std::vector<CodeTask> all_code_tasks() {
    std::vector<CodeTask> all(code_task_ids.all.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<CodeTask>(i);
    return all;
}

ArgumentList arguments_of(CodeTask /*task*/, const TaskInput& input) {
    ArgumentList arguments;
    if (input.other) {
        add_arguments(input.shape, arguments);
        add_arguments(*input.other, arguments);
    } else {
        arguments = std::move(kind_for(input.shape).listing_calls(input.shape.geometry).front());
        arguments.insert(arguments.begin(), argument_of(input.point));
    }
    for (Argument& argument : arguments) {
        if (auto* fields = std::get_if<Fields>(&argument.value)) add_aliases(*fields);
    }
    return arguments;
}

Location right_answer(CodeTask /*task*/, const TaskInput& input) {
    return input.other ? location_of(relation(input.shape, *input.other))
                       : locate(input.shape, input.point);
}

bool is_nearly_a_tie(CodeTask /*task*/, const TaskInput& input) {
    const double epsilon = 1e-12 * (1 + magnitude(place_of(input)));
    return input.other ? collide(input.shape, *input.other, epsilon).relation == Relation::touching
                       : locate(input.shape, input.point, epsilon) == Location::border;
}

Vec2 place_of(const TaskInput& input) {
    return input.other ? center_of(bounds(*input.other)) : input.point;
}

TaskInput placed_at(TaskInput input, Vec2 place) {
    if (!input.other) return {std::move(input.shape), place};
    input.other = translated(*input.other, place - place_of(input));
    return input;
}

TaskInput usual_input(CodeTask task) {
    switch (task) {
        case CodeTask::circle: return {{Circle{{0, 0}, 4}}, {3, 2}};
        case CodeTask::rectangle: return {{Rectangle{{1, 1}, {5, 3}}}, {3, 2}};
        case CodeTask::rotated_rectangle: return {{RotatedRectangle{{3, 2}, {6, 2}, 30}}, {5, 3.5}};
        case CodeTask::triangle: return {{Triangle{{{{0, 0}, {6, 0}, {2, 5}}}}}, {2, 2}};
        case CodeTask::polygon:
            return {{Polygon{{Part{{{{0, 0}, {6, 0}, {4, 2}, {6, 5}, {0, 5}}}}}}}, {2, 3}};
        case CodeTask::boxes:
            return {{Rectangle{{0, 0}, {4, 3}}}, {}, Shape{Rectangle{{3, 2}, {3, 2}}}};
        case CodeTask::circles: return {{Circle{{0, 0}, 3}}, {}, Shape{Circle{{4, 1}, 2}}};
        case CodeTask::circle_box:
            return {{Circle{{0, 0}, 2}}, {}, Shape{Rectangle{{1, 1}, {4, 2}}}};
        case CodeTask::segments:
            return {{Capsule{{{{0, 0}, {6, 2}}}}}, {}, Shape{Capsule{{{{2, 3}, {4, -1}}}}}};
        case CodeTask::convex:
            return {{Polygon{{Part{{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}}}}}},
                    {},
                    Shape{Polygon{{Part{{{{2, 5}, {5, 2}, {5, 5}}}}}}}};
    }
    return {};
}

Text instructions_of(CodeTask task) {
    switch (task) {
        case CodeTask::circle: return tr("p and centre have x and y, and radius is a number.");
        case CodeTask::rectangle:
            return tr("p has x and y. r has x and y at its lowest corner, width and height.");
        case CodeTask::rotated_rectangle:
            return tr(
                "p has x and y. r has x and y at its centre, width, height, and angle in degrees, "
                "counter-clockwise.");
        case CodeTask::triangle: return tr("p and the vertices a, b and c have x and y.");
        case CodeTask::polygon: return tr("p has x and y, and v is an array of such points.");
        case CodeTask::boxes:
            return tr("a and b have x and y at their lowest corner, width and height.");
        case CodeTask::circles: return tr("a and b have x, y and radius.");
        case CodeTask::circle_box:
            return tr(
                "c has x, y and radius. r has x and y at its lowest corner, width and height.");
        case CodeTask::segments:
            return tr(
                "One segment goes from a to b, and the other from c to d. Each end has x and y.");
        case CodeTask::convex:
            return tr("a and b are arrays of points with x and y, in either direction.");
    }
    return {};
}

std::vector<Mistake> mistakes_of(CodeTask task) {
    using enum Mistake;
    switch (task) {
        case CodeTask::boxes: return {either_axis, corners_only, edges_only};
        case CodeTask::circles: return {squared_radii};
        case CodeTask::circle_box: return {square_corners};
        case CodeTask::segments: return {parallel_segments};
        case CodeTask::convex: return {axes_of_one, corners_only, edges_only};
        default: break;
    }
    std::vector<Mistake> mistakes = all_mistakes();
    const Shape shape = usual_input(task).shape;
    std::erase_if(mistakes, [&](Mistake mistake) { return !applies_to(mistake, shape); });
    return mistakes;
}

Location mistaken_answer(Mistake mistake, const TaskInput& input) {
    if (!input.other)
        return run(info_of(mistake).wrong.run, SceneShape("", input.shape), input.point);
    const PreparedPair pair({ShapeList({{"", input.shape}, {"", *input.other}})});
    return location_of(run_mistake(mistake, pair).value_or(PairAnswers{}).said.relation);
}

std::vector<std::string_view> starter_bugs(CodeTask task) { return bugs_of(code_task_ids[task]); }

std::string id_of(const Starter& starter) {
    if (starter.kind == Starter::Kind::bug) return starter.bug;
    return starter.kind == Starter::Kind::empty ? "empty" : "listing";
}

Starter starter_from(std::string_view id) {
    if (id == "empty") return {};
    return id == "listing" ? Starter{Starter::Kind::listing}
                           : Starter{Starter::Kind::bug, std::string(id)};
}

std::vector<std::string_view> starter_ids(CodeTask task) {
    std::vector<std::string_view> ids = starter_bugs(task);
    ids.insert(ids.begin(), {"empty", "listing"});
    return ids;
}

std::string starter_source(CodeTask task, const Starter& starter, const Translator& words) {
    if (starter.kind == Starter::Kind::bug)
        return bare_listing(code_task_ids[task], starter.bug, words).text();
    const Listing listing = listing_of(code_task_ids[task], words);
    if (starter.kind == Starter::Kind::listing) return listing.text();
    return "// " + words(instructions_of(task)) + "\n// " +
           words(is_about_two_shapes(task)
                     ? tr("Return true or false. Touching counts as true.")
                     : tr("Return true or false. The border counts as true.")) +
           "\n" + listing.lines.front().text + "\n  return false;\n}\n";
}

}  // namespace hitlab
