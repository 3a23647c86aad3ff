// The workbench's actions and commands for steps, mistakes and the microscope.
#include <algorithm>

#include "app/replay/microscope.hpp"
#include "app/sprites/gallery.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {
namespace {

bool has_local_space(const SceneShape& shape) {
    return !is_identity(shape.shape().transform) ||
           kind_of(shape.shape()) == ShapeKind::rotated_rectangle;
}

}  // namespace

Lens Workbench::lens() const {
    if (reveal_ == Reveal::hidden && stepping_hidden_ && view_ == View::shapes) return Lens::steps;
    return reveal_ == Reveal::shown && belongs_in(study_.lens, view_) ? study_.lens : Lens::summary;
}

std::optional<Mistake> Workbench::mistake() const {
    const bool suits = study_.mistake && is_about_masks(*study_.mistake) == (view_ == View::masks);
    return suits && lens() == Lens::mistakes ? study_.mistake : std::nullopt;
}

/// It depends on the scene as it was before a drag, so that the canvas never changes size in one.
bool Workbench::shows_local_view() const {
    if (view_ != View::shapes || lens() > Lens::steps ||
        (reveal_ == Reveal::hidden && lens() != Lens::steps))
        return false;
    return is_on(Layer::local_view) ||
           (lens() == Lens::steps &&
            std::ranges::any_of(editor_.history().state().shapes.all(), has_local_space));
}

void Workbench::update_study(bool findings_changed) {
    auto& [replay, trial, testimony] = study_findings_;
    std::optional<std::size_t> subject =
        findings_.subject ? std::optional(findings_.subject->index) : std::nullopt;
    // Which shape is hit or nearest is a part of the answer.
    if (subject && reveal_ == Reveal::hidden) subject = editor_.selection().value_or(0);
    if (!subject || view_ != View::shapes || (lens() != Lens::steps && !shows_local_view())) {
        replay.reset();
    } else if (!replay || findings_changed ||
               &replay->shape().shape() != &scene().shapes[*subject].shape()) {
        replay.emplace(scene(), *subject);
    }

    const std::optional<Mistake> chosen = view_ == View::shapes ? mistake() : std::nullopt;
    if (!chosen) {
        trial.reset();
        testimony.reset();
        return;
    }
    const bool outdated =
        !trial || trial->mistake() != *chosen || trial->shapes() != scene().shapes;
    if (outdated) trial.emplace(*chosen, scene().shapes);
    if (outdated || findings_changed) testimony = trial->most_telling(scene().point, subject);
}

std::size_t Workbench::step_count() const {
    if (view_ == View::masks) return sprites_.step_count();
    return study_findings_.replay ? study_findings_.replay->moments().size() : 0;
}

std::size_t Workbench::step_index() const {
    if (view_ == View::masks) return sprites_.step_index();
    return study_findings_.replay ? study_findings_.replay->index_at(study_.place) : 0;
}

void Workbench::go_to_step(std::size_t index) {
    if (view_ == View::masks) return sprites_.go_to_step(index);
    if (const auto& replay = study_findings_.replay)
        study_.place = replay->moments()[std::min(index, step_count() - 1)].place;
}

void Workbench::play_steps(double seconds) {
    if (!playback_.is_playing()) return;
    if (const std::size_t due = playback_.advance(seconds, step_count()); due > 0)
        go_to_step(step_index() + due);
    if (step_index() + 1 >= step_count()) playback_.stop();
}

void Workbench::perform(const StudyAction& action) {
    std::visit(Overloaded{[&](action::GoToStep a) {
                              playback_.stop();
                              go_to_step(a.index);
                          },
                          [&](action::ChooseMistake a) {
                              study_.mistake = a.mistake;
                              perform(Lens::mistakes);
                          },
                          [&](action::SetCoarseness a) {
                              study_.coarseness = std::clamp(a.coarseness, 0, most_coarseness);
                          }},
               action);
}

void Workbench::perform(Lens lens) {
    playback_.stop();
    if (lens == Lens::steps && this->lens() != lens) {
        sprites_.go_to_step(0);
        if (reveal_ == Reveal::hidden) study_.place = {};
    }
    stepping_hidden_ = lens == Lens::steps && view_ == View::shapes;
    if (!stepping_hidden_ && (lens != Lens::summary || view_ != View::shapes))
        reveal_ = Reveal::shown;
    study_.lens = lens;
    if (view_ == View::masks) fit_beside_map();
    update_study(false);
}

void Workbench::perform(StepCommand command) {
    using enum StepCommand;
    // The summary of two masks has the rows in it, and that of a shape has no steps.
    if (lens() != Lens::steps && (view_ == View::shapes || lens() != Lens::summary)) {
        perform(Lens::steps);
        if (command == next || command == previous) return;
    }
    if (command == play) {
        if (playback_.is_playing()) return playback_.stop();
        if (step_index() + 1 >= step_count()) go_to_step(0);
        return playback_.start();
    }
    playback_.stop();
    if (command == first) go_to_step(0);
    if (command == previous) go_to_step(step_index() - 1);
    if (command == next) go_to_step(step_index() + 1);
    if (command == last) go_to_step(step_count());
}

bool Workbench::can(StepCommand command) const {
    if (reveal_ == Reveal::hidden && view_ != View::shapes) return false;
    if (view_ == View::shapes && lens() != Lens::steps) return findings_.subject.has_value();
    if (command == StepCommand::play) return step_count() > 1;
    return command < StepCommand::play ? step_index() > 0 : step_index() + 1 < step_count();
}

bool Workbench::can(MistakeCommand command) const {
    return mistake() && (command != MistakeCommand::show_failure || view_ == View::masks ||
                         study_findings_.testimony);
}

void Workbench::perform(MistakeCommand command) {
    const Mistake chosen = mistake().value_or(Mistake{});
    switch (command) {
        case MistakeCommand::show_failure: return show_failure(chosen);
        case MistakeCommand::open_witness: return open_witness(chosen);
        case MistakeCommand::toggle_hatching: study_.hatching = !study_.hatching;
    }
}

void Workbench::show_failure(Mistake mistake) {
    if (view_ == View::masks) {
        const Comparison& pair = sprites_.comparison();
        if (const auto offset = find_failing_offset(mistake, pair.mask(Side::a), pair.mask(Side::b),
                                                    pair.offset())) {
            sprites_.apply(action::SetOffset{corner_of(*offset)});
            sprites_.apply(action::EndAdjustment{});
            return fit_beside_map();
        }
    } else if (const auto point = study_findings_.trial->find_failing_point()) {
        editor_.set_point(*point);
        return;
    }
    notice_ = {
        tr("Both tests were run all over this scene, and no failing point was found. Its example "
           "has one.")};
}

void Workbench::open_witness(Mistake mistake) {
    if (view_ == View::masks) {
        const bool wide = mistake == Mistake::one_word;
        sprites_.replace(wide ? with_sprite(starting_pair(), Side::a, built_in(BuiltIn::cruiser))
                              : starting_pair());
        return show_failure(mistake);
    }
    const Text& title = info_of(mistake).title;
    follow(keeper_.open(
        {.saved = witness_scene(mistake, words_(tr("example"))),
         .title = title,
         .area = mistake == Mistake::rotate_about_origin ? Box{{0, 0}, {1, 16}} : Box{}},
        settled()));
}

Objection Workbench::nudge_by_cells(const action::Nudge& nudge) {
    const Pixel cells =
        pixel_at(camera().upright(nudge.heading) * (nudge.stride == Stride::coarse ? 8 : 1));
    return editor_.set_point(
        cells_from(scene().point, cells, study_.coarseness, findings_.subject->shape),
        Edit::nudge_point);
}

}  // namespace hitlab
