// Undo and redo, as snapshots. They share every shape that an edit left alone.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "app/model/scene.hpp"
#include "app/text/text.hpp"

namespace hitlab {

enum class Edit : std::uint8_t {
    move_point,
    nudge_point,
    set_epsilon,
    set_rule,
    add_shape,
    duplicate_shape,
    delete_shape,
    rename_shape,
    move_shape,
    rotate_shape,
    scale_shape,
    reshape,
    nudge_handle,
    insert_vertex,
    delete_vertex,
    cut_hole,
    reverse_ring,
    set_fill,
};

Text name_of(Edit edit);

struct Snapshot {
    Scene scene{};
    Edit edit = Edit::add_shape;  ///< What led here.
};

class History {
public:
    static constexpr std::size_t most_steps = 1000;

    explicit History(Scene start) : snapshots_{{std::move(start)}} {}

    [[nodiscard]] const Scene& scene() const { return snapshots_[now_].scene; }
    [[nodiscard]] std::optional<Edit> undoable() const;
    [[nodiscard]] std::optional<Edit> redoable() const;

    /// A run of nudges is one step, as a drag is.
    void commit(Scene scene, Edit edit);
    void end_run() { running_ = false; }
    void undo();
    void redo();

    /// Swaps one list of shapes for another in every snapshot that has it. It is not an edit.
    void relabel(const ShapeList& before, const ShapeList& after);

private:
    std::deque<Snapshot> snapshots_;
    std::size_t now_ = 0;
    bool running_ = false;
};

}  // namespace hitlab
