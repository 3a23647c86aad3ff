// The part of the Fit view that proposes hitboxes, and gives them to frames.
#include <algorithm>

#include "app/scene/scene_size.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/fit/fit_view.hpp"
#include "app/views/fit/hitbox_entries.hpp"
#include "core/fitting/convex_pieces.hpp"
#include "core/geometry/edges.hpp"

namespace hitlab {
namespace {

/// A hitbox that all the frames share becomes one for each, so that one frame's can be replaced.
std::vector<ListedShape> with_hitbox_unshared(const ShapeList& shapes,
                                              std::span<const int> frames) {
    std::vector<ListedShape> entries;
    for (const ListedShape& entry : shapes.entries()) {
        if (!is_hitbox(entry) || entry.traits.frame || entry.traits.locked) {
            entries.push_back(entry);
            continue;
        }
        for (const int frame : frames) entries.push_back({entry.named, {.frame = frame}});
    }
    return entries;
}

}  // namespace

/// A hitbox that was not just proposed, as after a reload or an undo, is known by its form.
Hitbox FitView::kind_in_use() const {
    const std::vector<ListedShape>& entries = context_.document.scene().shapes.entries();
    if (!proposed_.empty() && std::ranges::any_of(entries, [&](const ListedShape& entry) {
            return entry.named.shape() == proposed_.back().named.shape();
        }))
        return last_kind_;
    const Geometry& geometry = std::ranges::find_if(entries, is_hitbox)->named.shape().geometry;
    if (std::holds_alternative<Circle>(geometry)) return Hitbox::circle;
    if (std::holds_alternative<Capsule>(geometry)) return Hitbox::capsule;
    const auto* polygon = std::get_if<Polygon>(&geometry);
    if (polygon == nullptr) return Hitbox::box;
    const auto is_piece = [](const Part& part) {
        return part.rings.size() == 1 && is_convex(part.rings[0]);
    };
    if (!std::ranges::all_of(polygon->parts, is_piece)) return Hitbox::outline;
    return polygon->parts.size() == 1 ? Hitbox::hull : Hitbox::convex;
}

/// A proposal for the cells as they were fits none of the new frames.
void FitView::refit_after_cut() {
    const std::vector<ListedShape>& entries = context_.document.scene().shapes.entries();
    if (!std::ranges::any_of(entries, is_hitbox)) return;
    const bool is_as_proposed = std::ranges::all_of(entries, [&](const ListedShape& entry) {
        return !is_hitbox(entry) || std::ranges::any_of(proposed_, [&](const ListedShape& old) {
            return old.named.shape() == entry.named.shape();
        });
    });
    if (!is_as_proposed)
        return context_.post(
            Notice{tr("The hitboxes were made for another cut, so check that they still fit.")});
    if (options_.frames == Frames::current) options_.frames = Frames::each;
    update();
    propose(kind_in_use(), Edit::propose);
}

/// With one for each, a frame that has a hitbox of its own keeps it.
EditError FitView::fit_to_frames(Frames frames) {
    const bool changes = std::exchange(options_.frames, frames) != frames;
    const ShapeList shapes = context_.document.scene().shapes;
    if (!changes || frames == Frames::current || !has_hitbox(shapes)) return std::nullopt;
    update();
    const Hitbox kind = kind_in_use();
    const std::optional<Fitting>& fitting = canvas_.fitting();
    if (frames != Frames::each || !fitting ||
        std::ranges::none_of(shapes.entries(), is_frames_own_hitbox))
        return propose(kind, Edit::propose);

    std::vector<ListedShape> entries = shapes.entries();
    for (const ListedShape& hitbox :
         fitting->hitbox_for_each(kind).value_or(std::vector<ListedShape>{})) {
        if (std::ranges::none_of(shapes.entries(), [&](const ListedShape& entry) {
                return is_frames_own_hitbox(entry) && entry.traits.frame == hitbox.traits.frame;
            }))
            proposed_.push_back(entries.emplace_back(hitbox));
    }
    if (entries.size() == shapes.size()) return std::nullopt;
    last_kind_ = kind;
    Scene next = context_.document.scene();
    next.shapes = shapes.with_entries(std::move(entries));
    if (auto error = find_size_fault(next.shapes)) return error;
    canvas_.editor().commit(std::move(next), Edit::propose);
    return std::nullopt;
}

EditError FitView::set_outline_vertices(double count) {
    if (!(count >= 3)) return tr("an outline needs at least three vertices");
    options_.vertices = static_cast<std::size_t>(std::min(count, max_outline_vertices));
    update();
    return propose(Hitbox::outline, Edit::slide_vertices);
}

EditError FitView::set_piece_vertices(double count) {
    if (!(count >= 3)) return tr("a piece needs at least three vertices");
    options_.piece_vertices = static_cast<std::size_t>(std::min(count, max_piece_vertices));
    update();
    return propose(Hitbox::convex, Edit::slide_vertices);
}

EditError FitView::propose(Hitbox hitbox, Edit edit) {
    const std::optional<Fitting>& fitting = canvas_.fitting();
    if (!fitting) return std::nullopt;
    last_kind_ = hitbox;
    if (options_.frames == Frames::each && fitting->frame_count() > 1) {
        const std::optional<std::vector<ListedShape>> hitboxes = fitting->hitbox_for_each(hitbox);
        if (!hitboxes) return tr("a frame's outline has over a million vertices");
        const std::size_t skipped =
            static_cast<std::size_t>(fitting->inputs().sprite.sheet.value().grid.count()) -
            hitboxes->size();
        if (skipped > 0)
            context_.post(Notice{tr("Frames fitted: {0}. Skipped, with no solid pixel: {1}.",
                                    hitboxes->size(), skipped)});
        return put_hitboxes(*hitboxes, edit);
    }
    if (fitting->proposals().empty()) return tr("the frame has no solid pixel to fit a hitbox to");
    const Scene& scene = context_.document.scene();
    const bool is_own = options_.frames != Frames::all && frame_count(scene) > 1;
    const Shape& shape = fitting->proposals()[static_cast<std::size_t>(hitbox)].shape;
    return put_hitboxes({{{std::string(hitbox_name), shape},
                          {.frame = is_own ? std::optional(frame_shown(scene)) : std::nullopt}}},
                        edit);
}

/// One frame's hitbox replaces that frame's, and anything else replaces them all.
EditError FitView::put_hitboxes(const std::vector<ListedShape>& hitboxes, Edit edit) {
    Scene next = context_.document.scene();
    const std::optional<int> only_frame =
        hitboxes.size() == 1 ? hitboxes[0].traits.frame : std::nullopt;
    const auto is_replaced = [&](const ListedShape& entry) {
        return entry.named.name() == hitbox_name && !entry.traits.locked &&
               (!only_frame || entry.traits.frame == only_frame);
    };
    const auto is_edited = [&](const ListedShape& entry) {
        const Shape& shape = entry.named.shape();
        return is_replaced(entry) &&
               std::ranges::none_of(
                   proposed_, [&](const ListedShape& old) { return old.named.shape() == shape; }) &&
               std::ranges::count(canvas_.fitting().value().proposals(), shape, &Proposal::shape) ==
                   0;
    };
    std::vector<ListedShape> entries =
        only_frame ? with_hitbox_unshared(next.shapes, canvas_.fitting().value().solid_frames())
                   : next.shapes.entries();
    if (std::ranges::any_of(entries, is_edited))
        context_.post(Notice{
            tr("This replaced your edited “{0}”. Undo brings it back.", std::string(hitbox_name))});
    if (!only_frame) proposed_.clear();
    proposed_.insert(proposed_.end(), hitboxes.begin(), hitboxes.end());

    const auto place = std::ranges::find_if(entries, is_replaced) - entries.begin();
    std::erase_if(entries, is_replaced);
    entries.insert(entries.begin() + place, hitboxes.begin(), hitboxes.end());
    next.shapes = next.shapes.with_entries(std::move(entries));
    if (auto error = find_size_fault(next.shapes)) return error;

    // Selecting ends a run of undo, so a slider must not do it at every step.
    Editor& editor = canvas_.editor();
    const auto index =
        hitboxes.size() == 1 ? std::optional(static_cast<std::size_t>(place)) : std::nullopt;
    if (editor.selection() != index || editor.focus() || editor.selected().is_group())
        editor.select(std::nullopt);
    editor.commit(std::move(next), edit);
    if (editor.selection() != index) editor.select(index);
    return std::nullopt;
}

}  // namespace hitlab
