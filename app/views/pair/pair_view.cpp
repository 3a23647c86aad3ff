#include "app/views/pair/pair_view.hpp"
#include "app/base/numbers.hpp"
#include "app/canvas/shapes/editor_marks.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/scene/examples.hpp"

namespace hitlab {

namespace {

/// What the analysis follows while there is nothing to test.
class NothingToTest final : public Explanation {
public:
    [[nodiscard]] Headline headline(const Translator& /*words*/) const override { return {}; }
    [[nodiscard]] std::optional<double> measure(MeasureId /*id*/) const override {
        return std::nullopt;
    }
    [[nodiscard]] std::optional<Place> place_of(std::size_t index) const override {
        return Place{.index = index};
    }
    [[nodiscard]] std::vector<Mistake> mistakes() const override {
        std::vector<Mistake> all = mistakes_in(QueryKind::pair);
        std::ranges::copy(mistakes_in(QueryKind::move), std::back_inserter(all));
        return all;
    }
};

}  // namespace

PairView::PairView(const ViewContext& context, const PairState& state)
    : context_(context),
      choices_(state.choices),
      canvas_(context, state.canvas),
      analysis_(state.analysis, context.display, Stepping::in_own_lens,
                std::make_shared<const NothingToTest>()),
      followed_selection_(canvas_.editor().selection()) {
    if (choices_.mode == PairMode::level) level_.emplace(context_, choices_);
    update();
    if (state.analysis.step) analysis_.apply(action::GoToStep{*state.analysis.step});
    if (!state.canvas.framing) canvas_.editor().fit();
}

void PairView::save(ScreenState& state) const {
    state.edit<PairState>() = {canvas_.state(), analysis_.state(), choices_};
    if (level_) state.edit<PairState>().choices.played = level_->state();
}

void PairView::choose(PairMode mode) {
    if (std::exchange(choices_.mode, mode) == mode) return;
    choices_.time.reset();
    canvas_.editor().cancel();
    const Vec2 size = camera().size;
    if (level_) choices_.played = level_->state();
    level_.reset();
    if (mode == PairMode::level) level_.emplace(context_, choices_).apply(action::Resize{size});
    analysis_.rewind();
    update();
    if (level_ || before_arrow_) return;
    const std::optional<Vec2> tip = mode != PairMode::still ? arrow_tip() : std::nullopt;
    canvas_.editor().keep_in_view(tip ? Box{*tip, *tip} : Box{});
}

void PairView::choose(Member member, std::size_t index) {
    std::size_t& own = member == Member::a ? choices_.a : choices_.b;
    std::size_t& other = member == Member::a ? choices_.b : choices_.a;
    if (other == index) other = own;
    own = index;
}

EditError PairView::place_mover(Vec2 shift, Edit edit) {
    if (!explanation_ || level_) return std::nullopt;
    const PairQuery& query = explanation_->query();
    if (query.moves_point()) return canvas_.editor().set_point(tidy_sum(query.anchor(), shift));
    return canvas_.editor().replace(query.b, moved(query.shape_b(), shift), edit);
}

EditError PairView::perform(PairCommand command) {
    if (!explanation_) return std::nullopt;
    const PairQuery& query = explanation_->query();
    if (command == PairCommand::push)
        return canvas_.editor().replace(
            query.b, translated(query.shape_b(), explanation_->collision().push), Edit::move_shape);
    choices_.a = query.b;
    choices_.b = query.a;
    return std::nullopt;
}

EditError PairView::perform(MistakeCommand command) {
    const std::optional<Mistake> mistake = analysis_.mistake();
    if (!mistake) return std::nullopt;
    if (command == MistakeCommand::open_counterexample) {
        open_counterexample(*mistake);
    } else if (level_) {
        if (!level_->show_failure(*mistake))
            context_.post(
                Notice{tr("This mistake is wrong in none of the frames that have been kept. Switch "
                          "its bug on, play until you feel it, and try again.")});
    } else if (const auto shift = explanation_ && !level_
                                      ? find_failing_shift(*mistake, explanation_->pair())
                                      : std::nullopt) {
        return place_mover(*shift, Edit::move_shape);
    } else {
        context_.post(no_failure_notice());
    }
    return std::nullopt;
}

void PairView::open_counterexample(Mistake mistake) {
    const PairQuery example = counterexample_pair(mistake);
    std::vector<SceneShape> shapes;
    for (const SceneShape& shape : example.shapes.all())
        shapes.emplace_back(std::string(1, static_cast<char>('A' + shapes.size())), shape.shape());
    const Scene scene{ShapeList(std::move(shapes)), example.anchor(), 0};
    std::vector<Action> then{PairMode::still, action::ChooseShape{Member::a, 0},
                             action::ChooseShape{Member::b, 1}};
    if (example.move)
        then.insert(then.end(), {action::SetMove{example.move->by},
                                 example.moves_point() ? PairMode::ray : PairMode::sweep});
    if (mistake == Mistake::end_only) then.emplace_back(action::SetFrameRate{10});
    then.emplace_back(action::Fit{});
    if (!context_.in_lesson)
        return context_.post(Work{.screen = {ViewId::pair, scene},
                                  .origin = {.title = info_of(mistake).title},
                                  .then = then});
    // Opening a document would end the lesson, so there the example is an edit.
    canvas_.editor().select(std::nullopt);
    canvas_.editor().commit(scene, Edit::paste);
    for (const Action& next : then) context_.post(next);
}

Reply PairView::apply_own(const Action& action) {
    using namespace action;
    return route(
        action, [&](PairMode mode) { choose(mode); },
        [&](PairCommand command) { return perform(command); },
        [&](ChooseShape chosen) { choose(chosen.as, chosen.index); },
        [&](const SetMove& set) {
            EditError error = find_fault(set.by);
            if (!error) choices_.by = set.by;
            return error;
        },
        [&](const SetTime& set) {
            choices_.time = set.t ? std::optional(std::clamp(*set.t, 0.0, 1.0)) : std::nullopt;
        },
        [&](SetFrameRate set) {
            choices_.frame_rate = static_cast<int>(std::clamp<double>(
                std::isnan(set.frames) ? 0 : set.frames, min_frame_rate, max_frame_rate));
        },
        [&](const SetLevel& set) {
            // At the usual rate no step is long enough to pass through a wall.
            if (set.level.bug != choices_.level.bug)
                choices_.frame_rate =
                    set.level.bug == Mistake::end_only ? min_frame_rate : PairChoices{}.frame_rate;
            choices_.level = set.level;
        },
        [&](ShowSecondPicture set) { choices_.second_picture = set.on; },
        [&](const PlaceSecondShape& wanted) {
            return explanation_
                       ? place_mover(tidy_sum(wanted.middle, -explanation_->query().anchor()),
                                     Edit::nudge_handle)
                       : std::nullopt;
        },
        [&](MistakeCommand command) {
            return command == MistakeCommand::toggle_hatching ? Reply() : Reply(perform(command));
        },
        [&](Lens lens) { return lens == Lens::microscope ? Reply::done() : Reply(); });
}

Reply PairView::apply(const Action& action) {
    using namespace action;
    if (const auto chosen = action.as<ChooseMistake>(); chosen && !level_) {
        const bool needs_move = query_of(chosen->mistake) == QueryKind::move;
        if (needs_move == (choices_.mode == PairMode::still))
            choose(needs_move ? PairMode::sweep : PairMode::still);
    }
    if (level_ && action.as<Lens>()) level_->pause();
    if (Reply reply = apply_own(action)) return reply;
    if (Reply reply = level_ ? Reply() : drag_arrow(action)) return reply;
    const Reply analysed = analysis_.apply(action);
    if (level_ && action.as<Resize>()) canvas_.apply(action);
    const Reply handled = level_ ? level_->apply(action) : canvas_.apply(action);
    // A frame that is paused on shows what the bug makes of it.
    if (level_ && action.as<LevelCommand>() && !level_->is_playing() && choices_.level.bug &&
        analysis_.lens() == Lens::summary)
        analysis_.apply(ChooseMistake{*choices_.level.bug});
    return handled ? handled : analysed;
}

void PairView::update() {
    canvas_.update();
    // A third shape that is picked up becomes B.
    const std::optional<std::size_t> selection = canvas_.editor().selection();
    if (std::exchange(followed_selection_, selection) != selection && selection &&
        selection != choices_.a && choices_.mode != PairMode::ray)
        choices_.b = *selection;

    if (level_) level_->update();
    if (level_ && level_->is_playing() && analysis_.lens() != Lens::summary)
        analysis_.apply(Lens::summary);
    std::optional<PairQuery> query = choices_.query(canvas_.scene());
    if (level_) query = level_->is_playing() ? std::nullopt : std::optional(level_->query());
    const auto is_same_frame = [&] {
        return level_ && query->move == explanation_->query().move &&
               query->shape_b() == explanation_->query().shape_b() &&
               differs_only_in_place(*query, explanation_->query());
    };
    if (!query) {
        explanation_.reset();
    } else if (!explanation_ || (*query != explanation_->query() && !is_same_frame())) {
        explanation_ = last_explanation_ =
            std::make_shared<const PairExplanation>(*query, last_explanation_.get());
    }
    analysis_.follow(explanation_ ? SharedExplanation(explanation_)
                                  : std::make_shared<const NothingToTest>());
    const bool has_point = choices_.mode == PairMode::ray;
    canvas_.editor().set_rules(
        {.has_point = has_point,
         .second_shape = query && !has_point && !level_ ? std::optional(query->b) : std::nullopt});
}

void PairView::add_commands(CommandList& commands) const {
    if (level_) LevelPlay::add_commands(commands);
    CommandList editing;
    if (!level_) canvas_.add_commands(editing);
    for (const CommandInfo& info : editing.all()) {
        const std::optional<CopyCommand> copy = info.command.as<CopyCommand>();
        if (!info.command.as<Layer>() && !info.command.as<SheetCommand>() &&
            copy.value_or(CopyCommand::shape) == CopyCommand::shape)
            commands.add(info);
    }
    for (const Gesture& gesture : editing.gestures()) commands.add_gesture(gesture);
    commands.add(context_.display.command_for(Layer::grid, tr("Grid and axes"), '1'));
    if (!level_)
        commands.add(context_.display.command_for(Layer::ray, tr("Push, distance or contact"), '3',
                                                  CommandGroup::layer));
    if (!level_)
        commands.add(
            context_.display.command_for(Layer::construction, tr("Construction lines"), '4'));
    analysis_.add_commands(commands);

    const bool is_pair = explanation_ && !level_ && !explanation_->query().moves_point();
    const bool can_push = is_pair && explanation_->collision().relation == Relation::overlapping &&
                          !context_.display.is_hidden();
    commands.add(
        {PairCommand::push, CommandGroup::edit, tr("Push B out"), {plain_key('e')}, can_push});
    commands.add(
        {PairCommand::swap, CommandGroup::edit, tr("Swap A and B"), {plain_key('x')}, is_pair});
    for (const auto& [mode, label] :
         {std::pair(PairMode::still, tr("Still")), std::pair(PairMode::sweep, tr("Move B")),
          std::pair(PairMode::ray, tr("Move P")), std::pair(PairMode::level, tr("Level"))})
        commands.add({mode, CommandGroup::edit, label, {}, true, choices_.mode == mode});
    if (!level_)
        commands.add_gesture({CommandGroup::pointer, tr("Give B a move"), tr("Drag its arrow")});
}

ViewStatus PairView::status() const {
    ViewStatus status = level_ ? level_->status() : canvas_.status();
    analysis_.describe(status);
    if (!explanation_) status.dock = Dock::none;
    if (level_) return status;
    status.pressed = status.pressed || before_arrow_;
    status.busy = renderer_.is_busy() || (has_second_pane_ && second_picture_.is_busy());
    if (explanation_) status.focus = explanation_->query().anchor();
    const Editor& editor = canvas_.editor();
    if (is_over_arrow_ || before_arrow_) {
        status.hint = tr("Drag the arrow to set the move");
        status.cursor = Cursor::hand;
    } else if (std::holds_alternative<EmptyCanvas>(editor.hovered()) && !editor.draft() &&
               !editor.focus() && choices_.mode != PairMode::ray) {
        status.hint = tr("Drag a shape, a vertex or the arrow · the arrow keys move B");
    }
    status.touch_hint = tr("Drag a shape or the arrow");
    status.shows_point = choices_.mode == PairMode::ray;
    if (explanation_ && context_.display.shows_point() && analysis_.lens() == Lens::summary &&
        choices_.second_picture.value_or(!context_.in_lesson) &&
        (!context_.display.is_hidden() || context_.in_lesson))
        status.second_canvas =
            choices_.second_picture ? SecondCanvas::always : SecondCanvas::on_the_desk;
    return status;
}

Text PairView::position_text(Vec2 on_canvas) const {
    return point_text(tidy(camera().to_world(on_canvas), camera().pixels(1)));
}

Picture PairView::draw(MarkSheet sheet, PictureStyle style) {
    const bool is_stepping = analysis_.lens() == Lens::steps;
    const PairLook look{
        .step = is_stepping ? std::optional(analysis_.step()) : std::nullopt,
        .mistake = analysis_.mistake(),
        .hatched = analysis_.hatching() && !level_ ? analysis_.mistake() : std::nullopt,
        .shows_findings = !context_.display.is_hidden(),
        .time = level_ ? std::nullopt : choices_.time,
        .editor = level_ ? nullptr : &canvas_.editor(),
        .medium = style.medium};
    if (level_) return level_->draw(std::move(sheet), explanation_.get(), look);
    if (!explanation_) {
        Backdrop backdrop = renderer_.backdrop_of(canvas_.scene().shapes, context_.display, sheet);
        if (style.medium == Medium::window) mark_editor(sheet, canvas_.editor(), std::nullopt);
        return {std::move(backdrop), std::move(sheet).finish()};
    }
    if (style.medium == Medium::figure)
        return PairRenderer().draw(*explanation_, look, context_, std::move(sheet));
    if (!look.mistake || choices_.mode != PairMode::still) mark_arrow_handle(sheet);
    return renderer_.draw(*explanation_, look, context_, std::move(sheet));
}

std::vector<Picture> PairView::side_figures() {
    if (!has_second_pane_ || !explanation_ || context_.display.is_hidden()) return {};
    return {SecondPicture().figure(*explanation_, camera(), choices_.frame_rate, context_.words())};
}

}  // namespace hitlab
