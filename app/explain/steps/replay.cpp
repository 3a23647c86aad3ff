#include "app/explain/steps/replay.hpp"

#include <algorithm>

#include "core/queries/broad_phase.hpp"

namespace hitlab {
namespace {

using Phase = Place::Phase;

/// A tracer that gives each step its place, and folds runs of edges as they come.
class Recorder {
public:
    Recorder(std::vector<ReplayStep>& entries, const Shape& shape, bool folds)
        : entries_(entries), border_first_(kind_of(shape) == ShapeKind::polygon), folds_(folds) {}

    template <class AnyStep>
    AnyStep operator()(const AnyStep& step,
                       std::source_location where = std::source_location::current()) {
        where_ = where;
        record(step);
        return step;
    }

    void begin(Place::Stage stage) {
        stage_ = stage;
        part_ = 0;
    }

private:
    [[nodiscard]] Place at(Phase phase, EdgeId edge = {}, std::size_t turn = 0) const {
        return {stage_, part_, phase, edge.ring, edge.index, turn};
    }

    void keep(const Step& step, const Place& place) {
        entries_.push_back({step, where_, place, tally_});
        in_run_ = false;
    }

    /// Adds the edge to the run that has just ended on the same ring, or else starts one.
    template <class AnyStep>
    void fold(const AnyStep& step, EdgeId edge) {
        if (in_run_ && entries_.back().place.ring == edge.ring) {
            ++entries_.back().edges;
            return;
        }
        keep(step, at(Phase::edges, edge));
        in_run_ = folds_;
    }

    void record(const BoxStep& step) { keep(step, {}); }
    /// A kind's own steps always come in the same order, so their count is their place.
    void record(const OwnStep auto& step) { keep(step, at(Phase::edges, {.index = own_steps_++})); }
    void record(const FillStep& step) { keep(step, at(Phase::count)); }
    void record(const RuleStep& step) { keep(step, {Place::Stage::rule}); }
    void record(const DistanceStep& step) { keep(step, at(Phase::closing)); }
    void record(const BorderStep& step) {
        keep(step, at(border_first_ ? Phase::opening : Phase::closing));
    }
    void record(const IntervalStep& step) {
        keep(step, at(Phase::edges, {.index = static_cast<std::size_t>(step.axis)}));
    }

    void record(const MoveStep& step) {
        ++moves_;
        if (!is_idle(step)) keep(step, {.stage = Place::Stage::moves, .index = moves_});
    }

    void record(const PartStep& step) {
        part_ = step.part;
        tally_ = {};
        in_run_ = false;
    }

    /// An edge that passes the ray's height may yet not count, so its step waits for the next one.
    void record(const HeightStep& step) {
        if (!step.passes) return fold(step, step.edge.id);
        waiting_ = {step, where_, at(Phase::edges, step.edge.id), tally_};
    }

    void record(const CrossingStep& step) {
        if (!step.crosses && folds_) return fold(step, step.edge.id);
        entries_.push_back(waiting_);
        if (step.crosses) {
            ++tally_.crossings;
            tally_.winding += static_cast<int>(step.passage);
        }
        keep(step, at(Phase::edges, step.edge.id, 1));
    }

    /// A run of ever nearer edges is shown by its last.
    void record(const CandidateStep& step) {
        const auto* last = std::get_if<CandidateStep>(&entries_.back().step);
        in_run_ = in_run_ && last != nullptr && last->nearer == step.nearer;
        if (step.nearer) tally_.nearest_edge = step.edge;
        fold(step, step.edge);
        if (!step.nearer) return;
        entries_.back().step = step;
        entries_.back().tally = tally_;
    }

    std::vector<ReplayStep>& entries_;
    bool border_first_;
    bool folds_;
    bool in_run_ = false;
    std::source_location where_;
    Place::Stage stage_ = Place::Stage::test;
    std::size_t part_ = 0;
    std::size_t moves_ = 0;
    std::size_t own_steps_ = 0;
    Tally tally_;
    ReplayStep waiting_;
};

/// Of several parts, the nearest one's last step is shown again at the end.
void add_winner(std::vector<ReplayStep>& entries) {
    const auto distance = [](const ReplayStep& entry) {
        const auto* step = std::get_if<DistanceStep>(&entry.step);
        return step != nullptr ? step->signed_distance : std::numeric_limits<double>::infinity();
    };
    if (std::ranges::count_if(entries,
                              [&](const ReplayStep& m) { return std::isfinite(distance(m)); }) < 2)
        return;
    ReplayStep winner = std::ranges::min(entries, {}, distance);
    winner.place.stage = Place::Stage::winner;
    entries.push_back(winner);
}

}  // namespace

Replay::Replay(const Scene& scene, std::size_t index)
    : shape_(scene.shapes[index]),
      names_(shape_.shape()),
      outline_(outline_of(shape_.shape())),
      point_(scene.point) {
    const Shape& shape = shape_.shape();
    Recorder recorder(entries_, shape, names_.count() > max_unfolded_edges);
    location_ = locate(shape_, point_, scene.epsilon, recorder);
    if (!std::get<BoxStep>(entries_.front().step).passes)
        locate(shape, point_, scene.epsilon, recorder);
    if (location_ == Location::border || kind_of(shape) == ShapeKind::rectangle)
        takes(shape, point_, location_, scene.rule, recorder);
    recorder.begin(Place::Stage::distance);
    nearest(shape, point_, recorder);
    add_winner(entries_);
}

std::size_t Replay::index_at(const Place& place) const {
    if (place.stage == Place::Stage::winner) return entries_.size() - 1;
    const auto after = std::ranges::upper_bound(entries_, place, {}, &ReplayStep::place);
    return static_cast<std::size_t>(after - entries_.begin()) - 1;
}

std::vector<Step> Replay::own_steps(std::size_t index) const {
    std::vector<Step> steps;
    for (const ReplayStep& entry : entries().first(index + 1)) {
        if (std::visit([]<class T>(const T&) { return OwnStep<T>; }, entry.step))
            steps.push_back(entry.step);
    }
    return steps;
}

Segment Replay::world_edge(std::size_t part, EdgeId edge) const {
    const Ring& ring = std::get<Area>(outline_[part]).rings[edge.ring];
    return {ring[edge.index], ring[(edge.index + 1) % ring.size()]};
}

Vec2 Replay::nearest_point(const ReplayStep& entry) const {
    if (outline_.size() == 1) return nearest(shape_.shape(), point_).value_or(Nearest{}).point;
    return closest_on(world_edge(entry.place.part, entry.tally.nearest_edge.value_or(EdgeId{})),
                      point_)
        .point;
}

}  // namespace hitlab
