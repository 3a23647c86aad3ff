#include <algorithm>
#include <utility>

#include "app/editor/shape_edits.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/panels.hpp"

namespace hitlab {
namespace {

/// Shows a shape's numbers, and sends a changed copy for each one that is typed over.
class ShapeForm {
public:
    ShapeForm(Ui& ui, const Workbench& workbench, std::size_t index, InspectorState& state)
        : ui_(ui),
          workbench_(workbench),
          index_(index),
          state_(state),
          shape_(workbench.scene().shapes[index].shape()) {}

    void operator()(const Circle& circle) {
        field(tr("Centre"), circle, &Circle::center);
        field(tr("Radius"), circle, &Circle::radius);
    }

    void operator()(const Rectangle& rectangle) {
        field(tr("Corner"), rectangle, &Rectangle::corner);
        field(tr("Size"), rectangle, &Rectangle::size);
    }

    void operator()(const RotatedRectangle& rectangle) {
        field(tr("Centre"), rectangle, &RotatedRectangle::center);
        field(tr("Size"), rectangle, &RotatedRectangle::size);
        field(tr("Angle °"), rectangle, &RotatedRectangle::angle);
    }

    void operator()(const Triangle& /*triangle*/) { vertices(); }

    void operator()(const Polygon& /*polygon*/) {
        fill_choice(ui_, index_, shape_);
        vertices();
    }

    void transform() {
        if (!fold(ui_, is_identity(shape_.transform) ? tr("Transform: none") : tr("Transform"),
                  state_.transform_open))
            return;
        const auto& [scale, rotate, translate] = shape_.transform;
        const auto change = [&](const Transform& changed, Edit edit) {
            send({shape_.geometry, changed}, edit);
        };
        if (const auto typed = pair_row(ui_, tr("Scale"), scale))
            change({*typed, rotate, translate}, Edit::scale_shape);
        if (const auto typed = number_row(ui_, tr("Rotate °"), rotate))
            change({scale, *typed, translate}, Edit::rotate_shape);
        if (const auto typed = pair_row(ui_, tr("Translate"), translate))
            change({scale, rotate, *typed}, Edit::move_shape);
        if (!is_identity(shape_.transform) && button(ui_, tr("Remove transform")))
            change({}, Edit::reshape);
    }

private:
    void send(Shape shape, Edit edit) { ui_.send(action::Replace{index_, std::move(shape), edit}); }

    std::optional<double> typed_over(const Text& label, double value) {
        return number_row(ui_, label, value);
    }
    std::optional<Vec2> typed_over(const Text& label, Vec2 value) {
        return pair_row(ui_, label, value);
    }

    template <class Kind, class Value>
    void field(const Text& label, Kind kind, Value Kind::* member) {
        const std::optional<Value> typed = typed_over(label, kind.*member);
        if (!typed) return;
        kind.*member = *typed;
        send({kind, shape_.transform}, Edit::reshape);
    }

    void vertex_row(const std::string& name, Handle handle) {
        const bool focused = handle == workbench_.editor().focus();
        const Spot label = row(ui_, "vertex", focused ? Role::chosen : Role::none, ui_.px(64));
        ui_.write_in({label.box.min + ui_.px(6, 0), label.box.max}, name, Face::bold, Role::ink);
        if (label.clicked)
            ui_.send(action::Select{index_, focused ? std::nullopt : std::optional(handle)});
        ImGui::SameLine();
        if (const auto typed =
                pair_field(ui_, ring_at(shape_, handle.vertex)[handle.vertex.index])) {
            Shape changed = shape_;
            ring_at(changed, handle.vertex)[handle.vertex.index] = *typed;
            send(std::move(changed), Edit::reshape);
        }
        gap(ui_, 3);
    }

    void vertices() {
        const std::vector<PlacedHandle> handles = handles_of(workbench_.scene().shapes, index_);
        const std::optional<Handle> focus = workbench_.editor().focus();
        std::optional<std::size_t> scroll_to;
        if (std::exchange(state_.scrolled_to, focus) != focus && focus) {
            scroll_to = std::ranges::find(handles, *focus, &PlacedHandle::handle) - handles.begin();
        }
        const VertexNames names(shape_);
        const double height = row_height(ui_) + ui_.px(3);
        const double rows = std::clamp(static_cast<double>(handles.size()), 0.1, 3.0);
        row_list(
            "vertices", {ui_.room(), std::floor(rows * height)}, handles.size(), height, scroll_to,
            [&](std::size_t i) { vertex_row(names(handles[i].handle.vertex), handles[i].handle); });
    }

    Ui& ui_;
    const Workbench& workbench_;
    std::size_t index_;
    InspectorState& state_;
    const Shape& shape_;
};

void name_row(Ui& ui, const Workbench& workbench, std::size_t index, InspectorState& state) {
    if (icon_button(ui, state.open ? Icon::open : Icon::closed,
                    ui.words(tr("Show or hide the shape's numbers")), Look::flat)) {
        state.open = !state.open;
    }
    ImGui::SameLine();
    if (auto name = text_field(ui, "##name", workbench.scene().shapes[index].name(),
                               ui.room() - ui.px(2 * 36))) {
        ui.send(action::Rename{index, std::move(*name)});
    }
    ImGui::SameLine();
    command_icon(ui, workbench, ShapeCommand::duplicate, Icon::copy);
    ImGui::SameLine();
    command_icon(ui, workbench, ShapeCommand::remove_shape, Icon::bin);
}

void vertex_buttons(Ui& ui, const Workbench& workbench) {
    const std::optional<Handle> focus = workbench.editor().focus();
    const bool on_vertex = focus && focus->kind == HandleKind::vertex;
    command_button(ui, workbench, ShapeCommand::insert_vertex);
    flow(ui, tr("Delete vertex"));
    if (button(ui, tr("Delete vertex"), on_vertex ? Look::outlined : Look::disabled))
        ui.send(ShapeCommand::remove);
    for (const Command command : {ShapeCommand::cut_hole, ShapeCommand::reverse_ring}) {
        flow(ui, info_of(command).label);
        command_button(ui, workbench, command);
    }
}

}  // namespace

void fill_choice(Ui& ui, std::size_t index, const Shape& shape) {
    const auto& polygon = std::get<Polygon>(shape.geometry);
    row_label(ui, tr("Fill"));
    const std::array fills{name_of(FillRule::even_odd), name_of(FillRule::non_zero)};
    if (const auto fill = choice(ui, fills, static_cast<std::size_t>(polygon.fill)))
        ui.send(
            action::Replace{index,
                            {Polygon{polygon.parts, static_cast<FillRule>(*fill)}, shape.transform},
                            Edit::set_fill});
}

void inspector(Ui& ui, const Box& box, const Workbench& workbench, std::size_t index,
               InspectorState& state) {
    pane("inspector", box, ui.px(12, 8), Scrolling::scrolls, [&] {
        ui.fill({box.min, {box.min.x + 1, box.max.y}}, Role::rule);
        ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
        ImGui::PushID(static_cast<int>(index));
        name_row(ui, workbench, index, state);
        if (state.open) {
            const Shape& shape = workbench.scene().shapes[index].shape();
            ShapeForm form(ui, workbench, index, state);
            if (!is_identity(shape.transform))
                paragraph(ui, ui.words(tr("In local space, before the transform:")), Role::muted);
            std::visit(form, shape.geometry);
            if (kind_of(shape) != ShapeKind::circle) vertex_buttons(ui, workbench);
            form.transform();
        }
        ImGui::PopID();
        state.height = ImGui::GetCursorPosY() + ui.px(3);
    });
}

}  // namespace hitlab
