// The tools and the results of Motion.
#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"
#include "app/views/motion/frame_by_frame.hpp"
#include "app/views/motion/motion_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

void frame_rate_slider(Ui& ui, int frame_rate) {
    heading(ui, tr("FRAMES A SECOND"));
    const Slide slide =
        slider_row(ui, tr("Frames a second"), frame_rate,
                   {min_frame_rate, max_frame_rate, SliderScale::logarithmic}, Caption::hidden);
    if (slide.value) ui.send(action::SetFrameRate{*slide.value});
}

void bug_switches(Ui& ui, const LevelOptions& level) {
    for (const Mistake bug : level_bugs) {
        if (check_row(ui, info_of(bug).title, level.bug == bug))
            ui.send(action::SetLevel{{level.uses_own_scene, level.is_capsule,
                                      level.bug == bug ? std::nullopt : std::optional(bug)}});
    }
}

void material_sliders(Ui& ui, Material material) {
    for (const auto& [label, share] : {std::pair(tr("Restitution, %"), &material.restitution),
                                       std::pair(tr("Friction, %"), &material.friction)}) {
        paragraph(ui, ui.words(label), Role::muted);
        const Slide slide =
            slider_row(ui, label, std::round(*share * 100), {0, 100}, Caption::hidden);
        if (!slide.value || !std::isfinite(*slide.value)) continue;
        *share = std::clamp(*slide.value / 100, 0.0, 1.0);
        ui.send(action::SetMaterial{material});
    }
}

Text advice_for(std::optional<Mistake> bug) {
    if (bug == Mistake::end_only)
        return tr("Run at the thin wall. Then raise the frame rate, and try again.");
    if (bug == Mistake::resting_blocks) return tr("Try to leave the floor, or to walk along it.");
    if (bug == Mistake::tile_seam)
        return tr("Walk along the flat floor, and watch it catch where two tiles meet.");
    return tr("Each frame sweeps the player, and slides it along whatever it hits.");
}

}  // namespace

void MotionView::move_controls(Ui& ui) const {
    if (const auto by = pair_row(ui, tr("By"), choices_.by)) ui.send(action::SetMove{*by});
    if (ui.display.is_hidden()) return;
    const std::optional<SceneImpact>& hit = canvas_.explanation()->impact();
    const double percent = 100 * choices_.time.value_or(hit ? hit->impact.t : 1);
    if (const Slide slide = slider_row(ui, std::string("t, %"), std::round(percent), {0, 100});
        slide.value)
        ui.send(action::SetTime{*slide.value / 100});
    if (choices_.time && button(ui, tr("To the first contact"))) ui.send(action::SetTime{});
}

void MotionView::level_buttons(Ui& ui) const {
    command_button(ui, LevelCommand::play, level_->is_playing() ? tr("Pause") : tr("Play"),
                   Look::strong);
    flow(ui, ui.commands.label(LevelCommand::one_frame));
    command_button(ui, LevelCommand::one_frame);
    flow(ui, std::string());
    command_icon(ui, LevelCommand::restart, Icon::first);
    const Level& played = level_->level();
    heading(ui, tr("THE LAST SECONDS"));
    if (const Slide slide =
            slider(ui, ui.words(tr("Frame shown")), static_cast<double>(played.shown()),
                   {0, std::max(static_cast<double>(played.frames().size()) - 1, 1.0)}, ui.room());
        slide.value)
        ui.send(action::ShowLevelFrame{static_cast<std::size_t>(*slide.value)});
}

void MotionView::level_options(Ui& ui) const {
    const LevelOptions& level = choices_.level;
    if (const auto own =
            choice(ui, std::array{tr("Built in"), tr("My scene")}, level.uses_own_scene ? 1 : 0))
        ui.send(action::SetLevel{{*own == 1, level.is_capsule, level.bug}});
    if (const auto round =
            choice(ui, std::array{tr("Box"), tr("Capsule")}, level.is_capsule ? 1 : 0))
        ui.send(action::SetLevel{{level.uses_own_scene, *round == 1, level.bug}});
    heading(ui, tr("SWITCH ON A BUG"));
    bug_switches(ui, level);
    paragraph(ui, ui.words(advice_for(level.bug)), Role::muted);
    frame_rate_slider(ui, choices_.frame_rate);
}

void MotionView::main_controls(Ui& ui) {
    command_choice(ui, {MotionMode::sweep, MotionMode::ray, MotionMode::level});
    if (level_) {
        level_buttons(ui);
        if (ui.form != Form::phone || ui.in_lesson) level_options(ui);
        return;
    }
    if (!canvas_.explanation()) return;
    move_controls(ui);
    if (ui.display.moment && ui.display.moment->animation->uses == AnimationUses::material)
        return material_sliders(ui, choices_.material);
    frame_rate_slider(ui, choices_.frame_rate);
    paragraph(ui, ui.words(tr("The move takes {0} s.", short_text(move_duration))), Role::muted);
}

void MotionView::tools(Ui& ui, const Box& box) {
    const auto picker = [&] {
        if (!level_) stand_in_picker(ui, context_, motion_view_type().stand_ins);
    };
    left_pane(
        ui, "motion panel", box,
        [&] {
            if (level_ && ui.form == Form::phone && !ui.in_lesson) level_options(ui);
            if (level_) return;
            if (const std::optional<PairQuery> pair = canvas_.pair();
                pair && choices_.mode == MotionMode::sweep)
                member_menu(ui, Member::b, *pair);
            shape_tools(ui, canvas_.shapes(), panels_.scene);
        },
        picker);
}

void MotionView::results(Ui& ui, const ResultPanes& panes) {
    has_frames_pane_ = !level_ && canvas_.explanation() && !is_empty(panes.second_canvas);
    // The buttons must not move under a finger as the verdict comes and goes.
    if (level_) ui.controls_at = ControlsAt::top;
    if (level_ && level_->is_playing()) {
        return card_pane(
            ui, panes.results, [] {},
            [&] {
                titled_card(ui, tr("Playing"), [&] {
                    paragraph(ui,
                              ui.words(tr("{0} Pause to see the next frame's move, and its steps.",
                                          advice_for(choices_.level.bug))));
                });
            });
    }
    level_ ? explanation_panels(ui, panes, canvas_.analysis(), panels_.code_scroll)
           : pair_results(ui, panes, canvas_, panels_);
    if (!has_frames_pane_) return;
    Camera own = camera();
    own.size = size_of(panes.second_canvas) / ui.scale;
    own.zoom *= std::min(own.size.x / camera().size.x, own.size.y / camera().size.y);
    side_picture_pane(ui, panes.second_canvas, own, tr("TESTED ONCE A FRAME"),
                      [&](MarkSheet& sheet) {
                          return mark_frames(sheet, *canvas_.explanation(), choices_.frame_rate);
                      });
}

void MotionView::control(Ui& ui, Control control) {
    if (control == Control::epsilon || control == Control::point)
        shape_control(ui, canvas_.shapes(), control);
    if (control == Control::flight && level_) bug_switches(ui, choices_.level);
    if (control == Control::material) material_sliders(ui, choices_.material);
    if (control == Control::frame_rate) frame_rate_slider(ui, choices_.frame_rate);
}

}  // namespace hitlab
