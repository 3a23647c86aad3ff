#include "app/views/shapes/shapes_view.hpp"
#include <algorithm>
#include "app/scene/posing.hpp"
#include "app/widgets/panels/explanation_panels.hpp"

namespace hitlab {

namespace {

bool has_local_space(const SceneShape& shape) {
    return !is_identity(shape.shape().transform) ||
           kind_for(shape.shape()).own_space(shape.shape().geometry);
}

}  // namespace

ShapesView::ShapesView(const ViewContext& context, const ShapesState& state)
    : context_(context),
      canvas_(context, state.canvas),
      analysis_(state.analysis, context.display, Stepping::in_own_lens, canvas_.explanation()),
      coarseness_(state.coarseness),
      point_was_moved_(state.point_was_moved) {}

void ShapesView::save(ScreenState& state) const {
    state.edit<ShapesState>() = {canvas_.state(), analysis_.state(), coarseness_, point_was_moved_};
}

Reply ShapesView::apply(const Action& action) {
    Reply own = route(
        action, [&](const action::Nudge& nudge) { return nudge_by_cells(nudge); },
        [&](action::SetCoarseness set) {
            coarseness_ = std::clamp(set.coarseness, 0, max_coarseness);
        },
        [&](MistakeCommand command) {
            const std::optional<Mistake> mistake = analysis_.mistake();
            if (!mistake || command == MistakeCommand::toggle_hatching) return Reply();
            command == MistakeCommand::show_failure ? show_failure()
                                                    : open_counterexample(*mistake);
            return Reply::done();
        });
    if (own) return own;
    const Reply analysed = analysis_.apply(action);
    const Reply edited = canvas_.apply(action);
    return edited ? edited : analysed;
}

void ShapesView::update() {
    const Scene before = canvas_.result().scene;
    canvas_.update();
    canvas_.editor().set_rules({.has_point = context_.display.shows_point()});

    analysis_.follow(canvas_.explanation());
    const Scene& scene = canvas_.scene();
    if (scene.shapes == before.shapes && scene.point != before.point) point_was_moved_ = true;

    const std::optional<Mistake> mistake = analysis_.mistake();
    if (!mistake) return mistake_check_.reset();
    if (!mistake_check_ || mistake_check_->mistake() != *mistake ||
        mistake_check_->shapes() != scene.shapes)
        mistake_check_.emplace(*mistake, scene.shapes);
}

/// Under the microscope, the arrow keys move P from one double to the next.
Reply ShapesView::nudge_by_cells(const action::Nudge& nudge) {
    const std::optional<ShapeResult>& subject = canvas_.result().subject;
    if (analysis_.lens() != Lens::microscope || !subject || canvas_.editor().focus()) return {};
    const Pixel cells =
        pixel_at(camera().upright(nudge.heading) * (nudge.stride == Stride::coarse ? 8 : 1));
    return canvas_.editor().set_point(
        cells_from(canvas_.scene().point, cells, coarseness_, subject->shape), Edit::nudge_point);
}

void ShapesView::show_failure() {
    const std::optional<Vec2> point =
        mistake_check_ ? mistake_check_->find_failing_point() : std::nullopt;
    point ? context_.post(action::SetPoint{*point}) : context_.post(no_failure_notice());
}

void ShapesView::open_counterexample(Mistake mistake) {
    const Scene scene = counterexample_scene(mistake, context_.words()(tr("example")));
    const Box area = mistake == Mistake::rotate_about_origin ? Box{{0, 0}, {1, 16}} : Box{};
    if (!context_.in_lesson) {
        return context_.post(Work{.screen = {.scene = scene},
                                  .origin = {.title = info_of(mistake).title},
                                  .then = {action::KeepInView{area}}});
    }
    // Opening a document would end the lesson, so there the example is an edit.
    canvas_.editor().select(std::nullopt);
    canvas_.editor().commit(scene, Edit::paste);
    canvas_.editor().keep_in_view(area);
}

void ShapesView::add_commands(CommandList& commands) const {
    canvas_.add_commands(commands);
    analysis_.add_commands(commands);
    commands.add({Lens::microscope,
                  CommandGroup::more,
                  tr("Microscope"),
                  {plain_key('z')},
                  true,
                  analysis_.lens() == Lens::microscope});
    commands.add({WorkspaceCommand::toggle_formulas,
                  CommandGroup::more,
                  tr("Formulas"),
                  {plain_key('w')},
                  true,
                  context_.display.formulas});
    commands.add(context_.display.command_for(Layer::local_view, tr("Local space"), '7'));
    commands.add(context_.display.command_for(Layer::index, tr("Spatial index"), '8'));
}

/// It goes by the scene as it was before a drag, so that the canvas never changes size in one.
bool ShapesView::shows_local_space() const {
    const Lens lens = analysis_.lens();
    if (lens > Lens::steps || (context_.display.is_hidden() && lens != Lens::steps)) return false;
    return context_.display.shows(Layer::local_view) ||
           (lens == Lens::steps &&
            std::ranges::any_of(context_.document.scene().shapes.all(), has_local_space));
}

ViewStatus ShapesView::status() const {
    ViewStatus status = canvas_.status();
    analysis_.describe(status);
    if (context_.in_lesson && status.lens() == Lens::microscope) status.dock = Dock::microscope;
    if (shows_local_space()) status.second_canvas = SecondCanvas::beside;
    status.shows_point = context_.display.shows_point();
    return status;
}

SharedExplanation ShapesView::explanation() const { return canvas_.explanation(); }

const Camera& ShapesView::camera() const { return canvas_.camera(); }

Text ShapesView::position_text(Vec2 on_canvas) const { return canvas_.position_text(on_canvas); }

Picture ShapesView::draw(MarkSheet sheet, PictureStyle style) {
    const Lens lens = analysis_.lens();
    return canvas_.draw(std::move(sheet), style,
                        {.lens = lens,
                         .step = lens == Lens::steps ? analysis_.step() : 0,
                         .mistake_check = mistake_check_ ? &*mistake_check_ : nullptr,
                         .hatching = analysis_.hatching(),
                         .invites_drag = !point_was_moved_ && !context_.in_lesson});
}

std::vector<Picture> ShapesView::side_figures() {
    const std::optional<ShapeResult>& subject = canvas_.result().subject;
    if (!subject) return {};
    if (analysis_.lens() == Lens::microscope) return microscope_figures(*subject);
    const Replay* replay = shows_local_space() ? canvas_.explanation()->replay() : nullptr;
    return replay != nullptr ? std::vector<Picture>{local_figure(*replay)} : std::vector<Picture>();
}

void ShapesView::tools(Ui& ui, const Box& box) {
    scene_panel(ui, box, canvas_, context_.document.origin(), scene_panel_);
}

void ShapesView::results(Ui& ui, const ResultPanes& panes) {
    if (status().dock == Dock::microscope) return microscope_panels(ui, panes);
    ResultPanes rest = panes;
    if (analysis_.lens() == Lens::summary)
        rest.results = inspector(ui, panes.results, canvas_.editor(), inspector_);
    explanation_panels(ui, rest, analysis_, code_scroll_,
                       canvas_.editor().selection() ? CardRoom::tight : CardRoom::ample);
    if (!is_empty(panes.second_canvas)) local_pane(ui, panes.second_canvas);
}

void ShapesView::control(Ui& ui, Control control) { shape_control(ui, canvas_, control); }

}  // namespace hitlab
