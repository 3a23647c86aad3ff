#include "app/views/pair/pair_view.hpp"

#include "app/base/numbers.hpp"
#include "app/explain/convex/convex_narration.hpp"
#include "app/explain/pairs/pair_narration.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

PairView::PairView(const ViewContext& context, const PairState& state)
    : context_(context),
      canvas_(context, state.pair),
      shows_minkowski_(state.shows_minkowski),
      method_(state.method),
      direction_(state.direction) {
    canvas_.editor().set_rules({.has_point = false});
    update();
    if (!state.pair.canvas.framing) canvas_.editor().fit();
}

void PairView::save(ScreenState& state) const {
    state.edit<PairState>() = {canvas_.state(), shows_minkowski_, method_, direction_};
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

/// Support points are hard to follow without the picture of A − B, so that comes and goes with
/// them.
void PairView::choose(PairMethod method) {
    if (std::exchange(method_, method) == method) return;
    shows_minkowski_ = method == PairMethod::support || method == PairMethod::gjk;
    canvas_.analysis().rewind();
    if (!context_.in_lesson) context_.display.moment.reset();
}

Reply PairView::apply(const Action& action) {
    Reply own = route(
        action, [&](PairCommand command) { return perform(command); },
        [&](PairMethod method) { choose(method); },
        [&](action::TurnDirection wanted) {
            if (std::isfinite(wanted.degrees)) direction_ = within_a_turn(wanted.degrees);
        },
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
        });
    if (own) return own;
    const Reply analysed = canvas_.analysis().apply(action);
    const Reply edited = canvas_.apply(action);
    return edited ? edited : analysed;
}

void PairView::update() {
    canvas_.update();
    const std::optional<PairQuery> pair = canvas_.pair();
    canvas_.ask(with_method(pair, method_, direction_));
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
           (canvas_.analysis().lens() == Lens::summary ||
            (canvas_.analysis().lens() == Lens::steps && difference_look())) &&
           (!context_.display.is_hidden() || context_.in_lesson);
}

std::optional<DifferenceLook> PairView::difference_look() const {
    const auto& explanation = canvas_.explanation();
    if (!explanation || !explanation->convex_walk() || method_ == PairMethod::clipping)
        return std::nullopt;
    const PairLook look = canvas_.look({});
    return DifferenceLook{*explanation, look.step, look.moment,
                          context_.display.shows(Layer::construction)};
}

ViewStatus PairView::status() const {
    ViewStatus status = canvas_.status();
    const Editor& editor = canvas_.shapes().editor();
    if (std::holds_alternative<EmptyCanvas>(editor.hovered()) && !editor.draft() && !editor.focus())
        status.hint = tr("Drag a shape or a vertex · the arrow keys move B");
    status.touch_hint = tr("Drag a shape · tap it to change its vertices");
    if (has_minkowski_pane()) status.second_canvas = SecondCanvas::beside;
    status.busy = status.busy || (has_minkowski_pane() && !difference_look() &&
                                  !context_.display.is_hidden() && minkowski_.is_busy());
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
    if (const std::optional<DifferenceLook> look = difference_look())
        return {difference_figure(*look, camera(), context_.words())};
    return {MinkowskiPicture().figure(*canvas_.explanation(), camera(), context_.words())};
}

void PairView::method_menu(Ui& ui) const {
    if (!canvas_.explanation()) return;
    const auto name = [&](PairMethod method) {
        return method == PairMethod::usual ? name_of(canvas_.explanation()->test())
                                           : name_of(method);
    };
    heading(ui, tr("METHOD"));
    menu(ui, "methods", drop_down(ui, name(method_)), [&] {
        for (const PairMethod method :
             {PairMethod::usual, PairMethod::support, PairMethod::gjk, PairMethod::clipping}) {
            if (method == PairMethod::support) menu_heading(ui, ui.words(tr("FOR CONVEX SHAPES")));
            if (menu_item(ui, ui.words(name(method)), method == method_ ? "✓" : ""))
                ui.send(method);
        }
    });
    if (difference_look()) direction_slider(ui);
}

void PairView::direction_slider(Ui& ui) const {
    const Text label = method_ == PairMethod::gjk ? tr("First direction, in degrees")
                                                  : tr("Direction, in degrees");
    paragraph(ui, ui.words(label), Role::muted);
    const Slide slide = slider_row(ui, label, direction_, {0, 359}, Caption::hidden);
    if (slide.value) ui.send(action::TurnDirection{*slide.value});
}

void PairView::main_controls(Ui& ui) {
    command_button(ui, PairCommand::push);
    flow(ui, ui.commands.label(PairCommand::swap));
    command_button(ui, PairCommand::swap);
    method_menu(ui);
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
    if (!canvas_.explanation() || is_empty(panes.second_canvas)) return;
    if (const std::optional<DifferenceLook> look = difference_look())
        return difference_.draw(ui, panes.second_canvas, *look, camera().y_axis);
    minkowski_.draw(ui, panes.second_canvas, *canvas_.explanation(), camera().y_axis);
}

void PairView::control(Ui& ui, Control control) {
    if (control == Control::direction) direction_slider(ui);
    if (control == Control::epsilon || control == Control::point)
        shape_control(ui, canvas_.shapes(), control);
}

}  // namespace hitlab
