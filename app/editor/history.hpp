// Undo and redo, as snapshots. They share whatever an edit left alone.
#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "app/editor/edit.hpp"
#include "app/model/scene_size.hpp"

namespace hitlab {

inline constexpr std::size_t most_undo_steps = 1000;

/// The oldest steps go once the rest take more than this, though never the last one.
inline constexpr std::size_t most_undo_bytes = std::size_t{512} << 20;

template <class State>
class History {
public:
    explicit History(State start, std::size_t most_bytes = most_undo_bytes)
        : snapshots_{{std::move(start)}}, most_bytes_(most_bytes) {}

    [[nodiscard]] const State& state() const { return snapshots_[now_].state; }

    [[nodiscard]] std::optional<Edit> undoable() const {
        return now_ > 0 ? std::optional(snapshots_[now_].edit) : std::nullopt;
    }

    [[nodiscard]] std::optional<Edit> redoable() const {
        return now_ + 1 < snapshots_.size() ? std::optional(snapshots_[now_ + 1].edit)
                                            : std::nullopt;
    }

    void commit(State next, Edit edit) {
        if (next == state()) return;
        const bool continues = running_ && snapshots_[now_].edit == edit;
        snapshots_.resize(continues ? now_ : now_ + 1);
        snapshots_.back().bytes = unshared_bytes(snapshots_.back().state, next);
        snapshots_.push_back({std::move(next), edit});
        forget_oldest();
        now_ = snapshots_.size() - 1;
        running_ = comes_in_runs(edit);
    }

    void end_run() { running_ = false; }

    void undo() {
        if (undoable()) --now_;
        end_run();
    }

    void redo() {
        if (redoable()) ++now_;
        end_run();
    }

    /// Changes every snapshot in a way that is not an edit.
    template <class Change>
    void amend(Change change) {
        for (Snapshot& snapshot : snapshots_) change(snapshot.state);
    }

private:
    struct Snapshot {
        State state{};
        Edit edit{};            ///< What led here.
        std::size_t bytes = 0;  ///< That forgetting it would free.
    };

    void forget_oldest() {
        std::size_t bytes = 0;
        for (const Snapshot& snapshot : snapshots_) bytes += snapshot.bytes;
        while (snapshots_.size() > most_undo_steps + 1 ||
               (bytes > most_bytes_ && snapshots_.size() > 2)) {
            bytes -= snapshots_.front().bytes;
            snapshots_.pop_front();
        }
    }

    std::deque<Snapshot> snapshots_;
    std::size_t most_bytes_;
    std::size_t now_ = 0;
    bool running_ = false;
};

}  // namespace hitlab
