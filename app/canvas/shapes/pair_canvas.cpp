#include "app/canvas/shapes/pair_canvas.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "app/base/numbers.hpp"
#include "app/canvas/shapes/editor_marks.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/explain/pairs/pair_check.hpp"
#include "app/io/scene/scene_values.hpp"

namespace hitlab {

namespace {

/// What the analysis follows while there is nothing to test.
class NoPair final : public Explanation {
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

void PairCanvasState::write(ObjectText& object) const {
    canvas.write(object);
    analysis.write(object);
    object.add("a", std::to_string(a)).add("b", std::to_string(b));
}

PairCanvasState PairCanvasState::read(const Json& object) {
    return {ShapeCanvasState::read(object), AnalysisState::read(object), read_count(object.at("a")),
            read_count(object.at("b"))};
}

std::optional<PairQuery> pair_in(const Scene& scene, std::size_t a, std::size_t b) {
    const std::size_t count = scene.shapes.size();
    if (count < 2) return std::nullopt;
    PairQuery found{scene.shapes, a < count ? a : 0, std::min(b, count - 1), scene.epsilon};
    if (found.a == found.b) found.a = found.b == 0 ? 1 : 0;
    const auto take_one_in_play = [&](std::size_t& member, std::size_t other) {
        for (std::size_t i = 0; i < count && !scene.shapes.is_in_play(member); ++i) {
            if (i != other && scene.shapes.is_in_play(i)) member = i;
        }
        return scene.shapes.is_in_play(member);
    };
    if (!take_one_in_play(found.a, found.b) || !take_one_in_play(found.b, found.a))
        return std::nullopt;
    return found;
}

PairCanvas::PairCanvas(const ViewContext& context, const PairCanvasState& state)
    : context_(context),
      canvas_(context, state.canvas),
      analysis_(state.analysis, context.display, Stepping::in_own_lens,
                std::make_shared<const NoPair>()),
      a_(state.a),
      b_(state.b),
      known_(context.document.scene().shapes),
      followed_selection_(canvas_.editor().selection()),
      first_step_(state.analysis.step) {}

void PairCanvas::choose(Member member, std::size_t index) {
    std::size_t& own = member == Member::a ? a_ : b_;
    std::size_t& other = member == Member::a ? b_ : a_;
    if (member == Member::b && index != b_) earlier_b_ = b_;
    if (other == index) other = own;
    own = index;
}

/// The document may have been edited in another view since this one last looked.
PairCanvas::Members PairCanvas::members_now() const {
    const ShapeList& shapes = context_.document.scene().shapes;
    if (known_ == shapes) return {a_, b_, earlier_b_};
    const auto followed = [&](std::optional<std::size_t> index) -> std::optional<std::size_t> {
        if (!index || *index >= known_.size()) return std::nullopt;
        const bool stays =
            known_.size() == shapes.size() && known_[*index].name() == shapes[*index].name();
        return stays ? index : index_after(known_, *index, shapes);
    };
    const std::optional<std::size_t> a = followed(a_);
    const std::optional<std::size_t> earlier_b = followed(earlier_b_);
    const std::size_t b = followed(b_).value_or(earlier_b.value_or(a == 1U ? 0 : 1));
    return {a.value_or(b == 0 ? 1 : 0), b, earlier_b};
}

void PairCanvas::update() {
    canvas_.update();
    const Members members = members_now();
    std::tie(a_, b_, earlier_b_) = std::tuple(members.a, members.b, members.earlier_b);
    known_ = context_.document.scene().shapes;
    const std::optional<std::size_t> selection = canvas_.editor().selection();
    if (std::exchange(followed_selection_, selection) != selection && selection &&
        selection != a_ && !canvas_.editor().rules().has_point)
        choose(Member::b, *selection);
}

void PairCanvas::ask(const std::optional<PairQuery>& query) {
    if (!query) {
        explanation_.reset();
    } else if (!explanation_ || *query != explanation_->query()) {
        explanation_ = last_explanation_ =
            std::make_shared<const PairExplanation>(*query, last_explanation_.get());
    }
    analysis_.follow(explanation_ ? SharedExplanation(explanation_)
                                  : std::make_shared<const NoPair>());
    if (const auto step = std::exchange(first_step_, std::nullopt))
        analysis_.apply(action::GoToStep{*step});
}

Reply PairCanvas::apply(const Action& action) {
    const Reply own = route(
        action, [&](action::ChooseShape chosen) { choose(chosen.as, chosen.index); },
        [&](action::SwapShapes) {
            if (const std::optional<PairQuery> now = pair())
                std::tie(a_, b_) = std::pair(now->b, now->a);
        });
    return own ? own : canvas_.apply(action);
}

EditError PairCanvas::shift_mover(Vec2 shift, Edit edit) {
    if (!explanation_) return std::nullopt;
    const PairQuery& query = explanation_->query();
    if (query.moves_point()) return editor().set_point(tidy_sum(query.anchor(), shift));
    return editor().replace(query.b, moved(query.shape_b(), shift), edit);
}

EditError PairCanvas::show_failure(Mistake mistake) {
    if (const auto shift =
            explanation_ ? find_failing_shift(mistake, explanation_->pair()) : std::nullopt)
        return shift_mover(*shift, Edit::move_shape);
    context_.post(no_failure_notice());
    return std::nullopt;
}

void PairCanvas::open_example(Mistake mistake, ViewId view, std::vector<Action> then) {
    const PairQuery example = counterexample_pair(mistake);
    std::vector<SceneShape> shapes;
    for (const SceneShape& shape : example.shapes.all())
        shapes.emplace_back(std::string(1, static_cast<char>('A' + shapes.size())), shape.shape());
    const Scene scene{ShapeList(std::move(shapes)), example.anchor(), 0};
    then.insert(then.end(), {action::ChooseShape{Member::a, 0}, action::ChooseShape{Member::b, 1},
                             action::ChooseMistake{mistake}, action::Fit{}});
    if (!context_.in_lesson)
        return context_.post(Work{
            .screen = {view, scene}, .origin = {.title = info_of(mistake).title}, .then = then});
    // Opening a document would end the lesson, so there the example is an edit.
    editor().select(std::nullopt);
    editor().commit(scene, Edit::paste);
    context_.post(view);
    for (const Action& next : then) context_.post(next);
}

void PairCanvas::add_commands(CommandList& commands, Text findings) const {
    CommandList editing;
    canvas_.add_commands(editing);
    for (const CommandInfo& info : editing.all()) {
        const std::optional<CopyCommand> copy = info.command.as<CopyCommand>();
        if (info.command.as<Layer>().value_or(Layer::grid) == Layer::grid &&
            !info.command.as<SheetCommand>() &&
            copy.value_or(CopyCommand::shape) == CopyCommand::shape)
            commands.add(info);
    }
    for (const Gesture& gesture : editing.gestures()) commands.add_gesture(gesture);
    commands.add(
        context_.display.command_for(Layer::ray, std::move(findings), '3', CommandGroup::layer));
}

ViewStatus PairCanvas::status() const {
    ViewStatus status = canvas_.status();
    analysis_.describe(status);
    if (!explanation_) status.dock = Dock::none;
    if (explanation_) status.focus = explanation_->query().anchor();
    status.busy = renderer_.is_busy();
    status.shows_point = canvas_.editor().rules().has_point;
    return status;
}

PairLook PairCanvas::look(PictureStyle style) const {
    return {
        .step = analysis_.lens() == Lens::steps ? std::optional(analysis_.step()) : std::nullopt,
        .mistake = analysis_.mistake(),
        .hatched = analysis_.hatching() ? analysis_.mistake() : std::nullopt,
        .shows_findings = !context_.display.is_hidden(),
        .editor = &canvas_.editor(),
        .medium = style.medium,
        .moment = explanation_ && analysis_.lens() == Lens::summary && !context_.display.is_hidden()
                      ? context_.display.moment_for(*explanation_)
                      : nullptr};
}

Picture PairCanvas::draw(MarkSheet sheet, const PairLook& look) {
    if (!explanation_) {
        Backdrop backdrop = renderer_.backdrop_of(canvas_.scene().shapes, context_.display, sheet);
        if (look.medium == Medium::window) mark_editor(sheet, canvas_.editor(), std::nullopt);
        return {std::move(backdrop), std::move(sheet).finish()};
    }
    if (look.medium == Medium::figure)
        return PairRenderer().draw(*explanation_, look, context_, std::move(sheet));
    return renderer_.draw(*explanation_, look, context_, std::move(sheet));
}

}  // namespace hitlab
