#include "app/canvas/shapes/drag.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/base/numbers.hpp"
#include "app/canvas/shapes/group_edits.hpp"
#include "app/canvas/shapes/shape_edits.hpp"

namespace hitlab {
namespace {

class DragStep {
public:
    DragStep(const DragStart& start, Pointer pointer)
        : start_(start.scene),
          pressed_at_(start.pressed_at),
          pointer_(pointer),
          camera_(start.camera),
          rules_(start.rules),
          selection_(start.selection),
          lattice_(start.lattice) {}

    std::optional<Preview> operator()(EmptyCanvas /*nothing*/) const { return std::nullopt; }

    std::optional<Preview> operator()(ThePoint /*point*/) const {
        Preview preview{start_, Edit::move_point,
                        snap(start_.point + (pointer_.at - pressed_at_),
                             {start_.shapes, {}, pointer_.snapping}, camera_)};
        preview.scene.point = preview.snap.at;
        return in_range(preview.snap.at) ? std::optional(preview) : std::nullopt;
    }

    std::optional<Preview> operator()(const PlacedHandle& placed) const {
        const std::size_t index = placed.shape;
        const Shape& shape = start_.shapes[index].shape();
        switch (placed.handle.kind) {
            case HandleKind::rotate: return with(index, turned(shape), Edit::rotate_shape, {});
            case HandleKind::scale: return with(index, stretched(shape), Edit::scale_shape, {});
            case HandleKind::center: return move(index, placed.at);
            case HandleKind::vertex:
            case HandleKind::end:
            case HandleKind::radius: break;
        }
        const Snap to = follow(placed.at, {start_.shapes, index});
        return with(index, with_handle_at(shape, placed.handle, to.at, precision()), Edit::reshape,
                    to);
    }

    std::optional<Preview> operator()(const NearbyEdge& edge) const {
        if (!edge.segment)
            return (*this)(PlacedHandle{edge.shape, {HandleKind::radius}, edge.closest.point});
        const Snap to = follow(edge.segment->a, {start_.shapes.without(edge.shape)});
        const Vec2 offset = tidy_sum(to.at, -edge.segment->a);
        return with(
            edge.shape,
            with_edge_moved(start_.shapes[edge.shape].shape(), edge.start, offset, precision()),
            Edit::reshape, to);
    }

    /// It is the handle nearest to the press that snaps, so tiles can be laid edge to edge.
    std::optional<Preview> operator()(Body body) const {
        return move(body.shape, anchor_in(body.shape));
    }

    std::optional<Preview> operator()(GroupHandle handle) const {
        const Vec2 pivot = pivot_of(bounds_of(selection_, start_.shapes));
        if (handle.kind == HandleKind::rotate)
            return with_group({.pivot = pivot, .degrees = angle_about(pivot, 0)},
                              Edit::rotate_group, {});
        return with_group({.pivot = pivot, .factor = factor_about(pivot)}, Edit::scale_group, {});
    }

    [[nodiscard]] std::optional<Preview> move_group(std::size_t held) const {
        const Vec2 anchor = anchor_in(held);
        const Snap to = follow(anchor, {without_group(start_.shapes, {selection_.shapes}).value()});
        return with_group({.offset = tidy_sum(to.at, -anchor)}, Edit::move_group, to);
    }

private:
    [[nodiscard]] Vec2 anchor_in(std::size_t shape) const {
        std::vector<PlacedHandle> handles = handles_of(start_.shapes, shape);
        // It is a rectangle's corner that belongs on the grid, and a circle's centre.
        if (handles.size() > 1 && lattice_)
            std::erase_if(
                handles, [](const PlacedHandle& h) { return h.handle.kind == HandleKind::radius; });
        return std::ranges::min(handles, {},
                                [&](const PlacedHandle& h) { return length(h.at - pressed_at_); })
            .at;
    }

    [[nodiscard]] std::optional<Preview> with_group(const GroupMove& move, Edit edit,
                                                    Snap snap) const {
        Preview preview{start_, edit, snap};
        preview.scene.shapes = with_group_moved(start_.shapes, selection_, move);
        return find_group_fault(preview.scene.shapes, selection_) ? std::nullopt
                                                                  : std::optional(preview);
    }

    [[nodiscard]] double precision() const { return camera_.pixels(1.5); }

    [[nodiscard]] Snap follow(Vec2 anchor, SnapTargets targets) const {
        targets.snapping = pointer_.snapping;
        targets.lattice = lattice_;
        return snap(anchor + (pointer_.at - pressed_at_), targets, camera_);
    }

    [[nodiscard]] std::optional<Preview> move(std::size_t index, Vec2 anchor) const {
        const Snap to = follow(anchor, {start_.shapes.without(index)});
        const Shape shape = moved(start_.shapes[index].shape(), tidy_sum(to.at, -anchor));
        const bool seeks_contact = rules_.second_shape && pointer_.snapping == Snapping::on;
        if (const auto contact =
                seeks_contact ? snap_to_touching(shape, start_.shapes.without(index), camera_)
                              : std::nullopt)
            return with(index, moved(shape, contact->move), Edit::move_shape,
                        {contact->at, SnapKind::touching});
        return with(index, shape, Edit::move_shape, to);
    }

    /// In whole degrees, and drawn to multiples of 15.
    [[nodiscard]] double angle_about(Vec2 pivot, double before) const {
        const Vec2 from = direction(pressed_at_ - pivot);
        const Vec2 to = direction(pointer_.at - pivot);
        const double turned = std::atan2(cross(from, to), dot(from, to)) * (180 / std::numbers::pi);
        const double angle = std::remainder(before + turned, 360.0);
        const double notch = 15 * std::round(angle / 15);
        const bool snaps = pointer_.snapping == Snapping::on && std::abs(angle - notch) <= 3;
        return tidy(snaps ? notch : angle, 1);
    }

    [[nodiscard]] Shape turned(const Shape& shape) const {
        return with_angle(shape, angle_about(placement_of(shape).pivot, angle_of(shape)));
    }

    [[nodiscard]] double factor_about(Vec2 pivot) const {
        const double factor =
            std::max(length(pointer_.at - pivot) / length(pressed_at_ - pivot), 0.01);
        const double notch = std::max(std::round(factor * 2) / 2, 0.5);
        const bool snaps = pointer_.snapping == Snapping::on && std::abs(factor - notch) <= 0.03;
        return tidy(snaps ? notch : factor, 0.01);
    }

    [[nodiscard]] Shape stretched(const Shape& shape) const {
        const Vec2 scale = shape.transform.scale * factor_about(placement_of(shape).pivot);
        const auto denoised = [](double value) { return tidy(value, std::abs(value) * 1e-13); };
        return with_scale(shape, {denoised(scale.x), denoised(scale.y)});
    }

    [[nodiscard]] std::optional<Preview> with(std::size_t index, Shape shape, Edit edit,
                                              Snap snap) const {
        if (find_fault(shape)) return std::nullopt;
        Preview preview{start_, edit, snap};
        if (shape != start_.shapes[index].shape()) {
            preview.scene.shapes =
                start_.shapes.with(index, {start_.shapes[index].name(), std::move(shape)});
        }
        return preview;
    }

    const Scene& start_;
    Vec2 pressed_at_;
    Pointer pointer_;
    const Camera& camera_;
    const EditorRules& rules_;
    const Selection& selection_;
    std::optional<Lattice> lattice_;
};

}  // namespace

std::optional<Preview> dragged(const DragStart& start, const Target& target, Pointer pointer) {
    const DragStep step(start, pointer);
    const std::optional<std::size_t> held = shape_of(target);
    return held && start.selection.is_group() ? step.move_group(*held) : std::visit(step, target);
}

std::optional<Preview> dragged_out(const DragStart& start, ShapeKind kind, const std::string& name,
                                   Pointer pointer) {
    const SnapTargets targets{start.scene.shapes, {}, pointer.snapping, start.lattice};
    const Vec2 from = snap(start.pressed_at, targets, start.camera).at;
    Preview preview{start.scene, Edit::add_shape, snap(pointer.at, targets, start.camera)};
    if (preview.snap.at == from) return std::nullopt;
    const Shape shape{
        kind_for(kind).dragged_out({from, preview.snap.at}, start.camera.pixels(1.5))};
    if (find_fault(shape)) return std::nullopt;
    preview.scene.shapes = start.scene.shapes.plus({name, shape});
    return preview;
}

}  // namespace hitlab
