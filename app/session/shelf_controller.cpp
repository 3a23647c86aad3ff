#include "app/session/shelf_controller.hpp"

#include "app/base/strings.hpp"
#include "app/learn/form/draft_lesson.hpp"
#include "app/learn/form/drafting.hpp"
#include "app/learn/lesson_list.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/learn/shelf/shelving.hpp"
#include "app/session/course/course_package.hpp"
#include "app/session/sharing.hpp"
#include "app/views/code/code_state.hpp"

namespace hitlab {

ShelfController::ShelfController(const WorkspaceContext& context, Profile& profile,
                                 const Host& host, DocumentController& documents,
                                 const LessonController& lessons)
    : context_(context), profile_(profile), host_(host), documents_(documents), lessons_(lessons) {
    profile_.lesson_in_form = new_shelf_key(profile_.shelf);
}

Reply ShelfController::apply(const Action& action) {
    using namespace action;
    if (shows_page(action) || (action.as<DismissNotice>() && instruction())) replacing_.reset();
    if (action.as<WorkOpened>()) {
        const std::string key = documents_.workspace().state().part<LessonListState>().form_key;
        if (profile_.shelf.contains(key)) profile_.lesson_in_form = key;
        documents_.workspace().update();
    }
    const Reply reply = route(
        action, [&](ShelfCommand command) { perform(command); },
        [&](DraftCommand command) { perform(command); },
        [&](const OpenFiles& files) { return open(files); },
        [&](const EditLesson& wanted) { edit(wanted.key); },
        [&](const DuplicateLesson& wanted) {
            shelve_copy(profile_.shelf, shelved_at(profile_.shelf, wanted.key)->draft,
                        new_shelf_key(profile_.shelf), profile_.words);
        },
        [&](const DeleteLesson& request) { remove(request); },
        [&](const CountResults& choice) {
            change(choice.key, [&](ShelvedLesson& lesson) {
                for (const auto& [id, counts] : choice.counted) lesson.counted[id] = counts;
            });
        },
        [&](const GradeEdition& choice) {
            change(choice.key,
                   [&](ShelvedLesson& lesson) { lesson.graded_edition = choice.edition; });
        },
        [&](const GradeDraft& wanted) { grade_draft(wanted.key); },
        [&](const ReplaceShelf& stored) { profile_.shelf = stored.shelf; },
        [&](const SetLessonDraft& set) {
            change_in_form([&](ShelvedLesson& lesson) { lesson.draft = set.draft; });
        },
        [&](const AddStep& added) {
            change_in_form([&](ShelvedLesson& lesson) { add_step(lesson, added.step); });
        },
        [&](const PreviewFrom& wanted) { preview_from(wanted.step); },
        [&](const ReplacePicture& wanted) {
            replacing_ = wanted.step;
            context_.post(ShowDocument{});
        });
    if (reply) documents_.workspace().update();
    return reply;
}

void ShelfController::add_commands(CommandList& commands) const {
    using enum DraftCommand;
    const CommandGroup file = CommandGroup::file;
    commands.add(
        {add_step, file, tr("Add this screen as a step"), {}, showing().view_type().has_canvas()});
    if (const std::optional<std::size_t> index = step_for_screen())
        commands.add({use_screen, file, tr("Use this screen for step {0}", *index + 1)});
    // One click must not show a student the answers to their homework.
    if (const std::optional<LessonRun>& run = lessons_.lesson_run();
        run && !run->practice() && !run->is_preview() && !run->lesson().is_built_in() &&
        (!run->lesson().is_assignment ||
         find_on_shelf(profile_.shelf, {.edition = run->lesson().edition})))
        commands.add({ShelfCommand::edit_running, file, tr("Edit this lesson")});
    if (!profile_.shelf.empty() || is_showing())
        commands.add({ShelfCommand::save, file, tr("Save my shelf…"), {}, !profile_.shelf.empty()});
    commands.add({ShelfCommand::new_lesson, CommandGroup::lesson, tr("New lesson")});

    const bool has_steps = !in_form()->draft.steps.empty();
    const auto add = [&](DraftCommand command, Text label) {
        commands.add({command, CommandGroup::lesson, std::move(label), {}, has_steps});
    };
    add(preview, tr("Preview"));
    add(save, tr("Save the lesson…"));
    add(DraftCommand::copy_link, tr("Copy its link"));
    if (host_.page_with) add(DraftCommand::save_page, tr("Save it as a page"));
    if (host_.package_with) add(DraftCommand::save_package, tr("Save as a SCORM package"));
    add(save_sheet, tr("Printable sheet…"));
}

LessonsPage ShelfController::page() const {
    if (showing().view_type().has_canvas()) return LessonsPage::list;
    ScreenState state;
    showing().view().save(state);
    return state.part<LessonListState>().page;
}

const Workspace& ShelfController::showing() const {
    return lessons_.lesson_run() ? *lessons_.workspace() : documents_.workspace();
}

SharedShelved ShelfController::in_form() const {
    return shelved_at(profile_.shelf, profile_.lesson_in_form);
}

std::optional<std::size_t> ShelfController::step_for_screen() const {
    const std::optional<LessonRun>& run = lessons_.lesson_run();
    const SharedShelved lesson = in_form();
    const bool is_previewed = run && run->is_preview() && run->lesson().id == lesson->draft.id;
    const std::optional<std::string> id = is_previewed ? run->step().id : replacing_;
    if (!id || showing().view_type().body != ViewBody::picture) return std::nullopt;
    const std::vector<DraftStep>& steps = lesson->draft.steps;
    const auto step = std::ranges::find(steps, *id, &DraftStep::id);
    if (step == steps.end() || step->screen.str().empty()) return std::nullopt;
    return step - steps.begin();
}

std::optional<Notice> ShelfController::instruction() const {
    const std::optional<std::size_t> index = replacing_ ? step_for_screen() : std::nullopt;
    if (!index) return std::nullopt;
    return Notice{tr("Set up the new picture here, in any view."), Notice::Tone::plain,
                  DraftCommand::use_screen};
}

void ShelfController::change_in_form(const std::function<void(ShelvedLesson&)>& change) {
    change_shelved(profile_.shelf, profile_.lesson_in_form, change);
}

/// Another window may have deleted the lesson.
void ShelfController::change(const std::string& key,
                             const std::function<void(ShelvedLesson&)>& change) {
    if (profile_.shelf.contains(key)) change_shelved(profile_.shelf, key, change);
}

void ShelfController::edit(const std::string& key) {
    profile_.lesson_in_form = key;
    show(LessonsPage::form);
}

void ShelfController::show(LessonsPage page) const {
    context_.post(ViewId::lessons);
    context_.post(page);
}

void ShelfController::remove(const action::DeleteLesson& request) {
    if (request.is_confirmed) {
        profile_.shelf.erase(request.key);
        if (request.key == profile_.lesson_in_form)
            profile_.lesson_in_form = new_shelf_key(profile_.shelf);
        return;
    }
    const SharedShelved lesson = shelved_at(profile_.shelf, request.key);
    context_.post(Confirmation{
        tr("Delete “{0}”?", excerpt(profile_.words(shelf_title(lesson->draft)))),
        tr("This deletes the lesson, the editions that you sent ({0}) and the results that came "
           "back ({1}). It cannot be undone.",
           lesson->editions.size(), lesson->results.size()),
        tr("Delete"),
        {action::DeleteLesson{request.key, true}}});
}

void ShelfController::perform(ShelfCommand command) {
    switch (command) {
        case ShelfCommand::new_lesson: return edit(new_shelf_key(profile_.shelf));
        case ShelfCommand::save:
            return context_.post(
                Export{tr("Save my shelf"),
                       tr("hitlab-shelf"),
                       {{".json", [shelf = profile_.shelf] { return shelf_file_text(shelf); }}},
                       tr("it holds your lessons with their answers, and your students' results")});
        case ShelfCommand::edit_running:
            if (const std::optional<LessonRun>& run = lessons_.lesson_run();
                run && !run->lesson().is_built_in())
                edit(shelve_edition(profile_.shelf, run->lesson(), profile_.words));
    }
}

void ShelfController::perform(DraftCommand command) {
    if (command == DraftCommand::add_step) return add_screen();
    if (command == DraftCommand::use_screen) return use_screen();
    if (command == DraftCommand::preview) return preview_from("");
    const SharedLesson lesson = finished_lesson(*in_form());
    if (!lesson) return;
    if (command == DraftCommand::save_sheet) return context_.post(action::SaveSheet{lesson});
    keep_as_sent(*lesson);
    const Parcel parcel = parcel_of(SharedStep{lesson}, {}, profile_.words);
    const Text stem = file_stem(lesson->title.in(profile_.words));
    if (command == DraftCommand::copy_link) return copy_link(parcel, host_, context_);
    if (command == DraftCommand::save_page) return save_page(parcel, host_, context_, stem);
    if (command == DraftCommand::save_package) return save_package(lesson, host_, context_);
    context_.post(
        Export{tr("Save the lesson"), stem, {{".json", [lesson] { return lesson->source; }}}});
}

/// The form is shown before the step is added, so that Undo there takes the step back.
void ShelfController::add_screen() {
    const ScreenState screen = showing().state();
    const DraftStep step = showing().view_type().has_editor() ? DraftStep{.task = task_in(screen)}
                                                              : step_showing(screen);
    show(LessonsPage::form);
    context_.post(action::AddStep{step});
}

void ShelfController::use_screen() {
    const std::optional<std::size_t> index = step_for_screen();
    if (!index) return;
    LessonDraft draft = in_form()->draft;
    draft.steps[*index] = with_picture(draft.steps[*index], showing().state());
    show(LessonsPage::form);
    context_.post(action::SetLessonDraft{draft});
}

/// A step of practice questions becomes several, each with a number after its id.
void ShelfController::preview_from(const std::string& step) {
    const SharedLesson lesson = finished_lesson(*in_form());
    if (!lesson) return;
    auto found = std::ranges::find(lesson->steps, step, &LessonStep::id);
    if (found == lesson->steps.end())
        found = std::ranges::find(lesson->steps, step + "-1", &LessonStep::id);
    const auto index = found != lesson->steps.end() ? found - lesson->steps.begin() : 0;
    context_.post(action::StartLesson{lesson, index, Purpose::preview});
}

SharedLesson ShelfController::finished_lesson(const ShelvedLesson& shelved) const {
    try {
        return lesson_from(shelved.draft);
    } catch (const FileError& error) {
        context_.post(
            Notice{tr("The lesson is not ready: {0}.", error.cause()), Notice::Tone::error});
        return nullptr;
    }
}

void ShelfController::grade_draft(const std::string& key) {
    const SharedLesson lesson = finished_lesson(*shelved_at(profile_.shelf, key));
    if (!lesson) return;
    change(key, [&](ShelvedLesson& shelved) {
        add_edition(shelved, lesson->edition, lesson->source);
        shelved.graded_edition = lesson->edition;
    });
}

void ShelfController::keep_as_sent(const Lesson& lesson) {
    change_in_form([&](ShelvedLesson& shelved) {
        add_edition(shelved, lesson.edition, lesson.source);
        // A table that has results does not change under the teacher.
        if (shelved.results.empty()) shelved.graded_edition = lesson.edition;
    });
}

void ShelfController::keep_previewed_edition() {
    const std::optional<LessonRun>& run = lessons_.lesson_run();
    if (run && run->is_preview() && run->lesson().id == in_form()->draft.id)
        keep_as_sent(run->lesson());
}

}  // namespace hitlab
