#include "app/widgets/player_bar.hpp"

#include <algorithm>
#include <cmath>

#include "app/canvas/player.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"

namespace hitlab {

namespace {

void moment_slider(Ui& ui, const Moment& moment, double width) {
    if (!ui.explanation || !moment.animation->choreography.applies(*ui.explanation)) {
        const std::string why = ui.words(tr("This animation needs {0}.", moment.animation->needs));
        const Box box = place({width, ui.control()});
        write_wrapped(ui, box, why, Face::small, Role::muted);
        return ui.record_text(why, box);
    }
    const std::string title = ui.words(moment.animation->title);
    const double title_width = std::ceil(ui.measure(title, Face::small).x) + ui.px(4);
    if (!ui.in_lesson && width - title_width > ui.px(140)) {
        ui.write_in(place({title_width, ui.control()}), title, Face::small, Role::muted);
        ImGui::SameLine(0, 0);
        width -= title_width;
    }
    if (const Slide slide = slider(ui, title, std::round(moment.t * 100), {0, 100}, width);
        slide.value)
        ui.send(action::ShowMoment{*slide.value / 100});
}

}  // namespace

void player_bar(Ui& ui, const Box& box) {
    const Vec2 padding{ui.px(10), std::floor((size_of(box).y - ui.control()) / 2)};
    pane("player", box, padding, Scrolling::fixed, [&] {
        ui.fill(box, Role::paper);
        const CommandInfo* play = ui.commands.find(PlayerCommand::play);
        if (play == nullptr || !ui.display.moment || ui.display.is_hidden()) return;
        const Moment moment = *ui.display.moment;
        const Icon at_rest = moment.t == 1 ? Icon::restart : Icon::play;
        if (icon_button(ui, play->on ? Icon::pause : at_rest, ui.words(play->label),
                        play->enabled ? Look::outlined : Look::disabled,
                        command_tip(ui, PlayerCommand::play)))
            ui.send(PlayerCommand::play);
        ImGui::SameLine();
        const double closing = ui.in_lesson ? 0 : ui.control() + ImGui::GetStyle().ItemSpacing.x;
        moment_slider(ui, moment, ui.room() - closing);
        if (ui.in_lesson) return;
        ImGui::SameLine();
        command_icon(ui, PlayerCommand::close, Icon::close, Look::flat);
    });
}

bool offers_animations(const Ui& ui) {
    const auto applies = [&](const Animation& animation) {
        return animation.choreography.applies(*ui.explanation);
    };
    return ui.explanation && !ui.in_lesson && !ui.display.is_hidden() &&
           std::ranges::any_of(all_animations(), applies);
}

void animation_items(Ui& ui) {
    for (const Animation& animation : all_animations()) {
        if (!ui.explanation || !animation.choreography.applies(*ui.explanation)) continue;
        const bool is_chosen = ui.display.moment && ui.display.moment->animation == &animation;
        if (menu_item(ui, ui.words(animation.title), is_chosen ? "✓" : ""))
            ui.send(action::Watch{&animation});
    }
}

}  // namespace hitlab
