#include "app/canvas/shapes/shape_canvas.hpp"

#include "app/base/numbers.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/kinds/common/construction_marks.hpp"
#include "app/scene/sprite_pair.hpp"
#include "core/masks/turning.hpp"

namespace hitlab {
namespace {

constexpr Ids<EditTool, 4> edit_tool_ids{{"move", "select", "pan", "draw"}};

Text snap_hint(SnapKind kind) {
    switch (kind) {
        case SnapKind::grid: return tr("Snapped to the grid · hold Alt to move freely");
        case SnapKind::height: return tr("Level with a vertex · hold Alt to move freely");
        case SnapKind::edge: return tr("Snapped to an edge · hold Alt to move freely");
        case SnapKind::vertex: return tr("Snapped to a vertex · hold Alt to move freely");
        case SnapKind::touching: return tr("Snapped to touch · hold Alt to move freely");
        case SnapKind::none: break;
    }
    return tr("Esc cancels the drag");
}

Text handle_hint(HandleKind kind) {
    switch (kind) {
        case HandleKind::vertex: return tr("Drag the vertex · click it, then Del, to delete it");
        case HandleKind::end: return tr("Drag to move this end");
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
    if (editor.tool() == EditTool::draw)
        return tr("Drag to draw: {0} · Esc stops", name_of(editor.drawn_kind()));
    if (editor.tool() == EditTool::pan) return tr("Drag to pan · click to select · scroll to zoom");
    if (editor.selected().is_group() && !std::holds_alternative<ThePoint>(editor.hovered()))
        return tr("Drag any of them to move all · Shift adds or takes out · right-click for more");
    if (!editor.focus() && std::holds_alternative<EmptyCanvas>(editor.hovered())) {
        if (editor.tool() == EditTool::select)
            return tr("Drag a box round shapes or vertices · Shift adds");
        if (editor.arrows_move_selection())
            return tr(
                "The arrow keys move the shape · Esc gives them back to P · right-click for more");
    }
    if (editor.focus() && std::holds_alternative<EmptyCanvas>(editor.hovered())) {
        return tr("The arrow keys move the marked handle · Esc lets go of it");
    }
    return std::visit(
        Overloaded{
            [](ThePoint) { return tr("Drag P, or move it with the arrow keys"); },
            [](const PlacedHandle& placed) { return handle_hint(placed.handle.kind); },
            [](const NearbyEdge& edge) {
                return edge.segment ? tr("Drag the edge · double-click to add a vertex")
                                    : handle_hint(HandleKind::radius);
            },
            [](GroupHandle handle) { return handle_hint(handle.kind); },
            [](Body) {
                return tr("Click to select the shape · drag to move it · Shift selects several");
            },
            [&](EmptyCanvas) {
                return editor.rules().has_point
                           ? tr("Drag P or a vertex · drag the background to pan · scroll to zoom")
                           : tr("Drag a shape or a vertex");
            }},
        editor.hovered());
}

Cursor cursor_for(const Editor& editor) {
    if (editor.tool() == EditTool::pan) return Cursor::hand;
    if (editor.draft() || editor.tool() == EditTool::draw ||
        std::holds_alternative<NearbyEdge>(editor.hovered()))
        return Cursor::crosshair;
    return std::holds_alternative<EmptyCanvas>(editor.hovered()) ? Cursor::arrow : Cursor::hand;
}

}  // namespace

void ShapeCanvasState::write(ObjectText& object) const {
    write_framing(framing, object);
    if (tool != EditTool::move) object.add_string("tool", edit_tool_ids[tool]);
    if (!is_empty(area))
        object.add("area",
                   list_text(std::array{area.min, area.max}, [](Vec2 p) { return json_of(p); }));
}

ShapeCanvasState ShapeCanvasState::read(const Json& object) {
    ShapeCanvasState state{.framing = read_framing(object)};

    if (const auto given = object.find("tool")) state.tool = read_choice(*given, edit_tool_ids);
    if (const auto given = object.find("area")) {
        for (const Json& corner : given->items())
            state.area = merged(state.area, read_pair(corner));
    }
    return state;
}

ShapeCanvas::ShapeCanvas(const ViewContext& context, const ShapeCanvasState& state,
                         std::optional<FitOptions> options)
    : context_(context),
      editor_(context.document, context.canvas_size),
      sheets_(context.document),
      options_(options) {
    take_selection();
    editor_.keep_in_view(state.area);
    editor_.set_tool(state.tool);
    update();
    editor_.viewport().show(state.framing);
}

ShapeCanvasState ShapeCanvas::state() const {
    return {editor_.viewport().framing(), editor_.kept_in_view(), editor_.tool()};
}

/// Another view may have changed the selection since this one was last shown.
void ShapeCanvas::take_selection() {
    editor_.update();
    const std::optional<std::size_t> wanted = context_.display.selection;
    if (wanted == editor_.selection()) return;
    editor_.select(wanted < scene().shapes.size() ? wanted : std::nullopt);
    if (context_.in_lesson) editor_.give_arrows_to_point();
}

std::optional<Side> ShapeCanvas::underlay_side() const {
    return scene().underlay ? std::optional(scene().underlay.value().side) : std::nullopt;
}

void ShapeCanvas::update() {
    editor_.update();
    editor_.set_words(context_.words());
    context_.display.selection = editor_.selection();
    sheets_.update(underlay_side());
    const std::optional<std::size_t> selection = editor_.selection();
    const std::pair explained(
        selection && scene().shapes.is_in_play(*selection) ? selection : std::nullopt,
        context_.display.reveal);
    if (std::exchange(explained_, explained) != explained || !explanation_ ||
        result().scene != scene())
        explanation_ =
            std::make_shared<const PointExplanation>(scene(), explained.first, explained.second);
    update_underlay();
}

void ShapeCanvas::update_underlay() {
    const std::optional<Underlay>& underlay = scene().underlay;
    if (!underlay) {
        editor_.place_underlay({});
        return fitting_.reset();
    }
    const SpritePair& pair = sprites_of(scene());
    const Sprite& sprite = pair.sprites[underlay->side];
    const Footprint footprint = footprint_of(sprite, underlay->anchor, scene().y_axis);
    // A file that changes on disk is no reason to move the camera.
    if (editor_.place_underlay(footprint.box()) &&
        !context_.document.history().follows(Edit::reload))
        editor_.fit();
    if (!fitting_) fitting_.emplace();
    fitting_->update({sprite, pair.rule, footprint, scene().shapes,
                      counted_among(scene().shapes, editor_.selection()), options_});
}

Reply ShapeCanvas::apply(const Action& action) {
    if (Reply reply = sheets_.apply(action, underlay_side(), editor_.camera().size)) return reply;
    return route(
        action, [&](const CanvasAction& pointer) { return editor_.apply(pointer); },
        [&](const action::Resize& resize) { editor_.resize(resize.canvas_size); },
        [&](const action::Zoom& zoom) { editor_.zoom(zoom.factor, zoom.anchor); },
        [&](const action::Pan& pan) { editor_.viewport().pan(pan.offset); },
        [&](const ShapeAction& edit) { return perform(edit); },
        [&](ShapeCommand command) { return perform(command); },
        [&](ArrangeCommand command) { return perform(command); },
        [&](ExportTarget target) { return export_shapes(target); },
        [&](EditTool tool) { editor_.set_tool(tool); },
        [&](const action::AimMenu& aim) { editor_.aim_menu(aim.pointer); },
        [&](CopyCommand what) { copy(what); }, [&](action::Enter) { take_selection(); },
        [&](const action::PasteShapes& pasted) { return paste(pasted); },
        [&](action::Escape) { return editor_.escape() ? Reply::done() : Reply(); },
        [&](SheetCommand /*save_mask*/) {
            if (fitting_) context_.post(mask_export(fitting_->frame()));
        });
}

void ShapeCanvas::add_commands(CommandList& commands) const {
    const bool can_copy = shape_to_copy() != nullptr;
    const bool has_whole_shapes =
        !editor_.selected().shapes.empty() && editor_.selected().vertices.empty();
    // Where hitboxes are made, what is copied is nearly always on its way to a game's code.
    const std::vector<KeyPress> copy_key{ctrl_key('c')};
    const std::vector<KeyPress> no_key;
    commands.add_in_context(
        {ArrangeCommand::cut, CommandGroup::edit, tr("Cut"), {ctrl_key('x')}, has_whole_shapes});
    commands.add_in_context({ArrangeCommand::copy, CommandGroup::edit, tr("Copy"),
                             options_ ? no_key : copy_key, can_copy || has_whole_shapes});
    commands.add({CopyCommand::shape, CommandGroup::edit, tr("Copy as code"),
                  options_ ? copy_key : no_key, can_copy});
    commands.add({CopyCommand::js_test,
                  CommandGroup::edit,
                  tr("Copy this test in JavaScript"),
                  {},
                  can_copy});
    commands.add(
        {CopyCommand::cpp_test, CommandGroup::edit, tr("Copy this test in C++"), {}, can_copy});
    for (std::size_t i = 0; i < export_target_names.all.size(); ++i)
        commands.add({static_cast<ExportTarget>(i),
                      CommandGroup::file,
                      tr("Shapes in {0} format…", std::string(export_target_names.all[i])),
                      {},
                      scene().shapes.size() > 0});
    add_editing_commands(commands);
    add_arranging_commands(commands);
    sheets_.add_commands(commands, underlay_side());
    commands.add({PreferenceCommand::toggle_snapping,
                  CommandGroup::view,
                  tr("Snapping"),
                  {plain_key('s')},
                  true,
                  context_.profile.preferences.snapping == Snapping::on});
    const Display& display = context_.display;
    commands.add(display.command_for(Layer::grid, tr("Grid and axes"), '1'));
    commands.add(display.command_for(Layer::boxes, tr("Bounding boxes"), '2', CommandGroup::layer));
    commands.add(display.command_for(Layer::ray, tr("Ray"), '3', CommandGroup::layer));
    commands.add(display.command_for(Layer::construction, tr("Construction lines"), '4'));
    commands.add(display.command_for(Layer::band, tr("Tolerance band"), '5'));
    commands.add(display.command_for(Layer::field, tr("Distance field"), '6', CommandGroup::layer));
    commands.add(display.command_for(Fold::tolerance, tr("Tolerance")));
    commands.add(display.command_for(Fold::grid_size, tr("Grid size")));

    commands.add_gesture({CommandGroup::pointer, tr("Move P, a handle or a shape"), tr("Drag")});
    commands.add_gesture(
        {CommandGroup::pointer, tr("Add a vertex to an edge"), tr("Double-click")});
    if (editor_.rules().has_groups) {
        commands.add_gesture(
            {CommandGroup::pointer, tr("Select several, by clicks or a box"), tr("Hold Shift")});
        commands.add_gesture(
            {CommandGroup::pointer, tr("What can be done here"), tr("Right-click")});
    }
    commands.add_gesture({CommandGroup::pointer, tr("Move without snapping"), tr("Hold Alt")});
    commands.add_gesture({CommandGroup::keyboard, tr("Move P or what is selected"), arrow_keys});
    commands.add_gesture(
        {CommandGroup::keyboard, tr("In finer steps"), tr("Shift+{0}", tr("arrow"))});
    commands.add_gesture({CommandGroup::keyboard, tr("In coarser steps"),
                          context_.words().with_control(tr("arrow"))});
}

ViewStatus ShapeCanvas::status() const {
    if (const FramePicker* picker = sheets_.picker()) return picker->status();
    constexpr double axis_numbers_height = 16;
    ViewStatus status{.hint = hint(editor_),
                      .touch_hint = editor_.rules().has_point
                                        ? tr("Drag P or a vertex · pinch to zoom")
                                        : tr("Drag a shape or a vertex"),
                      .cursor = cursor_for(editor_),
                      .pressed = editor_.is_pressed(),
                      .in_motion = editor_.is_in_motion(),
                      .busy = renderer_.is_busy(),
                      .scene = &scene(),
                      .margin = {0, axis_numbers_height},
                      .focus = scene().point};
    if (!context_.in_lesson && editor_.rules().has_groups && !editor_.draft() &&
        !std::holds_alternative<ThePoint>(editor_.hovered()))
        status.hold = Hold::opens_menu;
    if (editor_.tool() == EditTool::select)
        status.touch_hint = tr("Drag a box or tap shapes · hold for more");
    if (editor_.tool() == EditTool::draw)
        status.touch_hint = tr("Drag to draw: {0}", name_of(editor_.drawn_kind()));
    status.has_next_stop =
        !editor_.draft() && scene().shapes.size() > 0 && !editor_.is_on_last_handle();
    status.has_previous_stop = !editor_.draft() && editor_.focus().has_value();
    if (const std::optional<Draft>& draft = editor_.draft()) {
        status.prompt = {draft->hole_in ? tr("Place each vertex of the hole.")
                                        : tr("Place each vertex in turn."),
                         tr("Finish"), ShapeCommand::finish};
    }
    return status;
}

const Camera& ShapeCanvas::camera() const {
    return sheets_.picker() != nullptr ? sheets_.picker()->camera() : editor_.camera();
}

Text ShapeCanvas::position_text(Vec2 on_canvas) const {
    if (const FramePicker* picker = sheets_.picker()) return picker->position_text(on_canvas);
    const auto rounded = [&](Vec2 p) {
        const double pixel = camera().pixels(1);
        return point_text(tidy(p, pixel), decimals_to_tell(magnitude(p), magnitude(p) + pixel));
    };
    const Vec2 world = camera().to_world(on_canvas);
    Text position = tr("screen {0} → world {1}", point_text(tidy(on_canvas, 1)), rounded(world));
    const std::optional<ShapeResult>& subject = result().subject;
    if (!subject || context_.display.is_hidden()) return position;
    const Vec2 local = moved(subject->working.moves, world);
    const bool unscaled = subject->shape.shape().transform.scale == Vec2{1, 1};
    return tr("{0} → local {1}", position, unscaled ? rounded(local) : point_text(local));
}

namespace {

void mark_suggested_cells(MarkSheet& sheet, const FrameGrid& grid, const Footprint& footprint) {
    constexpr int max_drawn = 1024;
    for (int frame = 0; frame < std::min(grid.count(), max_drawn); ++frame) {
        const PixelBox cell = frame_box(grid, frame);
        sheet.box(box_between(footprint.to_world(corner_of({cell.left, cell.top})),
                              footprint.to_world(corner_of({cell.right, cell.bottom}))),
                  {Role::second, 1.5});
    }
}

}  // namespace

Picture ShapeCanvas::draw(MarkSheet sheet, PictureStyle style, const ShapeLook& look) {
    if (const FramePicker* picker = sheets_.picker()) return picker->draw(std::move(sheet));
    if (fitting_ && !fitting_->inputs().sprite.sheet && sheets_.suggestion() && !context_.in_lesson)
        mark_suggested_cells(sheet, *sheets_.suggestion(), fitting_->inputs().footprint);
    const ShapePicture picture{editor_, *explanation_, fitting_, context_, look};
    if (style.medium == Medium::figure)
        return ShapeRenderer(Medium::figure).draw(picture, std::move(sheet), style.detail);
    return renderer_.draw(picture, std::move(sheet), style.detail);
}

SharedExplanation point_explanation_in(const ScreenState& state) {
    return std::make_shared<const PointExplanation>(state.scene, state.display.selection);
}

}  // namespace hitlab
