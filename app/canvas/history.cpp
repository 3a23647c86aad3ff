#include "app/canvas/history.hpp"

#include <tuple>
#include "app/scene/scene_size.hpp"

namespace hitlab {

std::optional<HistoryStep> History::undoable() const {
    return now_ > 0 ? std::optional(snapshots_[now_].step) : std::nullopt;
}

std::optional<HistoryStep> History::redoable() const {
    return now_ + 1 < snapshots_.size() ? std::optional(snapshots_[now_ + 1].step) : std::nullopt;
}

void History::commit(Scene next, Edit edit) {
    next = at_frame_shown(std::move(next));
    if (next == state()) return;
    if (next.draft && next.draft == state().draft && next.draft->hole_in &&
        next.shapes != state().shapes)
        next.draft->hole_in = index_after(state().shapes, *next.draft->hole_in, next.shapes);
    const bool continues = running_ && follows(edit);
    snapshots_.resize(continues ? now_ : now_ + 1);
    snapshots_.back().bytes = unshared_bytes(snapshots_.back().scene, next);
    snapshots_.push_back({std::move(next), {edit, view_}});
    forget_oldest();
    now_ = snapshots_.size() - 1;
    running_ = comes_in_runs(edit);
}

void History::undo() {
    if (undoable()) --now_;
    end_run();
}

void History::redo() {
    if (redoable()) ++now_;
    end_run();
}

void History::relabel(const ShapeList& before, const ShapeList& after) {
    for (Snapshot& snapshot : snapshots_) {
        if (snapshot.scene.shapes == before) snapshot.scene.shapes = after;
    }
}

void History::forget_oldest() {
    std::size_t bytes = 0;
    for (const Snapshot& snapshot : snapshots_) bytes += snapshot.bytes;
    while (snapshots_.size() > max_undo_steps + 1 ||
           (bytes > max_bytes_ && snapshots_.size() > 2)) {
        bytes -= snapshots_.front().bytes;
        snapshots_.pop_front();
    }
}

}  // namespace hitlab
