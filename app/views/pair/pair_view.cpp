#include "app/views/pair/pair_view.hpp"

#include "app/base/numbers.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

PairView::PairView(const ViewContext& context, const PairState& state)
    : context_(context), canvas_(context, state.pair), shows_minkowski_(state.shows_minkowski) {
    canvas_.editor().set_rules({.has_point = false});
    update();
    if (!state.pair.canvas.framing) canvas_.editor().fit();
}

void PairView::save(ScreenState& state) const {
    state.edit<PairState>() = {canvas_.state(), shows_minkowski_};
}

EditError PairView::perform(PairCommand command) {
    if (command == PairCommand::toggle_minkowski) shows_minkowski_ = !shows_minkowski_;
    if (command == PairCommand::swap) canvas_.apply(action::SwapShapes{});
    if (command != PairCommand::push || !canvas_.explanation()) return std::nullopt;
    const PairExplanation& found = *canvas_.explanation();
    return canvas_.editor().replace(found.query().b,
                                    translated(found.query().shape_b(), found.collision().push),
                                    Edit::move_shape);
}

Reply PairView::apply(const Action& action) {
    Reply own = route(
        action, [&](PairCommand command) { return perform(command); },
        [&](const action::PlaceSecondShape& wanted) {
            const std::optional<PairQuery> pair = canvas_.pair();
            return pair ? canvas_.shift_mover(tidy_sum(wanted.middle, -pair->anchor()),
                                              Edit::nudge_handle)
                        : std::nullopt;
        },
        [&](MistakeCommand command) {
            const std::optional<Mistake> mistake = canvas_.analysis().mistake();
            if (!mistake || command == MistakeCommand::toggle_hatching) return Reply();
            if (command == MistakeCommand::show_failure)
                return Reply(canvas_.show_failure(*mistake));
            canvas_.open_example(*mistake, ViewId::pair);
            return Reply::done();
        },
        [&](Lens lens) { return lens == Lens::microscope ? Reply::done() : Reply(); });
    if (own) return own;
    const Reply analysed = canvas_.analysis().apply(action);
    const Reply edited = canvas_.apply(action);
    return edited ? edited : analysed;
}

void PairView::update() {
    canvas_.update();
    const std::optional<PairQuery> pair = canvas_.pair();
    canvas_.ask(pair);
    canvas_.editor().set_rules(
        {.has_point = false, .second_shape = pair ? std::optional(pair->b) : std::nullopt});
}

void PairView::add_commands(CommandList& commands) const {
    const auto& explanation = canvas_.explanation();
    const bool can_push = explanation &&
                          explanation->collision().relation == Relation::overlapping &&
                          !context_.display.is_hidden();
    canvas_.add_commands(commands, tr("Push or gap"));
    commands.add(context_.display.command_for(Layer::construction, tr("Construction lines"), '4'));
    commands.add({PairCommand::toggle_minkowski,
                  CommandGroup::layer,
                  tr("Minkowski picture"),
                  {plain_key('5')},
                  true,
                  shows_minkowski_});
    canvas_.analysis().add_commands(commands);
    commands.add(
        {PairCommand::push, CommandGroup::edit, tr("Push B out"), {plain_key('e')}, can_push});
    commands.add({PairCommand::swap,
                  CommandGroup::edit,
                  tr("Swap A and B"),
                  {plain_key('x')},
                  explanation != nullptr});
}

bool PairView::has_minkowski_pane() const {
    return shows_minkowski_ && canvas_.explanation() && context_.display.shows_point() &&
           canvas_.analysis().lens() == Lens::summary &&
           (!context_.display.is_hidden() || context_.in_lesson);
}

ViewStatus PairView::status() const {
    ViewStatus status = canvas_.status();
    const Editor& editor = canvas_.shapes().editor();
    if (std::holds_alternative<EmptyCanvas>(editor.hovered()) && !editor.draft() && !editor.focus())
        status.hint = tr("Drag a shape or a vertex · the arrow keys move B");
    status.touch_hint = tr("Drag a shape · tap it to change its vertices");
    if (has_minkowski_pane()) status.second_canvas = SecondCanvas::beside;
    status.busy = status.busy ||
                  (has_minkowski_pane() && !context_.display.is_hidden() && minkowski_.is_busy());
    return status;
}

Text PairView::position_text(Vec2 on_canvas) const {
    return point_text(tidy(camera().to_world(on_canvas), camera().pixels(1)));
}

Picture PairView::draw(MarkSheet sheet, PictureStyle style) {
    return canvas_.draw(std::move(sheet), canvas_.look(style));
}

std::vector<Picture> PairView::side_figures() {
    if (!has_minkowski_pane() || context_.display.is_hidden()) return {};
    return {MinkowskiPicture().figure(*canvas_.explanation(), camera(), context_.words())};
}

void PairView::main_controls(Ui& ui) {
    command_button(ui, PairCommand::push);
    flow(ui, ui.commands.label(PairCommand::swap));
    command_button(ui, PairCommand::swap);
}

void PairView::tools(Ui& ui, const Box& box) {
    left_pane(
        ui, "pair panel", box,
        [&] {
            if (const std::optional<PairQuery> pair = canvas_.pair()) {
                for (const Member member : {Member::a, Member::b}) member_menu(ui, member, *pair);
            }
            shape_tools(ui, canvas_.shapes(), panels_.scene);
        },
        [&] { stand_in_picker(ui, context_, pair_view_type().stand_ins); });
}

void PairView::results(Ui& ui, const ResultPanes& panes) {
    pair_results(ui, panes, canvas_, panels_);
    if (canvas_.explanation() && !is_empty(panes.second_canvas))
        minkowski_.draw(ui, panes.second_canvas, *canvas_.explanation(), camera().y_axis);
}

void PairView::control(Ui& ui, Control control) {
    if (control == Control::epsilon || control == Control::point)
        shape_control(ui, canvas_.shapes(), control);
}

}  // namespace hitlab
