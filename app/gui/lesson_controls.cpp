#include "app/gui/command_widgets.hpp"
#include "app/gui/drone_panels.hpp"
#include "app/gui/fields.hpp"
#include "app/gui/lesson_panels.hpp"
#include "app/gui/panels.hpp"
#include "app/gui/study_panels.hpp"

namespace hitlab {
namespace {

void fill_control(Ui& ui, const Workbench& workbench) {
    const std::optional<ShapeFindings>& subject = workbench.findings().subject;
    if (subject && kind_of(subject->shape.shape()) == ShapeKind::polygon)
        fill_choice(ui, subject->index, subject->shape.shape());
}

}  // namespace

void lesson_control(Ui& ui, const Workbench& workbench, Control control) {
    switch (control) {
        case Control::point:
            if (const auto point = pair_row(ui, std::string("P"), workbench.scene().point))
                ui.send(action::SetPoint{*point});
            return;
        case Control::offset:
            if (const auto offset = pair_row(
                    ui, std::string("B"), corner_of(workbench.sprites().comparison().offset()))) {
                ui.send(action::SetOffset{*offset});
                ui.send(action::EndAdjustment{});
            }
            return;
        case Control::epsilon: return epsilon_controls(ui, workbench.scene().epsilon);
        case Control::rule: return rule_choice(ui, workbench.scene().rule);
        case Control::fill: return fill_control(ui, workbench);
        case Control::flight: return flight_buttons(ui, workbench);
        case Control::speed: return speed_slider(ui, workbench.drone());
        case Control::broad_phase: return broad_phase_choice(ui, workbench.drone().broad_phase());
    }
}

}  // namespace hitlab
