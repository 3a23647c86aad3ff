#include "app/views/code/failure_map.hpp"
#include <algorithm>
#include "app/canvas/shapes/handles.hpp"
#include "app/explain/pairs/pair_marks.hpp"
#include "app/grading/tasks.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace {

/// What a call costs, and each step in it, in the units of Hatching's budget.
constexpr double call_cost = 1000;
constexpr double step_cost = 12;

constexpr std::size_t max_lines_followed = 16;

/// The map is of the places of the point, or of B, so it outlasts a move of those.
bool has_same_forms(const TaskInput& a, const TaskInput& b) {
    if (a.shape != b.shape || !a.other || !b.other) return a.shape == b.shape;
    const auto is_same = [&](Vec2 p, Vec2 q) {
        return magnitude((p - place_of(a)) - (q - place_of(b))) <=
               1e-9 * magnitude(size_of(bounds(*a.other)));
    };
    return std::ranges::equal(outline_points(*a.other), outline_points(*b.other), is_same);
}

}  // namespace

bool FailureMap::is_finished() const {
    return error_ || std::ranges::all_of(hatchings_, &Hatching::is_finished);
}

std::optional<FailureMap::Wrongly> FailureMap::fault_at(Vec2 point) {
    const TaskInput tried = placed_at(input_, point);
    const CodeAnswer answer = submission_->answer(tried);
    if (answer.agrees_with(right_answer(marks_.task, tried))) return std::nullopt;
    return answer.is_yes() ? Wrongly::yes : Wrongly::no;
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
    if (error_ || !submission_) submission_.emplace(marks_.task, attempt_);
    error_.reset();
    hatchings_.fill(Hatching(camera_->size, call_cost + step_cost * marks_.steps_per_case));
    submission_->script().refill();
    if (!input_.other) find_lines();
}

/// The second hatching is made in a mirror, which gives it the other slant.
Vec2 FailureMap::world_of(Vec2 on_hatching, Wrongly kind) const {
    return camera_->to_world(
        {kind == Wrongly::yes ? on_hatching.x : camera_->size.x - on_hatching.x, on_hatching.y});
}

void FailureMap::advance() {
    submission_->script().refill();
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
                         [](Segment stroke) { return length(stroke.b - stroke.a) > 1.5; });
    for (const auto& [a, b] : strokes)
        sheet.texture({world_of(a, kind), world_of(b, kind)},
                      {Role::mismatch, kind == Wrongly::yes ? 1.0 : 2.0});
    if (strokes.empty() || !is_finished()) return;
    const Segment longest =
        std::ranges::max(strokes, {}, [](Segment stroke) { return length(stroke.b - stroke.a); });
    sheet.label(world_of(midpoint(longest.a, longest.b), kind),
                {words(label), {Role::mismatch, Face::caption, Role::card}});
}

void FailureMap::mark(MarkSheet& sheet, const TaskInput& input, const Translator& words,
                      Pace pace) {
    try {
        if (camera_ != sheet.camera() || !has_same_forms(input_, input)) {
            camera_ = sheet.camera();
            input_ = input;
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
    mark_hatching(sheet, Wrongly::yes, tr("your code says yes here"), words);
    mark_hatching(sheet, Wrongly::no, tr("your code says no here"), words);
    for (const auto& [a, b] : lines_) sheet.line(a, b, {Role::mismatch, 4});
    if (input.other) sheet.marker({place_of(input), Symbol::disc, 6, Role::second, Role::paper});
    if (rim_) sheet.circle(*rim_, {Role::mismatch, 4});
    for (const Vec2 dot : dots_) sheet.marker({dot, Symbol::disc, 8, Role::mismatch});
    if (!lines_.empty())
        sheet.label_along(lines_.front(), {words(tr("wrong along this line")),
                                           {Role::mismatch, Face::caption},
                                           Priority::working,
                                           {0, -1},
                                           14});
}

}  // namespace hitlab
