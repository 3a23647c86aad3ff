#include "app/editor/history.hpp"

namespace hitlab {

Text name_of(Edit edit) {
    switch (edit) {
        case Edit::move_point:
        case Edit::nudge_point: return tr("move P");
        case Edit::set_epsilon: return tr("change ε");
        case Edit::set_rule: return tr("change the border rule");
        case Edit::add_shape: return tr("add a shape");
        case Edit::duplicate_shape: return tr("duplicate a shape");
        case Edit::delete_shape: return tr("delete a shape");
        case Edit::rename_shape: return tr("rename a shape");
        case Edit::move_shape: return tr("move a shape");
        case Edit::rotate_shape: return tr("rotate a shape");
        case Edit::scale_shape: return tr("scale a shape");
        case Edit::reshape:
        case Edit::nudge_handle: return tr("change a shape");
        case Edit::insert_vertex: return tr("insert a vertex");
        case Edit::delete_vertex: return tr("delete a vertex");
        case Edit::cut_hole: return tr("cut a hole");
        case Edit::reverse_ring: return tr("reverse a ring");
        case Edit::set_fill: return tr("change the fill rule");
    }
    return {};
}

std::optional<Edit> History::undoable() const {
    return now_ > 0 ? std::optional(snapshots_[now_].edit) : std::nullopt;
}

std::optional<Edit> History::redoable() const {
    return now_ + 1 < snapshots_.size() ? std::optional(snapshots_[now_ + 1].edit) : std::nullopt;
}

void History::commit(Scene scene, Edit edit) {
    if (scene == this->scene()) return;
    const bool continues = running_ && snapshots_[now_].edit == edit;
    snapshots_.resize(continues ? now_ : now_ + 1);
    snapshots_.push_back({std::move(scene), edit});
    if (snapshots_.size() > most_steps + 1) snapshots_.pop_front();
    now_ = snapshots_.size() - 1;
    running_ = edit == Edit::nudge_point || edit == Edit::nudge_handle;
}

void History::relabel(const ShapeList& before, const ShapeList& after) {
    for (Snapshot& snapshot : snapshots_) {
        if (snapshot.scene.shapes == before) snapshot.scene.shapes = after;
    }
}

void History::undo() {
    if (undoable()) --now_;
    end_run();
}

void History::redo() {
    if (redoable()) ++now_;
    end_run();
}

}  // namespace hitlab
