#include "app/views/drone/drone_view.hpp"
#include <utility>
#include "app/base/numbers.hpp"

namespace hitlab {

namespace {

Text drone_hint(const Drone& drone) {
    switch (drone.hovered().kind) {
        case DroneTarget::Kind::drone: return tr("Drag the drone, or steer it with the arrow keys");
        case DroneTarget::Kind::waypoint:
            return tr("Drag the waypoint · double-click to delete it");
        case DroneTarget::Kind::leg: return tr("Double-click to add a waypoint");
        case DroneTarget::Kind::ground: break;
    }
    return tr("Space flies or pauses · drag the background to pan · scroll to zoom");
}

Cursor drone_cursor(const Drone& drone) {
    if (drone.hovered().kind == DroneTarget::Kind::leg) return Cursor::crosshair;
    return drone.hovered().kind == DroneTarget::Kind::ground ? Cursor::arrow : Cursor::hand;
}

}  // namespace

DroneView::DroneView(const ViewContext& context, const DroneState& state)
    : context_(context),
      drone_(state, context.document.scene(), context.canvas_size),
      seen_routes_(context.document.scene().routes) {}

void DroneView::save(ScreenState& state) const { state.edit<DroneState>() = drone_.state(); }

/// A drag of a waypoint is one step of undo.
EditError DroneView::follow_pointer(const CanvasAction& action) {
    EditError error = drone_.apply(action);
    if (!drone_.is_pressed() && drone_.route() != stored_route()) store_route(drone_.route());
    return error;
}

Ring DroneView::stored_route() const {
    return route_to_fly(drone_.zones(), context_.document.scene());
}

void DroneView::store_route(Ring route) {
    Scene next = context_.document.scene();
    next.routes.*route_over(drone_.zones().source()) = std::move(route);
    context_.document.commit(std::move(next), Edit::change_route);
}

Reply DroneView::apply(const Action& action) {
    using namespace action;
    constexpr int quick_to_measure = 1000;
    if (Reply reply = drone_.viewport().apply(action, magnitude(drone_.zones().field())))
        return reply;
    return route(
        action, [&](const CanvasAction& pointer) { return follow_pointer(pointer); },
        [&](const DroneAction& order) { return drone_.apply(order); },
        [&](DroneCommand command) { perform(command); },
        [&](Tick tick) { drone_.tick(tick.seconds); },
        [&](Enter) { drone_.apply(MeasureCosts{quick_to_measure}); },
        [&](DocumentOpened) { drone_.apply(FlyOver{context_.document.scene()}); },
        [&](Escape) {
            return drone_.is_pressed() ? Reply(follow_pointer(CancelDrag{})) : Reply();
        });
}

/// Undo may change the route over the other zones, and nothing should change out of sight.
void DroneView::show_changed_route() {
    const Scene& scene = context_.document.scene();
    if (scene.routes == seen_routes_) return;
    const DroneRoutes before = std::exchange(seen_routes_, scene.routes);
    const ZoneSource shown = drone_.zones().source();
    if (before.*route_over(shown) != scene.routes.*route_over(shown)) return;
    shown == ZoneSource::scene ? drone_.apply(action::SetZoneCount{fewest_zones})
                               : drone_.apply(action::FlyOver{scene});
}

void DroneView::update() {
    show_changed_route();
    drone_.follow(context_.document.scene());
    if (drone_.is_pressed()) return;
    if (Ring route = stored_route(); route != drone_.route())
        drone_.apply(action::SetRoute{std::move(route)});
}

void DroneView::perform(DroneCommand command) {
    using namespace action;
    switch (command) {
        case DroneCommand::play: drone_.apply(SetFlying{!drone_.is_playing()}); break;
        case DroneCommand::step: drone_.apply(StepDrone{}); break;
        case DroneCommand::reset: drone_.apply(ResetFlight{}); break;
        case DroneCommand::restore_route: store_route({}); break;
        case DroneCommand::next_broad_phase: {
            const std::size_t next = static_cast<std::size_t>(drone_.broad_phase()) + 1;
            drone_.apply(SetBroadPhase{all_broad_phases[next % all_broad_phases.size()]});
        }
    }
}

void DroneView::add_commands(CommandList& commands) const {
    using enum CommandGroup;
    commands.add({DroneCommand::play, keyboard, tr("Play or pause"), {plain_key(' ')}});
    commands.add({DroneCommand::step, keyboard, tr("One step"), {plain_key('.')}});
    commands.add({DroneCommand::reset, keyboard, tr("Back to the start"), {{Key::home}}});
    commands.add(
        {DroneCommand::next_broad_phase, keyboard, tr("Next broad phase"), {plain_key('n')}});
    commands.add(
        context_.display.command_for(Layer::index, tr("Spatial index"), '8', CommandGroup::layer));
    commands.add_gesture({pointer, tr("Move the drone or a waypoint"), tr("Drag")});
    commands.add_gesture({pointer, tr("Add or delete a waypoint"), tr("Double-click")});
    commands.add_gesture({keyboard, tr("Steer the drone"), arrow_keys});
    commands.add_gesture(
        {keyboard, tr("In coarser steps"), context_.words().with_control(tr("arrow"))});
}

ViewStatus DroneView::status() const {
    return {.hint = drone_hint(drone_),
            .touch_hint = tr("Drag the drone · pinch to zoom"),
            .cursor = drone_cursor(drone_),
            .pressed = drone_.is_pressed(),
            .playing = drone_.is_playing(),
            .focus = drone_.flight().position()};
}

SharedExplanation DroneView::explanation() const {
    return std::make_shared<const FlightExplanation>(drone_);
}

const Camera& DroneView::camera() const { return drone_.camera(); }

Text DroneView::position_text(Vec2 on_canvas) const {
    return point_text(tidy(camera().to_world(on_canvas), camera().pixels(1)));
}

Picture DroneView::draw(MarkSheet sheet, PictureStyle /*style*/) {
    const Display& display = context_.display;
    return renderer_.draw(
        drone_, {display.reveal, display.shows(Layer::index), !display.omits(Omission::names)},
        context_.words(), std::move(sheet));
}

}  // namespace hitlab
