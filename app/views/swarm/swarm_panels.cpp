// Both side panes of the swarm.
#include <algorithm>

#include "app/base/counts.hpp"
#include "app/base/numbers.hpp"
#include "app/explain/mask_cards.hpp"
#include "app/views/swarm/swarm_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

constexpr double frame_budget = 1000 * game_frame_seconds;

/// From 0 to 1 along an axis that runs from a microsecond to a second, in equal steps of ten.
double along_axis(double milliseconds) {
    return std::clamp((std::log10(std::max(milliseconds, 1e-9)) + 3) / 6, 0.01, 1.0);
}

/// Returns the bar's track.
Box time_bar(const Ui& ui, const Text& name, Timing timing) {
    const double rounded = tidy(timing.milliseconds, std::max(timing.milliseconds, 1e-6) / 10);
    const Role role = timing.milliseconds > frame_budget ? Role::outside : Role::inside;
    figure_line(ui, ui.words(name),
                {(timing.estimated ? "≈ " : "") + short_text(rounded) + " ms", role});
    const Box track = place({ui.room(), ui.px(10)});
    const auto x_of = [&](double milliseconds) {
        return std::round(track.min.x + size_of(track).x * along_axis(milliseconds));
    };
    ui.fill(track, Role::hover, 3);
    ui.fill({track.min, {x_of(timing.milliseconds), track.max.y}}, role, 3);
    ui.line({x_of(frame_budget), track.min.y - ui.px(2)},
            {x_of(frame_budget), track.max.y + ui.px(2)}, Role::ink, 2);
    gap(ui, 1);
    return track;
}

void time_plot(const Ui& ui, const SwarmTimings& timings) {
    const std::array names{tr("Boxes of every pair"), tr("…then pixel by pixel"),
                           tr("…or packed words")};
    for (std::size_t i = 0; i < names.size(); ++i) time_bar(ui, names[i], timings.methods[i]);
    gap(ui, 6);
    const Box track = time_bar(ui, tr("Grid and packed words, in all"), timings.fast);
    const Box axis = place({ui.room(), ui.px(16)});
    ui.write_in(axis, "1 µs", Face::caption, Role::muted);
    if (ui.form == Form::desk) ui.write_in(axis, "1 ms", Face::caption, Role::muted, 0.5);
    ui.write_in(axis, "1 s", Face::caption, Role::muted, 1);
    const double budget = track.min.x + size_of(track).x * along_axis(frame_budget);
    ui.write_in({{budget - ui.px(36), axis.min.y}, {budget + ui.px(36), axis.max.y}},
                short_text(frame_budget, 1) + " ms", Face::caption, Role::ink, 0.5);
    gap(ui, 2);
    paragraph(ui,
              ui.words(tr("The mark is one frame at 60 fps. With ≈, a method was stopped after a "
                          "millisecond and its time scaled up.")),
              Role::muted);
}

void legend_line(const Ui& ui, Contact contact, const Text& meaning) {
    const Box line = place({ui.room(), ui.px(20)});
    const Location location = location_of(contact);
    const Vec2 middle{line.min.x + ui.px(7), center_of(line).y};
    if (contact == Contact::hit)
        draw_marker(ui, {middle, symbol_of(location), 5, role_of(location)});
    if (contact == Contact::ghost)
        ui.outline(grown({middle, middle}, ui.px(6)), role_of(location), 0);
    ui.write_in({line.min + ui.px(20, 0), line.max}, ui.words(name_of(contact)), Face::text,
                role_of(location));
    paragraph(ui, ui.words(meaning), Role::muted);
}

void swarm_controls(Ui& ui, const Swarm& swarm) {
    command_button(ui, SwarmCommand::play, swarm.is_playing() ? tr("Pause") : tr("Play"));
    ImGui::SameLine();
    command_button(ui, SwarmCommand::step);
    heading(ui, tr("SHIPS AND BULLETS"));
    const auto count = static_cast<double>(swarm.sprites().size());
    const Slide slide =
        slider_row(ui, tr("Ships and bullets"), count,
                   {fewest_in_swarm, max_in_swarm, SliderScale::logarithmic}, Caption::hidden);
    if (slide.value) ui.send(action::SetSwarmCount{*slide.value});
    for (const int preset : {usual_in_swarm, 1000, max_in_swarm}) {
        if (preset != usual_in_swarm) flow(ui, count_text(preset));
        if (button(ui, count_text(preset), count == preset ? Look::strong : Look::outlined))
            ui.send(action::SetSwarmCount{1.0 * preset});
    }
}

void swarm_panel(Ui& ui, const Box& box) {
    left_pane(ui, "swarm panel", box, [&] {
        heading(ui, tr("MARKS"));
        legend_line(ui, Contact::hit, tr("Solid pixels overlap."));
        legend_line(ui, Contact::ghost, tr("Only the boxes do."));
        gap(ui, 4);
        paragraph(ui, ui.words(tr("Choose a pair in the picture to compare it bit by bit.")));
    });
}

void swarm_figures(Ui& ui, const Box& box, const Swarm& swarm) {
    const SwarmCounters& counters = swarm.counters();
    card_pane(
        ui, box, [] {},
        [&] {
            titled_card(ui, tr("In this frame"), [&] {
                figure_line(ui, ui.words(tr("Pairs")), count_text(counters.pairs));
                figure_line(ui, ui.words(tr("Box hits")), count_text(counters.box_hits));
                figure_line(ui, ui.words(tr("Pixel hits")),
                            {count_text(counters.pixel_hits), Role::inside});
                figure_line(ui, ui.words(tr("Ghost hits")),
                            {count_text(counters.box_hits - counters.pixel_hits), Role::border});
                figure_line(ui, ui.words(tr("Words ANDed")), count_text(counters.words));
            });
            titled_card(ui, tr("Time to find every hit"), [&] { time_plot(ui, swarm.timings()); });
        });
}

void pair_panel(Ui& ui, const Box& box, const SpriteCanvas& pair) {
    left_pane(ui, "pair panel", box, [&] {
        paragraph(ui,
                  ui.words(tr("This pair is from the swarm. Your own sprites stay as they are.")),
                  Role::muted);
        command_button(ui, SwarmCommand::copy_pair);
        heading(ui, tr("OFFSET OF B"));
        offset_row(ui, std::string("x, y"), pair.editor());
    });
}

}  // namespace

void SwarmView::main_controls(Ui& ui) {
    inspected_ ? command_button(ui, SwarmCommand::close_pair, {}, Look::strong)
               : swarm_controls(ui, swarm_);
}

void SwarmView::tools(Ui& ui, const Box& box) {
    inspected_ ? pair_panel(ui, box, *inspected_) : swarm_panel(ui, box);
}

void SwarmView::results(Ui& ui, const ResultPanes& panes) {
    if (inspected_) return explanation_panels(ui, panes, inspected_->analysis(), code_scroll_);
    ui.display.is_hidden() ? hidden_panel(ui, panes.results)
                           : swarm_figures(ui, panes.results, swarm_);
}

}  // namespace hitlab
