#include "app/views/swarm/swarm_view.hpp"
#include <cmath>
#include "app/base/numbers.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/swarm/swarm_picture.hpp"

namespace hitlab {

SwarmView::SwarmView(const ViewContext& context, const SwarmState& state)
    : context_(context), swarm_(state.count, state.steps, context.canvas_size) {
    swarm_.set_playing(state.playing && !context.profile.preferences.reduced_motion);
    swarm_.viewport().show(state.framing);
    if (state.inspected) inspect(*state.inspected);
}

void SwarmView::save(ScreenState& state) const {
    auto& own = state.edit<SwarmState>();
    own = {static_cast<int>(swarm_.sprites().size()), swarm_.steps(), swarm_.is_playing(),
           swarm_.viewport().framing()};
    if (inspected_) own.inspected = {inspected_->editor().settled(), inspected_->state()};
}

void SwarmView::inspect(const InspectedSprites& inspected) {
    inspected_.reset();
    scratch_ = Document({.sprites = inspected.sprites});
    context_.canvas_size = swarm_.camera().size;
    inspected_.emplace(context_, scratch_, inspected.canvas);
}

Reply SwarmView::apply(const Action& action) {
    if (action.as<action::Resize>()) swarm_.viewport().apply(action);
    if (const auto command = action.as<SwarmCommand>()) {
        perform(*command);
        return Reply::done();
    }
    if (inspected_) {
        if (Reply reply = inspected_->apply(action)) return reply;
        return route(action, [&](action::Escape) { inspected_.reset(); });
    }
    if (Reply reply = swarm_.viewport().apply(action)) return reply;
    return route(
        action,
        [&](const CanvasAction& pointer) {
            if (const std::optional<SpritePair> clicked = swarm_.apply(pointer))
                inspect({*clicked});
        },
        [&](action::SetSwarmCount wanted) { return set_count(wanted.count); },
        [&](action::Tick tick) { swarm_.tick(tick.seconds); },
        [&](action::Escape) {
            if (!swarm_.is_pressed()) return Reply();
            swarm_.apply(action::CancelDrag{});
            return Reply::done();
        });
}

void SwarmView::update() {
    if (inspected_) inspected_->update();
}

void SwarmView::perform(SwarmCommand command) {
    using enum SwarmCommand;
    if (command == play || command == step)
        swarm_.set_playing(command == play && !swarm_.is_playing());
    if (command == step) swarm_.step();
    if (command == copy_pair && inspected_) {
        context_.post(ViewId::masks);
        context_.post(action::SetSprites{inspected_->editor().settled()});
        context_.post(Notice{
            tr("This pair is from the swarm. Undo brings back the sprites that were here.")});
    }
    if (command == close_pair || command == copy_pair) inspected_.reset();
}

EditError SwarmView::set_count(double count) {
    if (!(count >= fewest_in_swarm) || count > max_in_swarm)
        return tr("a swarm has from {0} to {1} sprites", fewest_in_swarm, max_in_swarm);
    const auto whole = static_cast<int>(std::round(count));
    if (whole != std::ssize(swarm_.sprites())) swarm_.set_count(whole);
    return std::nullopt;
}

void SwarmView::add_commands(CommandList& commands) const {
    using enum CommandGroup;
    if (inspected_) {
        commands.add({SwarmCommand::close_pair, keyboard, tr("Back to the swarm")});
        commands.add({SwarmCommand::copy_pair, edit, tr("Copy to Pixel masks")});
        return inspected_->add_commands(commands);
    }
    commands.add({SwarmCommand::play, keyboard, tr("Play or pause"), {plain_key(' ')}});
    commands.add({SwarmCommand::step, keyboard, tr("One step"), {plain_key('.')}});
    commands.add_gesture({pointer, tr("Compare a pair"), tr("Click")});
    commands.add_gesture({keyboard, tr("Pan"), arrow_keys});
}

ViewStatus SwarmView::status() const {
    if (!inspected_) {
        return {.hint = tr("Click a pair to compare it · Space pauses · scroll to zoom"),
                .touch_hint = tr("Tap a pair · pinch to zoom"),
                .cursor = swarm_.hovered() ? Cursor::hand : Cursor::arrow,
                .pressed = swarm_.is_pressed(),
                .playing = swarm_.is_playing()};
    }
    ViewStatus status = inspected_->status();
    status.hint = tr("Drag a sprite · Esc goes back to the swarm");
    return status;
}

SharedExplanation SwarmView::explanation() const {
    return inspected_ ? inspected_->explanation() : nullptr;
}

const Camera& SwarmView::camera() const {
    return inspected_ ? inspected_->editor().camera() : swarm_.camera();
}

Text SwarmView::position_text(Vec2 on_canvas) const {
    if (inspected_) return inspected_->position_text(on_canvas);
    return tr("pixel {0}", point_text(corner_of(place_at(camera().to_world(on_canvas)))));
}

Picture SwarmView::draw(MarkSheet sheet, PictureStyle style) {
    if (inspected_) return inspected_->draw(std::move(sheet));
    if (style.medium == Medium::window) swarm_.note_drawn();
    return swarm_picture(swarm_, context_.display.reveal, std::move(sheet));
}

std::optional<Box> SwarmView::place_overlay(const Ui& ui, const Box& canvas) {
    return inspected_ ? place_offset_map(ui, canvas, *inspected_, offset_map_) : std::nullopt;
}

void SwarmView::overlay(Ui& ui, const Box& box) {
    if (inspected_) offset_map(ui, box, *inspected_, offset_map_);
}

}  // namespace hitlab
