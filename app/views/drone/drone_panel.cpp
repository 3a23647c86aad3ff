// The left pane of the Drone view.
#include "app/base/counts.hpp"
#include "app/base/numbers.hpp"
#include "app/views/drone/drone_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

void zone_controls(Ui& ui, const Zones& zones, const Scene& scene) {
    const auto count = static_cast<double>(zones.shapes().size());
    heading(ui, tr("ZONES"));
    const std::array sources{tr("Built in"), tr("My scene")};
    const auto current = static_cast<std::size_t>(zones.source());
    if (const auto source = choice(ui, sources, current); source && source != current) {
        ui.send(static_cast<ZoneSource>(*source) == ZoneSource::scene
                    ? DroneAction(action::FlyOver{scene})
                    : action::SetZoneCount{fewest_zones});
    }
    if (zones.source() == ZoneSource::scene)
        return paragraph(ui, ui.words(tr("The shapes of your scene: {0}.", zones.shapes().size())),
                         Role::muted);

    // Sliding goes by round numbers, since each means making and timing a new installation.
    const Slide slide =
        slider_row(ui, tr("Zones"), count, {fewest_zones, max_zones, SliderScale::logarithmic},
                   Caption::hidden);
    if (slide.value) {
        const double wanted = slide.finished ? *slide.value : round_step(*slide.value * 0.7);
        if (slide.finished || wanted != count) ui.send(action::SetZoneCount{wanted});
    }
    for (const int preset : {fewest_zones, 1000, max_zones}) {
        if (preset != fewest_zones) flow(ui, count_text(preset));
        if (button(ui, count_text(preset), count == preset ? Look::strong : Look::outlined))
            ui.send(action::SetZoneCount{1.0 * preset});
    }
}

Text meaning_of(BroadPhase phase) {
    switch (phase) {
        case BroadPhase::none: return tr("Every zone gets its precise test.");
        case BroadPhase::boxes:
            return tr("Every box is tried. A zone is tested only if its box holds the sensor.");
        case BroadPhase::index: break;
    }
    return tr("Boxes round groups of boxes: one that fails rules out its whole group.");
}

void flight_buttons(Ui& ui, const Drone& drone) {
    command_button(ui, DroneCommand::play, drone.is_playing() ? tr("Pause") : tr("Fly"),
                   Look::strong);
    ImGui::SameLine();
    command_button(ui, DroneCommand::step);
    ImGui::SameLine();
    command_icon(ui, DroneCommand::reset, Icon::first);
}

void speed_slider(Ui& ui, const Drone& drone) {
    heading(ui, tr("SPEED"));
    const Slide slide =
        slider_row(ui, tr("Speed"), drone.speed(),
                   {slowest_drone, fastest_drone, SliderScale::logarithmic}, Caption::hidden);
    if (slide.value) ui.send(action::SetDroneSpeed{*slide.value});
    const double spacing = drone.sample_spacing();
    paragraph(ui, ui.words(tr("Samples are {0} apart.", short_text(tidy(spacing, spacing / 100)))),
              Role::muted);
}

void broad_phase_choice(Ui& ui, BroadPhase current) {
    heading(ui, tr("BROAD PHASE"));
    const std::array names{name_of(BroadPhase::none), name_of(BroadPhase::boxes),
                           name_of(BroadPhase::index)};
    if (const auto chosen = choice(ui, names, static_cast<std::size_t>(current)))
        ui.send(action::SetBroadPhase{all_broad_phases[*chosen]});
    paragraph(ui, ui.words(meaning_of(current)), Role::muted);
}

}  // namespace

void DroneView::main_controls(Ui& ui) {
    flight_buttons(ui, drone_);
    broad_phase_choice(ui, drone_.broad_phase());
}

void DroneView::tools(Ui& ui, const Box& box) {
    const Drone& drone = drone_;
    left_pane(ui, "drone panel", box, [&] {
        speed_slider(ui, drone);
        zone_controls(ui, drone.zones(), context_.document.scene());
        heading(ui, tr("ROUTE"));
        paragraph(ui, ui.words(tr("Drag a waypoint, or steer the drone by dragging it.")),
                  Role::muted);
        const bool edited = drone.route() != drone.zones().usual_route();
        if (button(ui, tr("Restore the route"), edited ? Look::outlined : Look::disabled))
            ui.send(DroneCommand::restore_route);
    });
}

void DroneView::control(Ui& ui, Control control) {
    if (control == Control::flight) flight_buttons(ui, drone_);
    if (control == Control::speed) speed_slider(ui, drone_);
    if (control == Control::broad_phase) broad_phase_choice(ui, drone_.broad_phase());
}

}  // namespace hitlab
