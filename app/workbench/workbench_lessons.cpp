// How the workbench runs a lesson. The user's own work is put by meanwhile.
#include <algorithm>

#include "app/lessons/class_sheet.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {
namespace {

/// Hatching would show the way to a goal that is to find where a mistake lies.
bool asks_for_a_lie(const LessonStep& step) {
    const auto* goal = std::get_if<Goal>(&step.task);
    return goal != nullptr && std::ranges::any_of(goal->conditions, [](const Condition& condition) {
               return condition.measure->id == "lies" || condition.measure->id == "mistake-says";
           });
}

/// A walk is for counting, so a polygon's starts at its first edge.
Place start_of_walk(const Findings& findings) {
    if (!findings.subject || !findings.subject->working.ray) return {};
    return {.stage = Place::Stage::test, .phase = Place::Phase::edges};
}

bool has_walked(const Workbench& workbench) {
    if (!workbench.lecture()->step().walk || workbench.lens() != Lens::steps) return false;
    const std::optional<Replay>& replay = workbench.study_findings().replay;
    return workbench.step_index() >
           (replay ? replay->index_at(start_of_walk(workbench.findings())) : 0);
}

/// What is left of a walk through the test: its steps up to the verdict.
bool has_steps_to_walk(const Workbench& workbench) {
    const std::size_t next = workbench.step_index() + 1;
    if (!workbench.lecture()->step().walk || workbench.lens() != Lens::steps ||
        next >= workbench.step_count())
        return false;
    const std::optional<Replay>& replay = workbench.study_findings().replay;
    return !replay || replay->moments()[next].place.stage < Place::Stage::distance;
}

}  // namespace

bool Workbench::is_presenting() const {
    return lecture_ && (preferences_.projector || lecture_->lesson().presenting);
}

/// A question is about the view that its step set up, even while the user looks at another.
Situation Workbench::situation() const {
    const View view = lecture_ ? lecture_->step().setup.view : view_;
    Situation now{.mistake = study_.mistake};
    if (view == View::shapes) now.findings = findings_;
    if (view == View::masks) now.comparison = sprites_.comparison();
    if (view == View::drone) now.flight = figures_of(drone_);
    return now;
}

void Workbench::perform(const LessonAction& action) {
    using namespace action;
    std::visit(Overloaded{[&](const StartLesson& a) {
                              // Where the student left off; a presenter starts from the top.
                              const std::vector<LessonStep>& steps = a.lesson->steps;
                              const auto next =
                                  std::ranges::find_if(steps, [&](const LessonStep& step) {
                                      return !is_done(progress_, *a.lesson, step);
                                  });
                              const bool resumes = next != steps.end() && !a.lesson->presenting &&
                                                   !preferences_.projector;
                              begin(Lecture(a.lesson),
                                    resumes ? static_cast<std::size_t>(next - steps.begin()) : 0);
                          },
                          [&](const StartPractice& a) { begin(Lecture(a.plan), 0); },
                          [&](GoToLessonStep a) {
                              if (lecture_) go_to_lesson_step(a.index);
                          },
                          [&](GiveAnswer a) {
                              const auto* prediction =
                                  lecture_ && lecture_->is_open()
                                      ? std::get_if<Prediction>(&lecture_->step().task)
                                      : nullptr;
                              if (prediction == nullptr) return;
                              restore_practice_question();
                              const bool right = accepts(*prediction, situation(), a.value);
                              settle({right ? Feedback::Kind::right : Feedback::Kind::wrong,
                                      situation(), a.value});
                          },
                          [&](const SaveSheet& a) {
                              keeper_.offer({tr("Save the printable sheet"),
                                             tr("class-sheet"),
                                             {{".html", [lesson = a.lesson, words = words_] {
                                                   return class_sheet_html(*lesson, words);
                                               }}}});
                          }},
               action);
}

void Workbench::perform(LessonCommand command) {
    using enum LessonCommand;
    switch (command) {
        case back: return go_back();
        case next: return advance();
        case hint: return lecture_->toggle_hint();
        case show_solution: return this->show_solution();
        case reset: return go_to_lesson_step(lecture_->index());
        case save_sheet: return perform(LessonAction(action::SaveSheet{lecture_->shared_lesson()}));
        case leave: return leave_lesson();
        case start_first:
            return perform(LessonAction(action::StartLesson{built_in_lessons().front()}));
        case clear_progress: return progress_.clear();
    }
}

bool Workbench::can(LessonCommand command) const {
    using enum LessonCommand;
    if (command == start_first || command == clear_progress)
        return command == start_first || !progress_.empty();
    if (!lecture_) return false;
    switch (command) {
        case hint: return !lecture_->step().hint.empty() && !lecture_->feedback();
        case show_solution: return lecture_->is_open();
        case save_sheet: return !lecture_->practice();
        case back:
            return lecture_->index() > 0 || (lecture_->feedback() && is_presenting()) ||
                   has_walked(*this);
        default: return true;
    }
}

void Workbench::begin(Lecture lecture, std::size_t index) {
    perform(CanvasAction(action::CancelDrag{}));
    keeper_.dismiss();
    interrupted_.reset();
    game_.picks_for_shapes = false;
    if (!desk_)
        desk_ = {
            keeper_, editor_, sprites_, drone_, study_, preferences_.layers, preferences_.working};
    lecture_ = std::move(lecture);
    go_to_lesson_step(index);
}

void Workbench::leave_lesson() {
    if (!desk_) return;
    Desk desk = *std::exchange(desk_, std::nullopt);
    lecture_.reset();
    keeper_ = std::move(desk.keeper);
    editor_ = std::move(desk.editor);
    sprites_ = std::move(desk.sprites);
    drone_ = std::move(desk.drone);
    study_ = desk.study;
    preferences_.layers = desk.layers;
    preferences_.working = desk.working;
    reveal_ = Reveal::shown;
    show(keeper_.document().view);
}

void Workbench::interrupt_lesson() {
    if (lecture_) interrupted_ = lecture_;
    leave_lesson();
}

void Workbench::resume_lesson() {
    if (!interrupted_ || quit_ || keeper_.dialog() != Dialog::none) return;
    const Lecture lecture = *interrupted_;
    begin(lecture, lecture.index());
}

void Workbench::rename_lesson_shapes(const Words& before) {
    if (keeper_.document().file) return;  // Saved, they are the user's.
    const ShapeList loaded = keeper_.document().saved.shapes;
    const ShapeList after = renamed(loaded, lecture_->lesson(), before, words_);
    keeper_.relabel(after);
    editor_.relabel(loaded, after);
}

/// Its answer is worked out for its own picture, unlike a lesson's.
void Workbench::restore_practice_question() {
    if (!lecture_->practice()) return;
    const Setup& setup = lecture_->step().setup;
    const bool edited = setup.view == View::masks ? sprites_.comparison().pair != setup.sprites
                                                  : scene() != keeper_.document().saved;
    if (!edited) return;
    set_up(setup);
    notice_ = {tr("The question is about the picture as it was given.")};
}

bool Workbench::open_lesson(std::span<const std::filesystem::path> paths) {
    try {
        const SharedLesson lesson = paths.size() == 1 ? load_if_lesson(paths.front()) : nullptr;
        if (lesson) perform(LessonAction(action::StartLesson{lesson}));
        return lesson != nullptr;
    } catch (const FileError& error) {
        keeper_.fail(error.message());
        return true;
    }
}

void Workbench::go_to_lesson_step(std::size_t index) {
    lecture_->go_to(index);
    const LessonStep& step = lecture_->step();
    reveal_ = step.reveal;
    stepping_hidden_ = step.walk && !step.has_task();
    set_up(step.setup);
    study_.hatching = !asks_for_a_lie(step);
    if (step.walk) study_.place = start_of_walk(findings_);
    point_was_moved_ = true;  // A question is about its coordinates.
}

void Workbench::set_up(const Setup& setup) {
    Scene scene = setup.scene;
    scene.shapes = renamed(scene.shapes, lecture_->lesson(), words_);
    scene.sprites.reset();
    const Vec2 size = camera().size;
    // Saving from a lesson must not overwrite what the user's own work came from.
    const Document& own = desk_.value().keeper.document();
    Document document{.saved = scene, .title = tr("Lesson"), .imports = own.imports};
    if (own.file) document.imports.push_back(*own.file);
    keeper_ = Keeper(std::move(document));
    editor_ = Editor(scene, size);
    editor_.select(setup.selection);
    // The camera must not jump when a solution is shown.
    const auto* goal = std::get_if<Goal>(&lecture_->step().task);
    const Box both = box_between(lecture_->step().setup.scene.point,
                                 (goal != nullptr ? goal->solution : setup).scene.point);
    editor_.keep_in_view(united(setup.area, both));
    sprites_ = SpriteEditor(setup.sprites, size);
    preferences_.layers = setup.layers;
    preferences_.working = setup.formulas;
    study_ = {.lens = setup.lens, .mistake = setup.mistake, .coarseness = setup.coarseness};
    if (setup.view == View::drone) {
        drone_ = Drone();
        drone_.resize(size);
        carry_out(setup.flight, drone_);
    }
    show(setup.view);
    fit_beside_map();
    if (setup.lens == Lens::steps) sprites_.go_to_step(0);
    findings_ = examine(this->scene(), editor_.selection());
    update_study(true);
}

void Workbench::settle(Feedback feedback) {
    if (feedback.kind == Feedback::Kind::right && !is_presenting() && !lecture_->practice())
        progress_[lecture_->lesson().id].insert(lecture_->step().id);
    lecture_->settle(std::move(feedback));
    reveal_ = Reveal::shown;
    study_.hatching = true;
    if (view_ == View::masks && mistake()) fit_beside_map();
}

void Workbench::show_solution() {
    restore_practice_question();
    if (const auto* goal = std::get_if<Goal>(&lecture_->step().task)) {
        reveal_ = Reveal::shown;
        set_up(goal->solution);
    }
    settle({Feedback::Kind::shown, situation()});
}

void Workbench::check_goal() {
    if (!lecture_ || !lecture_->is_open() || is_pressed()) return;
    const auto* goal = std::get_if<Goal>(&lecture_->step().task);
    if (goal != nullptr && is_met(*goal, situation())) settle({Feedback::Kind::right, situation()});
}

void Workbench::advance() {
    if (is_presenting() && lecture_->is_open()) return show_solution();
    if (!lecture_->is_open() && has_steps_to_walk(*this)) return perform(StepCommand::next);
    if (!lecture_->is_open() && reveal_ == Reveal::hidden && !lecture_->feedback()) {
        reveal_ = Reveal::shown;
        return;
    }

    if (!lecture_->step().has_task() && !is_presenting())
        progress_[lecture_->lesson().id].insert(lecture_->step().id);
    if (!lecture_->is_last()) return go_to_lesson_step(lecture_->index() + 1);
    leave_lesson();
    show(View::lessons);
}

void Workbench::go_back() {
    if (has_walked(*this)) return perform(StepCommand::previous);
    const bool asks_again = lecture_->index() == 0 || (lecture_->feedback() && is_presenting());
    go_to_lesson_step(lecture_->index() - (asks_again ? 0 : 1));
}

}  // namespace hitlab
