// Undo and redo, as snapshots of the whole scene. They share whatever an edit left alone.
#pragma once

#include <deque>

#include "app/canvas/edit.hpp"
#include "app/scene/scene.hpp"
#include "app/scene/view_id.hpp"

namespace hitlab {

inline constexpr std::size_t max_undo_steps = 1000;

/// The oldest steps go once the rest take more than this, though never the last one.
inline constexpr std::size_t max_undo_bytes = std::size_t{512} << 20;

struct HistoryStep {
    Edit edit{};
    ViewId view{};  ///< Where the edit was made.
};

class History {
public:
    explicit History(Scene start = {}, std::size_t most_bytes = max_undo_bytes)
        : snapshots_{{std::move(start)}}, max_bytes_(most_bytes) {}

    [[nodiscard]] const Scene& state() const { return snapshots_[now_].scene; }
    [[nodiscard]] std::optional<HistoryStep> undoable() const;
    [[nodiscard]] std::optional<HistoryStep> redoable() const;

    /// Did this kind of edit lead to the present scene?
    [[nodiscard]] bool follows(Edit edit) const {
        return now_ > 0 && snapshots_[now_].step.edit == edit;
    }

    /// A scene that is no different is no step.
    void commit(Scene next, Edit edit);
    /// Changes what is looked at, such as the frame. It is no step, and leaves Redo as it is.
    void look(Scene next) { snapshots_[now_].scene = at_frame_shown(std::move(next)); }
    void end_run() { running_ = false; }
    void undo();
    void redo();

    /// Later edits are recorded as made in this view.
    void set_view(ViewId view) { view_ = view; }

    /// Puts in the same shapes under other names, in every snapshot where they are still unedited.
    void relabel(const ShapeList& before, const ShapeList& after);

private:
    struct Snapshot {
        Scene scene{};
        HistoryStep step{};     ///< The one that led to this scene.
        std::size_t bytes = 0;  ///< The memory that forgetting it would free.
    };

    void forget_oldest();

    std::deque<Snapshot> snapshots_;
    std::size_t max_bytes_;
    std::size_t now_ = 0;
    bool running_ = false;
    ViewId view_{};
};

}  // namespace hitlab
