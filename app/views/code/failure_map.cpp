#include "app/views/code/failure_map.hpp"
#include <algorithm>
#include <cmath>
#include "app/canvas/shapes/handles.hpp"
#include "app/explain/pairs/pair_marks.hpp"
#include "app/grading/tasks.hpp"
#include "app/render/clip.hpp"
#include "app/views/code/task_marks.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace {

/// What a call costs, and each step in it, in the units of Hatching's budget.
constexpr double call_cost = 1000;
constexpr double step_cost = 12;

constexpr double field_budget = 5e5;

constexpr std::size_t max_lines_followed = 16;

constexpr double label_gap = 12;

/// A point on the strokes, such that a label just above that point lies on as much of them as can
/// be.
Vec2 anchor_on(std::span<const Segment> strokes, Vec2 label_size, Vec2 canvas_size) {
    const auto cover_at = [&](Vec2 anchor) {
        const Vec2 middle = anchor - Vec2{0, label_gap + label_size.y / 2};
        const Box box{middle - label_size / 2, middle + label_size / 2};
        const Box canvas{{}, canvas_size};
        if (merged(box, canvas) != canvas) return 0.0;
        double cover = 0;
        for (const Segment stroke : strokes) {
            if (const auto inside = clipped(stroke, box)) cover += length(inside->b - inside->a);
        }
        return cover;
    };
    constexpr std::size_t strokes_tried = 30;
    std::vector<Vec2> anchors;
    for (std::size_t i = 0; i < strokes.size(); i += 1 + strokes.size() / strokes_tried) {
        const auto [a, b] = strokes[i];
        for (const double share : {0.5, 0.2, 0.8}) anchors.push_back(a + (b - a) * share);
    }
    return std::ranges::max(anchors, {}, cover_at);
}

/// The map is of the places of the dragged thing, so it outlasts a move of that.
bool has_same_forms(CodeTask task, const TaskInput& a, const TaskInput& b) {
    if (a.shape != b.shape || a.rows != b.rows || a.other.has_value() != b.other.has_value())
        return false;
    const TaskInput moved = placed_at(task, a, place_of(task, b));
    if (moved.point != b.point || !moved.other || !b.other) return moved.point == b.point;
    const double slack = 1e-9 * magnitude(size_of(bounds(*b.other)));
    return std::ranges::equal(outline_points(*moved.other), outline_points(*b.other),
                              [&](Vec2 p, Vec2 q) { return magnitude(p - q) <= slack; });
}

bool has_no_area(CaseGroup group) {
    return group == CaseGroup::border || group == CaseGroup::vertex_heights ||
           group == CaseGroup::touching;
}

Vec2 nearest_sample(const SampleGrid& grid, Vec2 point) {
    const Vec2 place = to_grid(grid, point);
    return {std::round(place.x), std::round(place.y)};
}

/// Between the four samples round the point, or beyond the last of them.
double surveyed_distance(const Survey& survey, Vec2 point) {
    const SampleGrid& grid = survey.grid;
    const Vec2 place = to_grid(grid, point);
    const auto column = static_cast<int>(std::clamp(place.x, 0.0, grid.columns - 2.0));
    const auto row = static_cast<int>(std::clamp(place.y, 0.0, grid.rows - 2.0));
    const auto at = [&](int right, int down) {
        return std::get<double>(survey.samples.at(sample_index(grid, column + right, row + down))
                                    .value_or(CodeAnswer(0.0)));
    };
    return std::lerp(std::lerp(at(0, 0), at(1, 0), place.x - column),
                     std::lerp(at(0, 1), at(1, 1), place.x - column), place.y - row);
}

}  // namespace

bool FailureMap::is_finished() const {
    return error_ ||
           (field_.is_finished() && std::ranges::all_of(hatchings_, &Hatching::is_finished));
}

std::optional<CodeAnswer> FailureMap::answer_at(Vec2 point) {
    if (!survey_) return submission_.value().answer(placed_at(marks_.task, input_, point));
    const SampleGrid& grid = survey_->grid;
    const Vec2 sample = nearest_sample(grid, point);
    if (!contains(Box{{}, {grid.columns - 1.0, grid.rows - 1.0}}, sample)) return std::nullopt;
    return survey_
        ->samples[sample_index(grid, static_cast<int>(sample.x), static_cast<int>(sample.y))];
}

std::optional<FailureMap::Wrongly> FailureMap::fault_at(Vec2 point) {
    if (survey_) {
        const SampleGrid& grid = survey_->grid;
        const Vec2 sample = nearest_sample(grid, point);
        point = grid.origin + Vec2{sample.x, sample.y * downward(grid.y_axis)} * grid.spacing;
    }
    if (!in_range(point)) return std::nullopt;
    const std::vector<CodeAnswer> right =
        right_answers(marks_.task, placed_at(marks_.task, input_, point));
    const std::optional<CodeAnswer> answer = right.empty() ? std::nullopt : answer_at(point);
    if (!answer || agrees_with_any(*answer, right)) return std::nullopt;
    return is_yes(*answer) ? Wrongly::yes : Wrongly::no;
}

void FailureMap::find_failing_cases() {
    for (const Failure& failure : marks_.failures) {
        const TaskInput& input = failure.which->input;
        const Vec2 place = place_of(marks_.task, input);
        if (!has_no_area(failure.which->group) || !has_same_forms(marks_.task, input, input_))
            continue;
        const Vec2 aside =
            Vec2{0.3, 0.7} * (survey_ ? survey_->grid.spacing * 2 : camera_.value().pixels(1));
        if (!fault_at(place + aside) || !fault_at(place - aside)) dots_.push_back(place);
    }
}

/// Lines are looked for only where a case has failed. Elsewhere it would be rounding that they
/// found.
void FailureMap::find_lines() {
    const Shape shape = input_.shape;
    const auto is_wrong = [&](Vec2 p) { return fault_at(p).has_value(); };
    const Vec2 aside = Vec2{0.3, 0.7} * camera_->pixels(1);
    const auto is_wrong_alone = [&](Vec2 p) {
        return is_wrong(p) && !(is_wrong(p + aside) && is_wrong(p - aside));
    };
    const auto follow = [&](MismatchSite site, const IsWrongAt& test) {
        std::ranges::copy(lines_where_wrong(shape, test, site, camera_->view(), max_lines_followed),
                          std::back_inserter(lines_));
    };
    const auto is_wrong_off_border = [&](Vec2 p) {
        return locate(shape, p) != Location::border && is_wrong_alone(p);
    };
    if (marks_.fails_in(CaseGroup::vertex_heights))
        follow(MismatchSite::vertex_heights, is_wrong_off_border);
    if (marks_.fails_in(CaseGroup::degenerate) && degeneracy_of(shape) == Degeneracy::no_area)
        follow(MismatchSite::edge_lines, is_wrong_off_border);
    if (!marks_.fails_in(CaseGroup::border)) return;
    follow(MismatchSite::outline, is_wrong);
    for (const PlacedHandle& handle : handles_of(ShapeList({{"", shape}}), 0)) {
        if (locate(shape, handle.at) != Location::border || !is_wrong(handle.at)) continue;
        dots_.push_back(handle.at);
        if (const auto* circle = std::get_if<Circle>(&shape.geometry)) rim_ = *circle;
    }
}

void FailureMap::restart() {
    hatchings_.fill(Hatching(camera_->size, call_cost + step_cost * marks_.steps_per_case));
    field_ = marks_.task == CodeTask::distance ? OwnField(*camera_) : OwnField();
    if (survey_) return find_failing_cases();
    if (error_ || !submission_) submission_.emplace(marks_.task, attempt_);
    error_.reset();
    submission_->script().refill();
    type_of(marks_.task).answer == AnswerKind::location ? find_lines() : find_failing_cases();
}

/// The second hatching is made in a mirror, which gives it the other slant.
Vec2 FailureMap::world_of(Vec2 on_hatching, Wrongly kind) const {
    return camera_->to_world(
        {kind == Wrongly::yes ? on_hatching.x : camera_->size.x - on_hatching.x, on_hatching.y});
}

/// The field comes first, and has its frames to itself.
void FailureMap::advance() {
    if (submission_) submission_->script().refill();
    if (!field_.is_finished()) {
        const auto distance_at = [&](Vec2 point) {
            return survey_ ? surveyed_distance(*survey_, point)
                           : std::get<double>(answer_at(point).value());
        };
        return field_.advance(distance_at,
                              field_budget / (call_cost + step_cost * marks_.steps_per_case));
    }
    for (const Wrongly kind : {Wrongly::yes, Wrongly::no})
        hatchings_[static_cast<std::size_t>(kind)].advance(
            [&](Vec2 at) { return fault_at(world_of(at, kind)) == kind; });
}

void FailureMap::mark_hatching(MarkSheet& sheet, Wrongly kind, const Text& label,
                               const Translator& words) const {
    // A stroke that happens to be sampled on a faulty line has no length.
    std::vector<Segment> strokes;
    std::ranges::copy_if(hatchings_[static_cast<std::size_t>(kind)].strokes(),
                         std::back_inserter(strokes),
                         [](Segment each) { return length(each.b - each.a) > 1.5; });
    // Under the student's own arrow or contact it is pale, so that those stand out.
    const double width = kind == Wrongly::yes ? 1 : 2;
    const Stroke stroke = is_verdict(type_of(marks_.task).answer)
                              ? Stroke{Role::mismatch, width}
                              : Stroke{Role::mismatch_tint, width + 2};
    for (const auto& [a, b] : strokes)
        sheet.texture({world_of(a, kind), world_of(b, kind)}, stroke);
    if (strokes.empty() || !is_finished()) return;
    // The label may be wider than the area, or have to step aside, so it points at the area.
    const Vec2 anchor =
        anchor_on(strokes, sheet.measure(words(label), Face::caption), camera_->size);
    sheet.label(world_of(anchor, kind),
                {.text = words(label),
                 .lettering = {Role::mismatch, Face::caption, Role::card},
                 .priority = has_own_picture(marks_.task) ? Priority::detail : Priority::working,
                 .gap = label_gap,
                 .has_leader = true});
}

void FailureMap::mark(MarkSheet& sheet, const TaskInput& input, const Translator& words,
                      Pace pace) {
    // A survey says nothing of other shapes, and a new one is on its way.
    if (survey_ && !has_same_forms(marks_.task, survey_->input, input)) {
        *this = FailureMap(marks_, survey_);
        return;
    }
    try {
        if (camera_ != sheet.camera() || !has_same_forms(marks_.task, input_, input)) {
            camera_ = sheet.camera();
            input_ = survey_ ? survey_->input : input;
            lines_.clear();
            dots_.clear();
            rim_.reset();
            restart();
        }
        if (!is_finished()) advance();
        while (pace == Pace::all_at_once && !is_finished()) advance();
    } catch (const CodeError& error) {
        error_ = error;
    }
    if (error_) return;
    const TaskType& type = type_of(marks_.task);
    const bool has_verdict = is_verdict(type.answer);
    mark_hatching(sheet, Wrongly::yes,
                  has_verdict ? tr("your code says yes here") : tr("your code is wrong here"),
                  words);
    mark_hatching(sheet, Wrongly::no,
                  has_verdict ? tr("your code says no here") : tr("your code misses the hit here"),
                  words);
    for (const auto& [a, b] : lines_) sheet.line(a, b, {Role::mismatch, 4});
    if (type.dragged == Dragged::second_shape)
        sheet.marker({place_of(marks_.task, input), Symbol::disc, 6, Role::second, Role::paper});
    if (rim_) sheet.circle(*rim_, {Role::mismatch, 4});
    for (const Vec2 dot : dots_)
        sheet.marker({dot, Symbol::disc, lines_.empty() && !rim_ ? 4.0 : 8.0, Role::mismatch});
    if (!lines_.empty())
        sheet.label_along(lines_.front(), {words(tr("wrong along this line")),
                                           {Role::mismatch, Face::caption},
                                           Priority::working,
                                           {0, -1},
                                           14});
}

}  // namespace hitlab
