// The line along the bottom: what the pointer can do, and where it is.

#include "app/gui/drone_panels.hpp"
#include "app/gui/panels.hpp"
#include "app/gui/widgets.hpp"
#include "app/text/numbers.hpp"
#include "core/shapes/rotated_rectangle.hpp"

namespace hitlab {
namespace {

Text snap_hint(SnapKind kind) {
    switch (kind) {
        case SnapKind::grid: return tr("Snapped to the grid · hold Alt to move freely");
        case SnapKind::height: return tr("Level with a vertex · hold Alt to move freely");
        case SnapKind::edge: return tr("Snapped to an edge · hold Alt to move freely");
        case SnapKind::vertex: return tr("Snapped to a vertex · hold Alt to move freely");
        case SnapKind::none: break;
    }
    return tr("Esc cancels the drag");
}

Text handle_hint(HandleKind kind) {
    switch (kind) {
        case HandleKind::vertex: return tr("Drag the vertex · click it, then Del, to delete it");
        case HandleKind::center: return tr("Drag to move the shape");
        case HandleKind::radius: return tr("Drag to change the radius");
        case HandleKind::rotate: return tr("Drag to rotate the shape");
        case HandleKind::scale: return tr("Drag to scale the shape");
    }
    return {};
}

Text hint(const Editor& editor) {
    if (editor.draft()) return tr("Enter finishes · Del takes a vertex back · Esc cancels");
    if (editor.is_pressed()) return snap_hint(editor.current_snap().kind);
    if (editor.focus() && std::holds_alternative<EmptyCanvas>(editor.hovered())) {
        return tr("The arrow keys move the marked handle · Esc gives them back to P");
    }
    return std::visit(
        Overloaded{[](ThePoint) { return tr("Drag P, or move it with the arrow keys"); },
                   [](const PlacedHandle& placed) { return handle_hint(placed.handle.kind); },
                   [](const NearbyEdge& edge) {
                       return edge.segment ? tr("Drag the edge · double-click to add a vertex")
                                           : handle_hint(HandleKind::radius);
                   },
                   [](Body) { return tr("Click to select the shape · drag to move it"); },
                   [](EmptyCanvas) {
                       return tr(
                           "Drag P or a vertex · drag the background to pan · scroll to zoom");
                   }},
        editor.hovered());
}

Text coordinates(const Workbench& workbench, Vec2 pointer) {
    const Camera& camera = workbench.editor().camera();
    const auto rounded = [&](Vec2 p) {
        const double pixel = camera.pixels(1);
        return point_text(tidy(p, pixel), decimals_to_tell(magnitude(p), magnitude(p) + pixel));
    };
    const Vec2 world = camera.to_world(pointer);
    Text position = tr("screen {0} → world {1}", point_text(tidy(pointer, 1)), rounded(world));
    const std::optional<ShapeFindings>& subject = workbench.findings().subject;
    if (!subject || workbench.reveal() == Reveal::hidden) return position;
    const Shape& shape = subject->shape.shape();
    Vec2 local = Frame(shape.transform).to_local(world).local;
    if (const auto* turned = std::get_if<RotatedRectangle>(&shape.geometry)) {
        local = own_frame(*turned).to_local(local).local;
    }
    const bool unscaled = shape.transform.scale == Vec2{1, 1};
    return tr("{0} → local {1}", position, unscaled ? rounded(local) : point_text(local));
}

Text hint(Tool tool) {
    switch (tool) {
        case Tool::move:
            return tr("Drag a sprite · the arrows move it one pixel · drop a PNG on A or B");
        case Tool::paint: return tr("Drag in a sprite's box to make pixels solid");
        case Tool::erase: return tr("Drag in a sprite's box to clear pixels");
        case Tool::probe: return tr("Drag the probe, or move it with the arrow keys");
        case Tool::set_origin:
            return tr("Click where the sprite should turn and flip about · Esc cancels");
        case Tool::pick_frame: return tr("Drag round a frame, or click a cell · Esc cancels");
        case Tool::pick_key: return tr("Click a colour that should never be solid · Esc cancels");
    }
    return {};
}

Text hint(const Workbench& workbench) {
    if (workbench.view() == View::lessons)
        return tr("A lesson leaves your own scene as it is · File → Open starts one of your own");
    if (workbench.view() == View::drone) return drone_hint(workbench.drone());
    if (workbench.view() == View::shapes) return hint(workbench.editor());
    return workbench.view() == View::masks
               ? hint(workbench.sprites().tool())
               : tr("Click a pair to compare it · Space pauses · scroll to zoom");
}

Text pixel_coordinates(const Workbench& workbench, Vec2 pointer) {
    if (workbench.view() == View::drone) return drone_coordinates(workbench, pointer);
    const Pixel place = place_at(workbench.camera().to_world(pointer));
    const auto from = [&](Pixel corner) { return point_text(corner_of(place - corner)); };
    if (workbench.view() == View::swarm || workbench.is_on(GameCommand::pick_frame))
        return tr("pixel {0}", from({}));
    const Both<Pixel>& corners = workbench.sprites().comparison().corners;
    return tr("pixel {0} in A · {1} in B", from(corners.a), from(corners.b));
}

}  // namespace

void status_line(Ui& ui, const Box& box, const Workbench& workbench, std::optional<Vec2> pointer) {
    pane("status line", box, {}, Scrolling::fixed, [&] {
        ui.fill(box, Role::card);
        ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
        const Box inner{box.min + ui.px(14, 0), box.max - ui.px(14, 0)};
        const auto position = workbench.view() == View::shapes ? coordinates : pixel_coordinates;
        const std::string right = pointer ? ui.words(position(workbench, *pointer)) : "";
        const std::string left = ui.words(hint(workbench));
        ui.write_in(inner, right, Face::small, Role::muted, 1);
        if (ui.measure(left + right, Face::small).x + ui.px(20) < size_of(inner).x) {
            ui.write_in(inner, left, Face::small, Role::muted);
        }
    });
}

}  // namespace hitlab
