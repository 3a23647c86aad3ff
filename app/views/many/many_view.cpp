#include "app/views/many/many_view.hpp"

#include <cmath>

#include "app/base/counts.hpp"
#include "app/base/numbers.hpp"
#include "app/explain/many/many_picture.hpp"
#include "app/explain/many/structure_marks.hpp"
#include "app/scene/posing.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/many/drag_history.hpp"

namespace hitlab {

namespace {

/// In this frame of the usual balls, every mistake goes wrong.
constexpr std::size_t example_frame = 120;

/// Running all five methods on a larger crowd would take more than a frame, so it is done less
/// often.
constexpr std::size_t most_compared_in_every_frame = 3000;
constexpr std::size_t frames_between_comparisons = 30;

/// The search is bounded, and goes less far in a larger crowd.
std::optional<std::size_t> find_failing_frame(Mistake mistake, ManyQuery query) {
    const std::size_t tries =
        query.crowd->moves() ? std::min<std::size_t>(300, 30'000 / (query.crowd->size() + 1)) : 0;
    for (std::size_t i = 0; i < tries; ++i) {
        query.choices.frame = (query.choices.frame + 10) % frames_on_slider;
        if (ManyExplanation(query).wrong_pairs(mistake).value_or(WrongPairs{}).any())
            return query.choices.frame;
    }
    return std::nullopt;
}

/// A change of language gives the same shapes other names.
bool differ_only_in_names(const ShapeList& a, const ShapeList& b) {
    return a == b ||
           std::ranges::equal(a.all(), b.all(), {}, &SceneShape::shape, &SceneShape::shape);
}

}  // namespace

ManyView::ManyView(const ViewContext& context, const CrowdState& state)
    : context_(context),
      state_(state),
      shapes_(context.document.scene().shapes),
      crowd_(crowd_for(state, context.document.scene())),
      drags_(scene_of_starts(state.choices.starts)),
      many_(std::make_shared<const ManyExplanation>(ManyQuery{crowd_, state.choices})),
      analysis_(state.analysis, context.display, Stepping::in_own_lens, many_),
      viewport_(context.canvas_size, is_swarm() ? WorldUnit::pixel : WorldUnit::any) {
    state_.playing = state.playing && !context.profile.preferences.reduced_motion &&
                     analysis_.lens() != Lens::steps;
    fit();
    viewport_.show(state.framing);
    if (state.inspected) inspect(*state.inspected);
}

void ManyView::save(ScreenState& state) const {
    CrowdState& own =
        is_swarm() ? static_cast<CrowdState&>(state.edit<SwarmState>()) : state.edit<ManyState>();
    own = state_;
    own.choices.starts = starts_in(drags_);
    own.analysis = analysis_.state();
    // The scene may have been edited in another view, and then the drags are of other shapes.
    if (state_.kind == CrowdKind::own &&
        !differ_only_in_names(shapes_, context_.document.scene().shapes)) {
        own.choices.starts.clear();
        own.choices.frame = 0;
        if (own.choices.picked) own.choices.picked = 0;
        own.analysis = own.analysis.for_another_document();
    }
    own.framing = viewport_.framing();
    own.inspected.reset();
    if (inspection_)
        own.inspected = {inspection_->canvas.editor().settled(), inspection_->canvas.state()};
}

void ManyView::fit() {
    viewport_.fit([extent = extent_of(*crowd_, state_.choices.method), field = crowd_->field(),
                   this](Camera camera) {
        const double margin =
            context_.display.shows(Layer::grid) && state_.kind == CrowdKind::own ? 64 : 24;
        const Vec2 room{std::max(camera.size.x - margin, 40.0),
                        std::max(camera.size.y - margin, 40.0)};
        camera.center = center_of(extent);
        return zoomed(
            camera, std::clamp(1 / magnitude(size_of(extent) / room) / camera.zoom, 1e-100, 1e100),
            camera.center, magnitude(field));
    });
    viewport_.set_y_axis(state_.kind == CrowdKind::own ? context_.document.scene().y_axis
                                                       : YAxis::up);
}

/// The drags stay. Those of objects that a smaller crowd lacks wait for it to grow again.
void ManyView::replace_crowd() {
    shapes_ = context_.document.scene().shapes;
    crowd_ = crowd_for(state_, context_.document.scene());
    grab_.reset();
    state_.choices.starts = starts_in(drags_);
    if (state_.choices.starts.empty()) state_.choices.frame = 0;
    if (state_.choices.picked) state_.choices.picked = 0;
    analysis_.rewind();
    fit();
}

void ManyView::follow_scene() {
    const Scene& scene = context_.document.scene();
    if (differ_only_in_names(shapes_, scene.shapes)) {
        shapes_ = scene.shapes;
        crowd_ = crowd_for(state_, scene);
        return;
    }
    drags_ = Document();
    replace_crowd();
}

/// A method that was stopped would only be stopped again in the next frame, after wasting as much
/// time. So it is left out until the crowd pauses, or something besides the frame changes.
void ManyView::explain(const ManyQuery& query) {
    ManyQuery played_on = many_->query();
    played_on.choices.frame = query.choices.frame;
    const bool plays_on = state_.playing && played_on == query;
    const std::vector<BroadMethod> given_up =
        plays_on ? many_->stopped_methods() : std::vector<BroadMethod>();
    skips_methods_ = !given_up.empty();
    many_ = std::make_shared<const ManyExplanation>(query, given_up);
    if (!plays_on || crowd_->size() <= most_compared_in_every_frame) {
        compared_.reset();
    } else if (!compared_ || query.choices.frame % frames_between_comparisons == 0) {
        compared_ = many_;
    }
}

void ManyView::update() {
    if (inspection_) inspection_->canvas.update();
    if (state_.kind == CrowdKind::own && shapes_ != context_.document.scene().shapes)
        follow_scene();
    if (!grab_) state_.choices.starts = starts_in(drags_);
    if (state_.choices.picked >= crowd_->size()) state_.choices.picked.reset();
    if (analysis_.lens() == Lens::steps || !crowd_->moves()) state_.playing = false;
    ManyQuery query{crowd_, state_.choices};
    if (analysis_.mistake()) query.choices.picked.reset();  // A mistake is about the whole crowd.
    if (query != many_->query() || (skips_methods_ && !state_.playing)) explain(query);
    if (!state_.playing) compared_.reset();
    analysis_.follow(many_);
}

void ManyView::choose(CrowdKind kind) {
    if ((kind == CrowdKind::sprites) != is_swarm()) {
        context_.post(is_swarm() ? ViewId::many : ViewId::swarm);
        context_.post(kind);
        return context_.post(state_.choices.method);
    }
    if (kind == state_.kind) return;
    if (kind == CrowdKind::own || state_.kind == CrowdKind::own) state_.choices.cell_size.reset();
    if (kind == CrowdKind::own) state_.playing = false;
    set_aside_.insert_or_assign(
        state_.kind, SetAside{std::exchange(drags_, Document()), state_.choices.frame, shapes_});
    state_.kind = kind;
    if (auto kept = set_aside_.extract(kind);
        kept && (kind != CrowdKind::own ||
                 differ_only_in_names(kept.mapped().shapes, context_.document.scene().shapes))) {
        drags_ = std::move(kept.mapped().drags);
        state_.choices.frame = kept.mapped().frame;
    }
    replace_crowd();
}

void ManyView::choose(BroadMethod method) {
    if (std::exchange(state_.choices.method, method) == method) return;
    analysis_.rewind();
    if (!context_.in_lesson) context_.display.moment.reset();
    if (!viewport_.framing()) fit();
}

EditError ManyView::set_count(double count) {
    if (!(count >= fewest_in_crowd) || count > max_in_crowd)
        return tr("a crowd has from {0} to {1} objects", fewest_in_crowd, count_text(max_in_crowd));
    if (const auto whole = static_cast<int>(std::round(count));
        std::exchange(state_.count, whole) != whole)
        replace_crowd();
    return std::nullopt;
}

void ManyView::show_frame(std::size_t frame) {
    state_.playing = false;
    state_.choices.frame = frame;
}

/// At most one frame to a frame of the window: on a slow machine it slows down rather than skips.
void ManyView::tick(double seconds) {
    if (!state_.playing || (grab_ && grab_->object)) return;
    waited_ = std::min(waited_ + seconds, 2 * game_frame_seconds);
    if (waited_ < game_frame_seconds * 0.9) return;
    waited_ -= game_frame_seconds;
    ++state_.choices.frame;
}

void ManyView::perform(ManyCommand command) {
    ManyChoices& choices = state_.choices;
    switch (command) {
        case ManyCommand::play:
            state_.playing = !state_.playing;
            if (analysis_.lens() == Lens::steps) analysis_.apply(Lens::summary);
            return;
        case ManyCommand::next_frame: return show_frame(choices.frame + 1);
        case ManyCommand::previous_frame:
            return show_frame(std::max<std::size_t>(choices.frame, 1) - 1);
        case ManyCommand::restart:
            if (!choices.starts.empty()) drags_.commit({}, Edit::move_shape);
            return show_frame(0);
        case ManyCommand::next_method:
            return choose(all_broad_methods[(static_cast<std::size_t>(choices.method) + 1) %
                                            all_broad_methods.size()]);
        case ManyCommand::pick_next:
            choices.picked =
                choices.picked && *choices.picked + 1 < crowd_->size() ? *choices.picked + 1 : 0;
    }
}

Reply ManyView::perform(MistakeCommand command) {
    const std::optional<Mistake> mistake = analysis_.mistake();
    if (!mistake || command == MistakeCommand::toggle_hatching) return {};
    if (command == MistakeCommand::open_counterexample) {
        if (is_swarm()) context_.post(ViewId::many);
        for (const Action& next : std::vector<Action>{
                 CrowdKind::balls, action::SetCrowdCount{60}, action::SetCellSize{2},
                 action::SetCapacity{usual_capacity}, ManyCommand::restart,
                 action::ShowFrame{example_frame}, action::ChooseMistake{*mistake}}) {
            context_.post(next);
        }
    } else if (const std::optional<std::size_t> frame =
                   find_failing_frame(*mistake, many_->query())) {
        show_frame(*frame);
    } else {
        context_.post(
            Notice{tr("No failing frame was found in this scene. The mistake's example has one.")});
    }
    return Reply::done();
}

Reply ManyView::apply_to_inspection(const Action& action) {
    if (Reply reply = inspection_->canvas.apply(action)) return reply;
    return route(
        action, [&](action::Escape) { inspection_.reset(); },
        [&](SwarmCommand command) {
            if (command == SwarmCommand::copy_pair) {
                context_.post(ViewId::masks);
                context_.post(action::SetSprites{inspection_->canvas.editor().settled()});
                context_.post(Notice{tr(
                    "This pair is from the swarm. Undo brings back the sprites that were here.")});
            }
            inspection_.reset();
        },
        [&](CrowdKind kind) { choose(kind); }, [&](BroadMethod method) { choose(method); });
}

Reply ManyView::apply_to_crowd(const Action& action) {
    using namespace action;
    if (const auto chosen = action.as<ChooseMistake>();
        chosen && query_of(chosen->mistake) == QueryKind::many)
        choose(method_of(chosen->mistake));
    return route(
        action, [&](const CanvasAction& pointer) { follow_pointer(pointer); },
        [&](ManyCommand command) { perform(command); },
        [&](MistakeCommand command) { return perform(command); },
        [&](CrowdKind kind) { choose(kind); }, [&](BroadMethod method) { choose(method); },
        [&](SetCrowdCount wanted) { return set_count(wanted.count); },
        [&](SetCellSize wanted) {
            EditError fault = find_cell_size_fault(wanted.size);
            if (!fault) state_.choices.cell_size = wanted.size;
            return fault;
        },
        [&](SetCapacity wanted) -> EditError {
            if (!(wanted.objects >= 1) || wanted.objects > max_capacity)
                return tr("a square's capacity is from 1 to {0}", max_capacity);
            state_.choices.capacity = static_cast<int>(std::round(wanted.objects));
            return std::nullopt;
        },
        [&](ShowFrame wanted) { show_frame(wanted.frame); },
        [&](PickObject wanted) { state_.choices.picked = wanted.object; },
        [&](Tick passed) {
            tick(passed.seconds);
            return Reply();  // The steps may be playing too.
        },
        [&](Escape) {
            if (!grab_ && (!state_.choices.picked || context_.in_lesson)) return Reply();
            grab_ ? grab_.reset() : state_.choices.picked.reset();
            return Reply::done();
        });
}

Reply ManyView::apply(const Action& action) {
    if (action.as<action::Resize>() || !inspection_) {
        const Reply reply = viewport_.apply(action, magnitude(crowd_->field()));
        if (reply && !inspection_) return reply;
    }
    if (inspection_) return apply_to_inspection(action);
    const Reply own = apply_to_crowd(action);
    return own ? own : analysis_.apply(action);
}

void ManyView::add_commands(CommandList& commands) const {
    using enum CommandGroup;
    if (inspection_) return inspection_->add_commands(commands);
    // The same keys go through the steps while those are showing, and otherwise through the frames.
    const bool is_stepping = analysis_.lens() == Lens::steps;
    const auto add = [&](ManyCommand command, Text label, KeyPress key) {
        const bool is_taken =
            is_stepping || (command == ManyCommand::play && context_.display.moment);
        commands.add({command, keyboard, std::move(label),
                      is_taken ? std::vector<KeyPress>() : std::vector{key},
                      crowd_->moves() || command == ManyCommand::restart});
    };
    add(ManyCommand::play, tr("Play or pause"), plain_key(' '));
    add(ManyCommand::next_frame, tr("Next frame"), plain_key('.'));
    add(ManyCommand::previous_frame, tr("Previous frame"), plain_key(','));
    add(ManyCommand::restart, tr("Back to the start"), {Key::home});
    commands.add({ManyCommand::next_method, keyboard, tr("Next broad phase"), {plain_key('m')}});
    commands.add({ManyCommand::pick_next, keyboard, tr("Pick the next object"), {plain_key('o')}});

    CommandList analysing;
    analysis_.add_commands(analysing);
    for (CommandInfo info : analysing.all()) {
        if (info.command == MistakeCommand::show_failure) info.label = tr("Show a failing frame");
        if (info.command == MistakeCommand::toggle_hatching)
            info.label = tr("Mark the wrong pairs");
        if (is_stepping || !info.command.as<StepCommand>()) commands.add(std::move(info));
    }
    const Display& display = context_.display;
    commands.add(display.command_for(Layer::construction, tr("Structure"), '4', layer));
    commands.add(display.command_for(Layer::ray, tr("Tests of the picked object"), '3', layer));
    if (state_.choices.method == BroadMethod::grid)
        commands.add(display.command_for(Layer::index, tr("Buckets of the spatial hash"), '8'));
    commands.add_gesture(
        {pointer, is_swarm() ? tr("Compare a pair") : tr("Pick an object"), tr("Click")});
    commands.add_gesture({pointer, tr("Move an object"), tr("Drag")});
    commands.add_gesture({keyboard, tr("Move the picked object"), arrow_keys});
}

ViewStatus ManyView::status() const {
    if (inspection_) {
        ViewStatus status = inspection_->canvas.status();
        status.hint = tr("Drag a sprite · Esc goes back to the swarm");
        return status;
    }
    const ObjectIds under = hovered();
    ViewStatus status{
        .hint = is_swarm()
                    ? tr("Click a pair to compare it · Space plays or pauses · scroll to zoom")
                    : tr("Click an object to pick it · drag it to move it · Space plays or pauses"),
        .touch_hint = is_swarm() ? tr("Tap a pair · pinch to zoom")
                                 : tr("Tap an object, or drag it · pinch to zoom"),
        .cursor = under.empty() ? Cursor::arrow : Cursor::hand,
        .pressed = grab_.has_value(),
        .playing = state_.playing};
    if (under.size() == 1 && !state_.playing && !context_.display.is_hidden()) {
        if (Text about = many_->about_pair_with(under[0]); !about.empty())
            status.hint = std::move(about);
    }
    if (state_.choices.picked) status.focus = center_of(many_->boxes()[*state_.choices.picked]);
    analysis_.describe(status);
    return status;
}

SharedExplanation ManyView::explanation() const {
    return inspection_ ? SharedExplanation(inspection_->canvas.explanation()) : many_;
}

const Camera& ManyView::camera() const {
    return inspection_ ? inspection_->canvas.editor().camera() : viewport_.camera();
}

Text ManyView::position_text(Vec2 on_canvas) const {
    if (inspection_) return inspection_->canvas.position_text(on_canvas);
    const Vec2 at = camera().to_world(on_canvas);
    return is_swarm() ? tr("pixel {0}", point_text(corner_of(place_at(at))))
                      : Text(point_text(tidy(at, camera().pixels(1))));
}

Picture ManyView::draw(MarkSheet sheet, PictureStyle style) {
    if (inspection_) return inspection_->canvas.draw(std::move(sheet));
    const Display& display = context_.display;
    const ObjectIds under = style.medium == Medium::window ? hovered() : ObjectIds();
    if (style.medium == Medium::window) marked_.reset();
    if (under.size() == 2) marked_ = {pointer_->at, sprites_of(*many_, {under[0], under[1]})};
    const ManyLook look{
        .shows_answer = !display.is_hidden(),
        .shows_structure = display.shows(Layer::construction),
        .shows_tests = display.shows(Layer::ray),
        .shows_buckets = display.shows(Layer::index),
        .shows_axes = display.shows(Layer::grid) && state_.kind == CrowdKind::own,
        .step = status().step(),
        .mistake = analysis_.mistake(),
        .marks_wrong_pairs = analysis_.hatching(),
        .hovered = under,
        .moment = analysis_.lens() == Lens::summary ? display.moment_for(*many_) : nullptr};
    return many_picture(*many_, look, context_.words(), std::move(sheet));
}

}  // namespace hitlab
