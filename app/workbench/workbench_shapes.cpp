// The workbench's actions and commands in the Shapes view.
#include <set>

#include "app/editor/shape_edits.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

Objection Workbench::perform(const ShapeAction& action) {
    using namespace action;
    const bool ends_draft =
        std::holds_alternative<Select>(action) || std::holds_alternative<AddShape>(action);
    if (ends_draft && editor_.draft() && !editor_.draft()->vertices.empty())
        return tr("finish or cancel the outline first");
    return dispatch(
        action,
        Overloaded{
            [&](const Select& a) { editor_.select(a.shape, a.focus); },
            [&](const SetPoint& a) { return editor_.set_point(a.point); },
            [&](SetEpsilon a) { return editor_.set_epsilon(a.epsilon); },
            [&](const SlidePoint& a) { return editor_.set_point(a.point, Edit::nudge_point); },
            [&](SlideEpsilon a) { return editor_.set_epsilon(a.epsilon, Edit::slide_epsilon); },
            [&](SetRule a) { editor_.set_rule(a.rule); },
            [&](AddShape a) { return editor_.add(unused_name(words_(name_of(a.kind))), a.kind); },
            [&](const Replace& a) { return editor_.replace(a.index, a.shape, a.edit); },
            [&](const Rename& a) { return editor_.rename(a.index, a.name); }});
}

Objection Workbench::perform(ShapeCommand command) {
    using enum ShapeCommand;
    const std::size_t subject = findings_.subject ? findings_.subject->index : 0;
    switch (command) {
        case draw_polygon:
            if (!editor_.draft())
                editor_.start_draft({.name = unused_name(words_(name_of(ShapeKind::polygon)))});
            break;
        case cut_hole: editor_.start_draft({.hole_in = editor_.selection()}); break;
        case finish: return editor_.finish_draft();
        case duplicate: return editor_.duplicate(unused_name(scene().shapes[subject].name()));
        case remove: return editor_.remove();
        case remove_shape: editor_.remove_shape(); break;
        case insert_vertex: return editor_.insert_vertex();
        case reverse_ring: return editor_.reverse_ring();
        case next_handle: editor_.cycle_focus(Way::forward, subject); break;
        case previous_handle: editor_.cycle_focus(Way::back, subject); break;
        case toggle_snapping:
            preferences_.snapping = is_on(command) ? Snapping::off : Snapping::on;
            break;
        case toggle_working: preferences_.working = !preferences_.working; break;
    }
    return std::nullopt;
}

bool Workbench::can(ShapeCommand command) const {
    using enum ShapeCommand;
    const std::optional<std::size_t> selection = editor_.selection();
    const Shape* shape =
        selection && !editor_.draft() ? &scene().shapes[*selection].shape() : nullptr;
    switch (command) {
        case finish: return editor_.draft().has_value();
        case next_handle:
        case previous_handle: return !editor_.draft();
        case duplicate:
        case remove_shape: return shape != nullptr;
        case insert_vertex:
        case cut_hole: return shape != nullptr && kind_of(*shape) != ShapeKind::circle;
        case reverse_ring:
            return shape != nullptr &&
                   !ring_at(*shape, editor_.focus().value_or(Handle{}).vertex).empty();
        default: return true;
    }
}

/// "circle 2", for a stem of "circle" or "circle 1".
std::string Workbench::unused_name(const std::string& stem) const {
    std::set<std::string_view> names;
    for (const SceneShape& shape : scene().shapes.all()) names.insert(shape.name());
    const std::size_t last = stem.find_last_not_of("0123456789");
    const std::string base =
        last != std::string::npos && stem[last] == ' ' ? stem.substr(0, last) : stem;
    for (int number = names.contains(base) ? 2 : 1;; ++number) {
        std::string name = base + " " + std::to_string(number);
        if (!names.contains(name)) return name;
    }
}

}  // namespace hitlab
