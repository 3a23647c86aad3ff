#include "app/canvas/player.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab {

Reply Player::apply(const Action& action) {
    using namespace action;
    return route(
        action, [&](PlayerCommand command) { perform(command); },
        [&](Watch wanted) {
            display_.moment = {wanted.animation};
            replay();
        },
        [&](ShowMoment wanted) {
            is_playing_ = false;
            show(wanted.t);
        },
        [&](Tick tick) {
            if (const std::optional<Moment>& moment = display_.moment; moment && is_playing_)
                show(moment->t + tick.seconds / moment->animation->seconds);
        });
}

void Player::show(double t) {
    if (!display_.moment || std::isnan(t)) return;
    display_.moment->t = std::clamp(t, 0.0, 1.0);
    is_playing_ = is_playing_ && t < 1;
}

void Player::replay() {
    is_playing_ = !preferences_.reduced_motion && !display_.is_hidden();
    show(is_playing_ ? 0 : 1);
}

void Player::perform(PlayerCommand command) {
    if (command == PlayerCommand::close) display_.moment.reset();
    if (!display_.moment) return;
    if (display_.moment->t == 1 || preferences_.reduced_motion) return replay();
    is_playing_ = !is_playing_;
}

void Player::add_commands(CommandList& commands, const Explanation* explanation,
                          bool in_lesson) const {
    if (!display_.moment) return;
    Text label = display_.moment->t == 1 ? tr("Play again") : tr("Play the animation");
    if (is_playing_) label = tr("Pause");
    const bool can_play = explanation != nullptr && display_.moment_for(*explanation) != nullptr &&
                          !display_.is_hidden() && !preferences_.reduced_motion;
    commands.add({PlayerCommand::play,
                  CommandGroup::keyboard,
                  label,
                  {plain_key(' ')},
                  can_play || is_playing_,
                  is_playing_});
    if (!in_lesson)
        commands.add({PlayerCommand::close, CommandGroup::keyboard, tr("Close the animation")});
}

}  // namespace hitlab
