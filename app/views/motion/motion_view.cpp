#include "app/views/motion/motion_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/base/numbers.hpp"
#include "app/explain/pairs/pair_check.hpp"
#include "app/render/figure/figure.hpp"
#include "app/views/motion/frame_by_frame.hpp"

namespace hitlab {

MotionView::MotionView(const ViewContext& context, const MotionState& state)
    : context_(context),
      choices_(state.choices),
      first_move_(state.choices.by),
      canvas_(context, state.pair) {
    if (context.shows_stand_in) choices_.level.uses_own_scene = false;
    if (choices_.mode == MotionMode::level) level_.emplace(context_, choices_);
    canvas_.editor().set_rules({.has_point = choices_.mode == MotionMode::ray});
    update();
    if (state.pair.canvas.framing) return;
    is_empty(state.pair.canvas.area) ? keep_arrow_in_view() : canvas_.editor().fit();
}

void MotionView::save(ScreenState& state) const {
    MotionState& own = state.edit<MotionState>() = {canvas_.state(), choices_};
    if (level_) own.choices.played = level_->state();
}

void MotionView::keep_arrow_in_view() {
    const std::optional<Vec2> tip = arrow_tip();
    canvas_.editor().keep_in_view(tip ? Box{*tip, *tip} : Box{});
}

void MotionView::commit_move(Vec2 by) {
    Scene next = context_.document.scene();
    choices_.by = by;
    if (by == next.move.value_or(first_move_)) return;
    next.move = by;
    canvas_.editor().commit(std::move(next), Edit::change_move);
}

void MotionView::choose(MotionMode mode) {
    if (std::exchange(choices_.mode, mode) == mode) return;
    choices_.time.reset();
    canvas_.editor().cancel();
    before_drag_.reset();
    const Vec2 size = camera().size;
    if (level_) choices_.played = level_->state();
    level_.reset();
    if (mode == MotionMode::level) {
        // A map that has been opened is meant to be played.
        if (!context_.document.scene().tile_layers.empty() && choices_.played.frames.empty())
            choices_.level.uses_own_scene = true;
        level_.emplace(context_, choices_).apply(action::Resize{size});
    }
    canvas_.analysis().rewind();
    update();
    if (!level_) keep_arrow_in_view();
}

void MotionView::set_level(const LevelOptions& options) {
    // At the usual rate no step is long enough to pass through a wall.
    if (options.bug != choices_.level.bug)
        choices_.frame_rate =
            options.bug == Mistake::end_only ? min_frame_rate : MotionChoices{}.frame_rate;
    choices_.level = options;
    if (options.uses_own_scene && !context_.in_lesson) context_.post(action::ShowUsersScene{});
}

EditError MotionView::perform(MistakeCommand command, Mistake mistake) {
    if (command == MistakeCommand::show_failure) {
        if (!level_) return canvas_.show_failure(mistake);
        if (!level_->show_failure(mistake))
            context_.post(
                Notice{tr("No frame that has been kept shows this mistake. Play with its bug on "
                          "until it happens, and then try again.")});
        return std::nullopt;
    }
    const PairQuery example = counterexample_pair(mistake);
    std::vector<Action> then;
    if (example.move)
        then = {action::SetMove{example.move->by},
                example.moves_point() ? MotionMode::ray : MotionMode::sweep};
    if (mistake == Mistake::end_only) then.emplace_back(action::SetFrameRate{10});
    canvas_.open_example(mistake, example.move ? ViewId::motion : ViewId::pair, then);
    return std::nullopt;
}

Reply MotionView::apply_own(const Action& action) {
    using namespace action;
    return route(
        action, [&](MotionMode mode) { choose(mode); },
        [&](MotionCommand command) {
            if (command == MotionCommand::swap) canvas_.apply(SwapShapes{});
            if (command == MotionCommand::toggle_frames)
                choices_.shows_frames = !choices_.shows_frames.value_or(has_frames_pane_);
        },
        [&](const SetMove& set) {
            EditError error = find_fault(set.by);
            if (!error) commit_move(set.by);
            if (const std::optional<Vec2> tip = arrow_tip();
                tip && !contains(camera().view(), *tip))
                keep_arrow_in_view();
            return error;
        },
        [&](const SetTime& set) {
            choices_.time = set.t ? std::optional(std::clamp(*set.t, 0.0, 1.0)) : std::nullopt;
        },
        [&](SetFrameRate set) {
            choices_.frame_rate = static_cast<int>(std::clamp<double>(
                std::isnan(set.frames) ? 0 : set.frames, min_frame_rate, max_frame_rate));
        },
        [&](SetMaterial set) { choices_.material = set.material; },
        [&](const SetLevel& set) { set_level(set.level); },
        [&](MistakeCommand command) {
            const std::optional<Mistake> mistake = canvas_.analysis().mistake();
            return mistake && command != MistakeCommand::toggle_hatching
                       ? Reply(perform(command, *mistake))
                       : Reply();
        });
}

Reply MotionView::apply(const Action& action) {
    using namespace action;
    Analysis& analysis = canvas_.analysis();
    if (level_ && action.as<Lens>()) level_->pause();
    if (Reply reply = apply_own(action)) return reply;
    if (Reply reply = drag_arrow(action)) return reply;
    const Reply analysed = analysis.apply(action);
    if (level_ && action.as<Resize>()) canvas_.apply(action);
    const Reply handled = level_ ? level_->apply(action) : canvas_.apply(action);
    // A frame that is paused on shows what the bug makes of it.
    if (level_ && action.as<std::variant<LevelCommand, ShowLevelFrame>>() &&
        !level_->is_playing() && choices_.level.bug && analysis.lens() == Lens::summary)
        analysis.apply(ChooseMistake{*choices_.level.bug});
    return handled ? handled : analysed;
}

void MotionView::update() {
    canvas_.update();
    if (!before_drag_) choices_.by = context_.document.scene().move.value_or(first_move_);
    std::optional<PairQuery> query = choices_.query(canvas_.shapes().scene(), canvas_.pair());
    canvas_.editor().set_rules(
        {.has_point = choices_.mode == MotionMode::ray,
         .second_shape = query && !query->moves_point() ? std::optional(query->b) : std::nullopt});
    if (!level_) return canvas_.ask(query);
    level_->update();
    if (level_->is_playing()) {
        if (canvas_.analysis().lens() != Lens::summary) canvas_.analysis().apply(Lens::summary);
        return canvas_.ask(std::nullopt);
    }
    query = level_->query();
    const PairQuery* shown = canvas_.explanation() ? &canvas_.explanation()->query() : nullptr;
    if (shown == nullptr || query->move != shown->move || query->shape_b() != shown->shape_b() ||
        !differs_only_in_place(*query, *shown))
        canvas_.ask(query);
}

void MotionView::add_commands(CommandList& commands) const {
    if (level_) {
        LevelPlay::add_commands(commands);
        commands.add(context_.display.command_for(Layer::grid, tr("Grid and axes"), '1'));
    } else {
        canvas_.add_commands(commands, tr("First contact"));
        commands.add({MotionCommand::toggle_frames,
                      CommandGroup::layer,
                      tr("Once a frame"),
                      {plain_key('5')},
                      true,
                      choices_.shows_frames.value_or(has_frames_pane_)});
        commands.add({MotionCommand::swap,
                      CommandGroup::edit,
                      tr("Swap A and B"),
                      {plain_key('x')},
                      choices_.mode == MotionMode::sweep});
        commands.add_gesture({CommandGroup::pointer, tr("Give B a move"), tr("Drag its arrow")});
    }
    canvas_.analysis().add_commands(commands);
    for (const auto& [mode, label] :
         {std::pair(MotionMode::sweep, tr("Move B")), std::pair(MotionMode::ray, tr("Move P")),
          std::pair(MotionMode::level, tr("Level"))})
        commands.add({mode, CommandGroup::keyboard, label, {}, true, choices_.mode == mode});
}

ViewStatus MotionView::status() const {
    if (level_) {
        ViewStatus status = level_->status();
        canvas_.analysis().describe(status);
        if (!canvas_.explanation()) status.dock = Dock::none;
        return status;
    }
    ViewStatus status = canvas_.status();
    status.pressed = status.pressed || before_drag_;
    const Editor& editor = canvas_.shapes().editor();
    if (is_over_arrow_ || before_drag_) {
        status.hint = tr("Drag the arrow to set the move");
        status.cursor = Cursor::hand;
    } else if (std::holds_alternative<EmptyCanvas>(editor.hovered()) && !editor.draft() &&
               !editor.focus() && choices_.mode == MotionMode::sweep) {
        status.hint = tr("Drag a shape, a vertex or the arrow · the arrow keys move B");
    }
    status.touch_hint = tr("Drag a shape or the arrow");
    const Display& display = context_.display;
    if (canvas_.explanation() && display.shows_point() &&
        canvas_.analysis().lens() == Lens::summary &&
        choices_.shows_frames.value_or(!context_.in_lesson) &&
        (!display.is_hidden() || context_.in_lesson)) {
        status.second_canvas =
            choices_.shows_frames ? SecondCanvas::under : SecondCanvas::under_on_the_desk;
        if (context_.in_lesson)
            status.second_canvas = SecondCanvas::beside;  // A slide's picture is low.
    }
    return status;
}

Text MotionView::position_text(Vec2 on_canvas) const {
    return point_text(tidy(camera().to_world(on_canvas), camera().pixels(1)));
}

Picture MotionView::draw(MarkSheet sheet, PictureStyle style) {
    PairLook look = canvas_.look(style);
    if (level_) {
        look.hatched.reset();
        look.editor = nullptr;
        return level_->draw(std::move(sheet), canvas_.explanation().get(), look);
    }
    look.time = choices_.time;
    if (const std::optional<Vec2> tip = arrow_tip(); tip && style.medium == Medium::window)
        sheet.circle({*tip, camera().pixels(is_over_arrow_ ? 14 : 12)}, {Role::muted, 1.5});
    return canvas_.draw(std::move(sheet), look);
}

std::vector<Picture> MotionView::side_figures() {
    if (!has_frames_pane_ || !canvas_.explanation() || context_.display.is_hidden()) return {};
    MarkSheet sheet(camera(), figure_measure());
    mark_frames(sheet, *canvas_.explanation(), choices_.frame_rate);
    return {side_picture(camera(), std::move(sheet).finish(),
                         context_.words()(tr("TESTED ONCE A FRAME")), figure_measure())};
}

}  // namespace hitlab
