#include "app/canvas/analysis.hpp"

#include "app/io/scene/scene_values.hpp"

namespace hitlab {

void AnalysisState::write(ObjectText& object) const {
    if (lens != Lens::summary) object.add_string("lens", lens_ids[lens]);
    if (step) object.add("step", std::to_string(*step));
    if (mistake) object.add_string("mistake", id_of(*mistake));
    object.add_flag("unhatched", !hatching)
        .add_flag("claims-miss", claim == Claim::miss)
        .add_flag("steps-while-hidden", steps_while_hidden);
}

AnalysisState AnalysisState::read(const Json& object) {
    AnalysisState state{.hatching = !read_flag(object, "unhatched"),
                        .claim = read_flag(object, "claims-miss") ? Claim::miss : Claim::hit,
                        .steps_while_hidden = read_flag(object, "steps-while-hidden")};
    if (const auto given = object.find("lens")) state.lens = read_choice(*given, lens_ids);
    if (const auto given = object.find("step")) state.step = read_count(*given);
    if (const auto given = object.find("mistake")) state.mistake = read_mistake(*given);
    return state;
}

AnalysisState AnalysisState::for_another_document() const {
    AnalysisState state = *this;
    state.step.reset();
    return state;
}

Analysis::Analysis(const AnalysisState& state, Display& display, Stepping stepping,
                   SharedExplanation explanation)
    : state_(state), display_(display), stepping_(stepping), explanation_(std::move(explanation)) {
    if (state.step) go_to(*state.step);
    if (state.mistake && std::ranges::count(explanation_->mistakes(), *state.mistake) == 0)
        state_.mistake.reset();
    if (state.lens == Lens::microscope && !explanation_->has_microscope())
        state_.lens = Lens::summary;
}

AnalysisState Analysis::state() const {
    AnalysisState state = state_;
    state.step = place_ && shows_steps() ? std::optional(step()) : std::nullopt;
    return state;
}

Lens Analysis::lens() const {
    if (!display_.is_hidden()) return state_.lens;
    return state_.steps_while_hidden && stepping_ == Stepping::in_own_lens ? Lens::steps
                                                                           : Lens::summary;
}

std::optional<Mistake> Analysis::mistake() const {
    return lens() == Lens::mistakes ? state_.mistake : std::nullopt;
}

bool Analysis::shows_steps() const {
    return lens() == Lens::steps ||
           (stepping_ == Stepping::in_summary_too && lens() == Lens::summary);
}

Lens ViewStatus::lens() const {
    return analysis != nullptr ? analysis->state().lens : Lens::summary;
}

std::optional<Mistake> ViewStatus::mistake() const {
    return analysis != nullptr ? analysis->state().mistake : std::nullopt;
}

std::optional<std::size_t> ViewStatus::step() const {
    const bool is_stepping = analysis != nullptr && analysis->lens() == Lens::steps &&
                             analysis->explanation().has_steps();
    return is_stepping ? std::optional(analysis->step()) : std::nullopt;
}

void Analysis::describe(ViewStatus& status) const {
    status.playing = status.playing || is_playing();
    status.analysis = this;
    if (lens() == Lens::steps || mistake()) status.dock = Dock::code;
    if (lens() == Lens::microscope) status.dock = Dock::microscope;
}

Reply Analysis::apply(const Action& action) {
    using namespace action;
    return route(
        action, [&](Lens lens) { choose(lens); }, [&](StepCommand command) { perform(command); },
        [&](GoToStep go) {
            progress_.reset();
            go_to(go.index);
        },
        [&](ChooseMistake chosen) {
            if (std::ranges::count(explanation_->mistakes(), chosen.mistake) > 0)
                state_.mistake = chosen.mistake;
            choose(Lens::mistakes);
        },
        [&](MistakeCommand command) {
            if (command != MistakeCommand::toggle_hatching) return Reply();
            state_.hatching = !state_.hatching;
            return Reply::done();
        },
        [&](SetHatching hatching) { state_.hatching = hatching.on; },
        [&](SetClaim chosen) { state_.claim = chosen.claim; },
        [&](Tick tick) { play(tick.seconds); },
        [&](AnswerToggled) {
            progress_.reset();
            state_.steps_while_hidden = false;
        },
        [&](Exit) { progress_.reset(); });
}

void Analysis::choose(Lens lens) {
    const bool has_own_lens = stepping_ == Stepping::in_own_lens;
    if (lens == Lens::microscope && !explanation_->has_microscope()) return;
    progress_.reset();
    if (lens == Lens::steps && this->lens() != lens && (!has_own_lens || display_.is_hidden()))
        go_to(0);
    state_.steps_while_hidden = lens == Lens::steps && has_own_lens;
    if (!has_own_lens || lens > Lens::steps) display_.reveal = Reveal::shown;
    state_.lens = lens;
}

void Analysis::perform(StepCommand command) {
    using enum StepCommand;
    if (!shows_steps()) {
        choose(Lens::steps);
        if (command == next || command == previous) return;
    }
    const bool was_playing = std::exchange(progress_, std::nullopt).has_value();
    const std::size_t count = explanation_->step_count();
    switch (command) {
        case first: return go_to(0);
        case previous: return go_to(std::max<std::size_t>(step(), 1) - 1);
        case next: return go_to(step() + 1);
        case last: return go_to(count);
        case play:
            if (was_playing) return;
            if (step() + 1 >= count) go_to(0);
            progress_ = 0;
    }
}

/// Slowly enough to read, but all the steps within half a minute.
void Analysis::play(double seconds) {
    if (!progress_) return;
    const std::size_t count = explanation_->step_count();
    const double due = *progress_ + seconds * std::max(0.8, static_cast<double>(count) / 30);
    progress_ = due - std::floor(due);
    if (due >= 1) go_to(step() + static_cast<std::size_t>(due));
    if (step() + 1 >= count) progress_.reset();
}

bool Analysis::can(StepCommand command) const {
    if (display_.is_hidden() && stepping_ == Stepping::in_summary_too) return false;
    if (!shows_steps()) return explanation_->has_steps();
    if (command == StepCommand::play) return explanation_->step_count() > 1;
    return command < StepCommand::play ? step() > 0 : step() + 1 < explanation_->step_count();
}

void add_lens_commands(CommandList& commands, std::optional<Lens> current) {
    const auto add = [&](Lens lens, Text label, char32_t key) {
        commands.add(
            {lens, CommandGroup::lens, std::move(label), {plain_key(key)}, true, lens == current});
    };
    add(Lens::summary, tr("Why"), 'u');
    add(Lens::steps, tr("Steps"), 'c');
    add(Lens::mistakes, tr("Mistakes"), 'k');
}

void Analysis::add_commands(CommandList& commands) const {
    const auto add_step = [&](StepCommand command, Text label, KeyPress key) {
        commands.add({command, CommandGroup::keyboard, std::move(label), {key}, can(command)});
    };
    add_step(StepCommand::first, tr("First step"), {Key::home});
    add_step(StepCommand::previous, tr("Previous step"), plain_key(','));
    // A clicker sends Space, which must not start to play out an answer that is hidden.
    const bool has_key = shows_steps() || !display_.is_hidden();
    commands.add({StepCommand::play, CommandGroup::keyboard, tr("Play or pause"),
                  has_key ? std::vector{plain_key(' ')} : std::vector<KeyPress>(),
                  can(StepCommand::play)});
    add_step(StepCommand::next, tr("Next step"), plain_key('.'));
    add_step(StepCommand::last, tr("Last step"), {Key::end});

    add_lens_commands(commands, lens());
    const std::optional<Mistake> chosen = mistake();
    const CommandGroup group = CommandGroup::lens;
    commands.add({MistakeCommand::show_failure,
                  group,
                  tr("Show a failing point"),
                  {plain_key('n')},
                  chosen && explanation_->check(*chosen)});
    commands.add({MistakeCommand::open_counterexample,
                  group,
                  tr("Open its example"),
                  {},
                  chosen.has_value()});
    commands.add({MistakeCommand::toggle_hatching,
                  group,
                  tr("Hatch where it is wrong"),
                  {},
                  chosen.has_value(),
                  hatching()});
}

}  // namespace hitlab
