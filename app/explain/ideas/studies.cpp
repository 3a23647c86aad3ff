#include "app/explain/ideas/studies.hpp"

#include <cmath>
#include <numbers>

#include "app/explain/mask_explanation.hpp"
#include "app/explain/pairs/pair_marks.hpp"
#include "app/explain/point_explanation.hpp"
#include "app/scene/scene_size.hpp"
#include "core/geometry/distance.hpp"
#include "core/geometry/edges.hpp"
#include "core/pairs/solid.hpp"

namespace hitlab {

namespace {

/// Beyond this, searching the edges in every frame would be felt, and no edge could be seen.
constexpr std::size_t max_studied_vertices = 3000;

std::optional<Segment> edge_nearest(const Shape& shape, Vec2 point) {
    if (const auto* capsule = std::get_if<Capsule>(&shape.geometry)) {
        const Frame frame(shape.transform);
        return Segment{frame.to_world(capsule->ends[0]), frame.to_world(capsule->ends[1])};
    }
    if (ring_vertex_count(shape) > max_studied_vertices) return std::nullopt;
    std::optional<Segment> nearest;
    for (const Region& region : outline_of(shape)) {
        const auto* area = std::get_if<Area>(&region);
        if (area == nullptr) continue;
        for (const Edge edge : edges_of(area->rings)) {
            if (edge.a != edge.b &&
                (!nearest || squared_distance(edge, point) < squared_distance(*nearest, point)))
                nearest = edge;
        }
    }
    return nearest;
}

std::optional<ShapeStudy> plain_shape_in(const Explanation& explanation, ShapeKind kind) {
    const std::optional<ShapeStudy> study = shape_in(explanation);
    if (!study) return std::nullopt;
    const Shape& shape = study->subject.shape.shape();
    return kind_of(shape) == kind && is_identity(shape.transform) ? study : std::nullopt;
}

const PairExplanation* still_pair_in(const Explanation& explanation) {
    const auto* pair = dynamic_cast<const PairExplanation*>(&explanation);
    return pair != nullptr && !pair->query().move ? pair : nullptr;
}

bool is_small_and_convex(const Shape& shape, const Collider& collider) {
    constexpr std::size_t max_vertices = 100;
    if (ring_vertex_count(shape) > max_vertices) return false;
    const Outline outline = outline_of(shape);
    return outline.size() == 1 &&
           (std::holds_alternative<Ellipse>(outline.front()) || !collider.solids().convex.empty());
}

}  // namespace

double VectorStudy::degrees() const { return std::atan2(u.y, u.x) * 180 / std::numbers::pi; }

std::optional<ShapeStudy> shape_in(const Explanation& explanation) {
    const auto* point = dynamic_cast<const PointExplanation*>(&explanation);
    if (point == nullptr) return std::nullopt;
    const QueryResult& result = point->result();
    if (!result.subject || !result.subject->nearest) return std::nullopt;
    return ShapeStudy{*result.subject, result.scene.point, result.scene.epsilon};
}

std::optional<VectorStudy> vectors_in(const Explanation& explanation) {
    const std::optional<ShapeStudy> study = shape_in(explanation);
    const std::optional<Segment> edge =
        study ? edge_nearest(study->subject.shape.shape(), study->point) : std::nullopt;
    constexpr double least_length = 1e-100;
    if (!study || !edge || length(edge->b - edge->a) < least_length) return std::nullopt;
    return VectorStudy{edge->a, edge->b - edge->a, study->point - edge->a,
                       kind_of(study->subject.shape.shape()) == ShapeKind::capsule};
}

std::optional<ShapeStudy> polygon_in(const Explanation& explanation) {
    const std::optional<ShapeStudy> study = shape_in(explanation);
    return study && kind_of(study->subject.shape.shape()) == ShapeKind::polygon ? study
                                                                                : std::nullopt;
}

std::optional<ShapeStudy> circle_in(const Explanation& explanation) {
    return plain_shape_in(explanation, ShapeKind::circle);
}

std::optional<ShapeStudy> upright_rectangle_in(const Explanation& explanation) {
    return plain_shape_in(explanation, ShapeKind::rectangle);
}

std::optional<ShapeStudy> moved_shape_in(const Explanation& explanation) {
    const std::optional<ShapeStudy> study = shape_in(explanation);
    const bool applies = study && !std::ranges::all_of(study->subject.working.moves, is_idle) &&
                         ring_vertex_count(study->subject.shape.shape()) <= max_studied_vertices;
    return applies ? study : std::nullopt;
}

std::optional<PairStudy> overlap_in(const Explanation& explanation) {
    const PairExplanation* pair = still_pair_in(explanation);
    if (pair == nullptr || pair->collision().relation != Relation::overlapping) return std::nullopt;
    return PairStudy{*pair};
}

std::optional<PairStudy> convex_pair_in(const Explanation& explanation) {
    const PairExplanation* pair = still_pair_in(explanation);
    if (pair == nullptr) return std::nullopt;
    const PairQuery& query = pair->query();
    if (!is_small_and_convex(query.shapes[query.a].shape(), pair->pair().a()) ||
        !is_small_and_convex(query.shape_b(), pair->pair().b()))
        return std::nullopt;
    return PairStudy{*pair};
}

std::optional<AxisStudy> axis_in(const Explanation& explanation) {
    const PairExplanation* pair = still_pair_in(explanation);
    if (pair == nullptr || pair->steps().empty()) return std::nullopt;
    const PairStep& step = pair->steps()[deciding_step(*pair)].step;
    if (const auto* axis = std::get_if<AxisStep>(&step)) {
        // An axis that points up or right usually gives positive numbers.
        if (axis->normal.x + axis->normal.y >= 0)
            return AxisStudy{*pair, axis->normal, axis->a, axis->b};
        return AxisStudy{
            *pair, -axis->normal, {-axis->a.high, -axis->a.low}, {-axis->b.high, -axis->b.low}};
    }
    if (const auto* level = std::get_if<IntervalsStep>(&step))
        return AxisStudy{*pair, level->axis == Axis::x ? Vec2{1, 0} : Vec2{0, 1}, level->a,
                         level->b};
    return std::nullopt;
}

std::optional<CirclesStudy> circles_in(const Explanation& explanation) {
    const PairExplanation* pair = still_pair_in(explanation);
    if (pair == nullptr) return std::nullopt;
    const std::optional<Circle> a = as_circle(pair->pair().a());
    const std::optional<Circle> b = as_circle(pair->pair().b());
    return a && b ? std::optional(CirclesStudy{*a, *b}) : std::nullopt;
}

std::optional<ClampStudy> circle_and_box_in(const Explanation& explanation) {
    const PairExplanation* pair = still_pair_in(explanation);
    if (pair == nullptr) return std::nullopt;
    const Collider& a = pair->pair().a();
    const Collider& b = pair->pair().b();
    const std::optional<Box> box = as_box(a) ? as_box(a) : as_box(b);
    const std::optional<Circle> circle = as_circle(as_box(a) ? b : a);
    return box && circle ? std::optional(ClampStudy{*box, *circle, !as_box(a)}) : std::nullopt;
}

std::optional<MoveStudy> move_in(const Explanation& explanation) {
    const auto* pair = dynamic_cast<const PairExplanation*>(&explanation);
    if (pair == nullptr) return std::nullopt;
    const std::optional<PlannedMove>& move = pair->query().move;
    if (!move || move->by == Vec2{}) return std::nullopt;
    return MoveStudy{*pair, pair->query().anchor(), *move};
}

std::optional<HitStudy> hit_in(const Explanation& explanation) {
    const std::optional<MoveStudy> move = move_in(explanation);
    if (!move) return std::nullopt;
    const std::optional<SceneImpact>& hit = move->pair.impact();
    if (!hit) return std::nullopt;
    const std::optional<Vec2> normal = hit->impact.normal;
    if (!normal || dot(*normal, move->move.by) > 0) return std::nullopt;
    return HitStudy{*move, hit->impact, *normal};
}

std::optional<HitStudy> two_balls_in(const Explanation& explanation) {
    const std::optional<HitStudy> hit = hit_in(explanation);
    if (!hit || hit->pair.query().moves_point()) return std::nullopt;
    const PreparedPair& pair = hit->pair.pair();
    return as_circle(pair.b()) && as_circle(pair.obstacles().collider(hit->pair.still()))
               ? hit
               : std::nullopt;
}

std::optional<SlabStudy> slabs_in(const Explanation& explanation) {
    const std::optional<MoveStudy> move = move_in(explanation);
    if (!move || move->pair.test() != TextbookTest::slabs) return std::nullopt;
    std::vector<Shadow> times;
    for (const PairTrace::Entry& entry : move->pair.steps()) {
        const auto* slab = std::get_if<SlabStep>(&entry.step);
        if (slab != nullptr && std::isfinite(slab->entry) && std::isfinite(slab->exit))
            times.push_back({slab->entry, slab->exit});
    }
    if (times.size() != 2) return std::nullopt;
    return SlabStudy{*move, move->pair.query().shapes[move->pair.still()].bounds(), times[0],
                     times[1]};
}

std::optional<RayCircleStudy> ray_and_circle_in(const Explanation& explanation) {
    const std::optional<MoveStudy> move = move_in(explanation);
    if (!move || !move->pair.query().moves_point() || move->pair.steps().empty())
        return std::nullopt;
    const auto* step = std::get_if<QuadraticStep>(&move->pair.steps().front().step);
    return step != nullptr && step->a > 0 ? std::optional(RayCircleStudy{*move, *step})
                                          : std::nullopt;
}

std::optional<RowStudy> rows_in(const Explanation& explanation) {
    const auto* masks = dynamic_cast<const MaskExplanation*>(&explanation);
    if (masks == nullptr || !masks->comparison().overlap) return std::nullopt;
    return RowStudy{masks->comparison()};
}

}  // namespace hitlab
