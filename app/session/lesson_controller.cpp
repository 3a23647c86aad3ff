#include "app/session/lesson_controller.hpp"
#include <algorithm>
#include "app/base/strings.hpp"
#include "app/learn/class_sheet.hpp"
#include "app/learn/homework/result_file.hpp"
#include "app/learn/response.hpp"
#include "app/learn/screen_json.hpp"
#include "app/session/built_in_work.hpp"
#include "app/session/document_files.hpp"
#include "app/session/session_actions.hpp"
#include "app/views/code/code_view.hpp"

namespace hitlab {

namespace {

Export sheet_export(const SharedLesson& lesson, const Translator& words) {
    return {tr("Save the printable sheet"),
            tr("class-sheet"),
            {{".html", [=] { return class_sheet_html(*lesson, words); }}}};
}

/// A lesson's scene is no document, so saving it writes a copy.
Export scene_export(const Workspace& workspace) {
    return {tr("Save the scene"),
            tr("scene"),
            {{".json", [scene = workspace.document().scene(),
                        view = workspace.view_to_save(workspace.document())] {
                  return scene_file_text(scene, view, "scene.json");
              }}}};
}

/// The shapes and the view's own state, however they are displayed.
std::string subject_text(ScreenState screen) {
    screen.display = {};
    return screen_text(screen);
}

}  // namespace

Reply LessonController::apply(const Action& action, Vec2 canvas_size) {
    using namespace action;
    canvas_size_ = canvas_size;
    if (action.as<WorkOpened>() || action.as<MainPlace>() || shows_page(action)) leave();
    if (const Reply reply = guard_score(action)) return reply;
    return route(
        action, [&](LessonCommand command) { perform(command); },
        [&](AnswerCommand letter) { answer_by_letter(letter); },
        [&](const StartLesson& request) { start(request); },
        [&](OpenLesson wanted) { context_.post(StartLesson{find_built_in_lesson(wanted.id), 0}); },
        [&](const StartPractice& request) {
            go_to(lesson_run_.emplace(request.plan), request.question);
        },
        [&](GoToLessonStep step) {
            if (lesson_run_) go_to(*lesson_run_, step.index);
        },
        [&](GiveAnswer given) {
            if (lesson_run_) answer(*lesson_run_, given.value);
        },
        [&](OpenKeptLesson kept) { open_kept(kept.index); },
        [&](const SetStudent& typed) { answers().student = typed.name; },
        [&](GiveUpScore) {
            if (!lesson_run_) return;
            lesson_run_->note_look();
            record(*lesson_run_, {});
        },
        [&](MistakeCommand command) {
            // Finding a failing point for the student is showing them the solution.
            if (command == MistakeCommand::toggle_hatching || !lesson_run_ ||
                !lesson_run_->is_open() || lesson_run_->step().sets_code())
                return Reply();
            show_solution(*lesson_run_);
            return Reply::done();
        },
        [&](const SaveSheet& sheet) {
            context_.post(sheet_export(sheet.lesson, context_.profile.words));
        },
        [&](FileCommand command) {
            if (!workspace_ || (command != FileCommand::save && command != FileCommand::save_as))
                return Reply();
            context_.post(scene_export(*workspace_));
            return Reply::done();
        });
}

void LessonController::perform(LessonCommand command) {
    if (command == LessonCommand::start_first) return start({built_in_lessons().front()});
    if (command == LessonCommand::clear_progress) {
        record_ = cleared_record();
        return;
    }
    if (!lesson_run_) return;
    switch (command) {
        case LessonCommand::back: return go_back(*lesson_run_);
        case LessonCommand::next: return advance(*lesson_run_);
        case LessonCommand::hint: return lesson_run_->toggle_hint();
        case LessonCommand::show_solution: return show_solution(*lesson_run_);
        case LessonCommand::reset: return go_to(*lesson_run_, lesson_run_->index());
        case LessonCommand::put_picture_back: return put_picture_back(*lesson_run_);
        case LessonCommand::blank: return blank();
        case LessonCommand::change_student: return change_student(*lesson_run_);
        case LessonCommand::save_result: return save_result(*lesson_run_);
        case LessonCommand::save_sheet:
            return context_.post(action::SaveSheet{lesson_run_->shared_lesson()});
        default:
            lesson_run_->is_preview() ? context_.post(ViewId::lessons)
                                      : context_.post(action::ShowDocument{});
            leave();
    }
}

bool LessonController::is_presenting() const {
    return lesson_run_ && !lesson_run_->lesson().is_assignment && course() == nullptr &&
           (context_.profile.preferences.projector || lesson_run_->lesson().presenting);
}

std::optional<SharedStep> LessonController::shared_step() const {
    if (!lesson_run_) return std::nullopt;
    if (const std::optional<PracticePlan>& plan = lesson_run_->practice())
        return SharedStep{*plan, lesson_run_->index()};
    return SharedStep{lesson_run_->shared_lesson(), lesson_run_->index(),
                      lesson_run_->is_preview() ? Purpose::preview : Purpose::study};
}

Situation LessonController::situation() const {
    if (!lesson_run_) return {};
    const View& view = workspace_->view(lesson_run_->step().setup.view);
    return {view.explanation(), view.status().mistake()};
}

StepPicture LessonController::picture() const {
    if (!lesson_run_) return {};
    return start_.compared(lesson_run_->step(), workspace_->document().scene(), situation());
}

bool LessonController::is_blanked() const {
    return is_presenting() && lesson_run_->feedback() && !lesson_run_->can_try_again() &&
           workspace_->display().is_hidden();
}

/// It never shows an answer that has not been shown yet.
void LessonController::blank() {
    const bool is_shown = !workspace_->display().is_hidden();
    if (std::exchange(was_shown_, is_shown) || is_shown)
        workspace_->apply(WorkspaceCommand::toggle_answer);
}

/// A student goes on from where they left off, and a presenter starts from the top.
void LessonController::start(const action::StartLesson& request) {
    const SharedLesson lesson = as_known_here(request.lesson);
    if (request.purpose == Purpose::study) keep(*lesson);
    handed_in_.reset();
    previewed_ = {};
    LessonRun& lesson_run = lesson_run_.emplace(lesson, request.purpose);
    // In an assignment there is nothing to gain by answering again.
    const std::vector<StepStanding> steps = standing().steps;
    const auto next = std::ranges::find_if(steps, [&](const StepStanding& step) {
        return !step.is_done && !(lesson->is_assignment && step.first);
    });
    const bool resumes = next != steps.end() && !is_presenting();
    go_to(lesson_run,
          request.step.value_or(resumes ? static_cast<std::size_t>(next - steps.begin()) : 0));
}

void LessonController::leave() {
    lesson_run_.reset();
    workspace_.reset();
}

void LessonController::go_to(LessonRun& lesson_run, std::size_t index) {
    const bool goes_on = workspace_ && index == lesson_run.index() + 1;
    Moment seen;
    if (goes_on && !workspace_->display().is_hidden())
        seen = workspace_->display().moment.value_or(seen);
    // What has just been seen to its end does not play again unasked.
    const bool repeats = seen.animation != nullptr && seen.t == 1;
    const std::string before = repeats ? subject_text(lesson_run.step().setup) : "";
    lesson_run.go_to(index);
    find_failing_code(lesson_run);
    const ScreenState& setup = lesson_run.step().setup;
    set_up(lesson_run, setup);
    if (repeats && seen == setup.display.moment && before == subject_text(setup))
        workspace_->apply(action::ShowMoment{1});
    start_ = {lesson_run.step(), situation(),
              workspace_->view().status().playing ? Liveliness::moving : Liveliness::still};
}

void LessonController::set_up(const LessonRun& lesson_run, const ScreenState& setup,
                              std::string_view code_suffix) {
    Work work{.screen = setup, .origin = {.title = tr("Lesson")}};
    work.screen.scene.shapes =
        renamed(setup.scene.shapes, lesson_run.lesson(), context_.profile.words);
    std::optional<StepCode> code;
    if (type_of(setup.view).has_editor())
        code = {task_in(setup), code_key(lesson_run, lesson_run.step()).append(code_suffix)};
    workspace_ = std::make_unique<Workspace>(context_, work, canvas_size_, Owner::lesson, code);
    was_shown_ = false;
    workspace_->replay();
    const SharedExplanation explanation = workspace_->view().explanation();
    if (lesson_run.step().walk && explanation)
        workspace_->apply(action::GoToStep{explanation->walk().first});
}

bool LessonController::can_put_picture_back() const {
    if (!lesson_run_ || lesson_run_->step().sets_code() || lesson_run_->can_try_again())
        return false;
    const LessonStep& step = lesson_run_->step();
    const std::optional<Feedback>& feedback = lesson_run_->feedback();
    const StepPicture shown = picture();
    return !shown.fits_words || (feedback && std::holds_alternative<Goal>(step.task) &&
                                 has_moved_on(step, *feedback, shown));
}

/// A goal that has been met goes back to its solution.
void LessonController::put_picture_back(const LessonRun& lesson_run) {
    const LessonStep& step = lesson_run.step();
    const auto* goal = lesson_run.feedback() ? std::get_if<Goal>(&step.task) : nullptr;
    const bool is_revealed = !workspace_->display().is_hidden();
    set_up(lesson_run, goal != nullptr ? goal->solution : step.setup);
    if (is_revealed) reveal();
    if (is_revealed && lesson_run.feedback()) workspace_->apply(action::SetHatching{step.hatches});
}

/// An answer and its explanation were written for the step's own picture, so that comes back.
void LessonController::return_to_question(const LessonRun& lesson_run) {
    const StepPicture shown = picture();
    const auto* prediction = std::get_if<Prediction>(&lesson_run.step().task);
    if (shown.fits_words && (prediction == nullptr || right_answer(*prediction, shown.now))) return;
    set_up(lesson_run, lesson_run.step().setup);
    context_.post(Notice{tr("The picture has gone back to how this step set it.")});
}

void LessonController::rename_shapes(const Translator& before) {
    if (!lesson_run_) return;
    workspace_->document().translate([&](const ShapeList& shapes) {
        return renamed(shapes, lesson_run_->lesson(), before, context_.profile.words);
    });
}

void LessonController::answer(LessonRun& lesson_run, double value) {
    const auto* prediction = std::get_if<Prediction>(&lesson_run.step().task);
    if (prediction == nullptr || !std::isfinite(value) ||
        (!lesson_run.is_open() && !lesson_run.can_try_again()))
        return;

    return_to_question(lesson_run);
    const bool right = accepts(*prediction, situation(), value);
    if (right) return settle(lesson_run, {Feedback::Kind::right, situation(), value});
    Rebuttal rebuttal = rebuttal_of(*prediction, situation(), value);
    if (rebuttal.why.empty()) rebuttal.why = lesson_run.step().hint;
    settle(lesson_run, {Feedback::Kind::wrong, situation(), value, rebuttal, !is_presenting()});
}

/// An assignment's code is marked as it is handed in, so its solution is not on offer.
bool LessonController::can_show_solution() const {
    return lesson_run_ && (lesson_run_->is_open() || lesson_run_->can_try_again()) &&
           (!lesson_run_->lesson().is_assignment || !lesson_run_->step().sets_code());
}

void LessonController::show_solution(LessonRun& lesson_run) {
    if (lesson_run.step().sets_code()) {
        show_right_code(lesson_run);
    } else if (const auto* goal = std::get_if<Goal>(&lesson_run.step().task)) {
        set_up(lesson_run, goal->solution);
    } else {
        return_to_question(lesson_run);
    }
    settle(lesson_run, {Feedback::Kind::shown, situation()});
}

/// On a slide the step has to start afresh next time, so there the solution is set up by itself.
void LessonController::show_right_code(const LessonRun& lesson_run) {
    if (is_presenting()) {
        constexpr std::string_view suffix = "/solution";
        record_.code.erase(code_key(lesson_run, lesson_run.step()).append(suffix));
        return set_up(lesson_run, std::get<Goal>(lesson_run.step().task).solution, suffix);
    }
    workspace_->apply(ViewId::code);
    workspace_->apply(action::ShowRightCode{});
}

void LessonController::check_goal() {
    if (!lesson_run_ || !lesson_run_->is_open()) return;
    if (!is_presenting() && is_looking(*lesson_run_)) {
        lesson_run_->note_look();
        record(*lesson_run_, {});
    }
    const auto* goal = std::get_if<Goal>(&lesson_run_->step().task);
    if (goal != nullptr && !workspace_->view().status().pressed && is_met(*goal, situation()))
        settle(*lesson_run_, {Feedback::Kind::right, situation()});
}

void LessonController::settle(LessonRun& lesson_run, Feedback feedback) {
    const LessonStep& step = lesson_run.step();
    const bool is_done = feedback.kind == Feedback::Kind::right && !lesson_run.has_looked();
    // Code outlasts its step, so the solution that was shown last time may be what passes now.
    const std::optional<FirstAnswer> earlier = lesson_run.own_in(standing()).first;
    const bool was_shown = step.sets_code() && !is_presenting() && earlier && !earlier->is_right;
    if (feedback.kind == Feedback::Kind::right && (!is_done || was_shown))
        feedback.kind = Feedback::Kind::helped;
    const bool is_right = feedback.kind == Feedback::Kind::right;
    FirstAnswer first{is_right, feedback.given};
    if (is_right && lesson_run.lesson().is_assignment && !feedback.given && !step.sets_code()) {
        ScreenState screen = workspace_->state();
        screen.view = step.setup.view;
        first.screen = screen_text(screen);
    }
    record(lesson_run, first);
    if (is_done) note_done(lesson_run);
    lesson_run.settle(std::move(feedback));
    if (lesson_run.can_try_again()) return workspace_->show_point();
    reveal();
    workspace_->apply(action::SetHatching{step.hatches});
}

void LessonController::mark(MarkSheet& sheet) const {
    if (lesson_run_ && workspace_->view_type().id == lesson_run_->step().setup.view)
        mark_lesson(sheet, *lesson_run_, picture(), workspace_->display(), context_.profile.words);
}

void LessonController::reveal() {
    was_shown_ = false;
    if (workspace_->display().is_hidden()) workspace_->apply(WorkspaceCommand::toggle_answer);
}

bool LessonController::can_walk(const LessonRun& lesson_run, Way way) const {
    if (!lesson_run.step().walk) return false;
    const std::optional<std::size_t> step = workspace_->view().status().step();
    if (!step) return false;
    const StepRange walk = workspace_->view().explanation()->walk();
    return way == Way::back ? *step > walk.first : *step < walk.last;
}

void LessonController::advance(LessonRun& lesson_run) {
    if (is_presenting() && lesson_run.is_open()) return show_solution(lesson_run);
    if (!lesson_run.is_open() && !lesson_run.can_try_again() && can_walk(lesson_run, Way::forward))
        return context_.post(StepCommand::next);
    if (!lesson_run.is_open() && workspace_->display().is_hidden() && !lesson_run.feedback()) {
        return_to_question(lesson_run);
        return reveal();
    }
    if (!lesson_run.step().has_task()) note_done(lesson_run);
    const bool reaches_end = lesson_run.index() + 2 >= lesson_run.lesson().steps.size();
    if (reaches_end && !is_presenting() && !lesson_run.practice())
        answers().read.insert(lesson_run.record_key());
    if (lesson_run.is_last() && lesson_run.lesson().is_assignment && !lesson_run.is_preview() &&
        handed_in_ != record_ && (course() == nullptr || !course()->is_heard))
        return save_result(lesson_run);
    // One press too many must not take the recap off the wall.
    if (lesson_run.is_last() && is_presenting()) return;
    lesson_run.is_last() ? context_.post(ViewId::lessons)
                         : go_to(lesson_run, lesson_run.index() + 1);
}

void LessonController::go_back(LessonRun& lesson_run) {
    if (can_walk(lesson_run, Way::back)) return context_.post(StepCommand::previous);
    const bool asks_again = lesson_run.index() == 0 || (lesson_run.feedback() && is_presenting());
    go_to(lesson_run, lesson_run.index() - (asks_again ? 0 : 1));
}

}  // namespace hitlab
