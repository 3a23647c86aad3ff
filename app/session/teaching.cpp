#include "app/session/teaching.hpp"
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/learn/homework/class_marks.hpp"
#include "app/learn/homework/draft_lesson.hpp"
#include "app/session/sharing.hpp"
#include "app/views/code/code_state.hpp"

namespace hitlab {

namespace {

/// Those that cannot be read are left out.
std::vector<SharedLesson> lessons_at_hand(const LessonDraft& draft,
                                          const WorkspaceContext& context) {
    std::vector<SharedLesson> lessons;
    const std::vector<KeptLesson>& kept = context.profile.record.lessons;
    for (std::size_t i = 0; i <= kept.size(); ++i) {
        try {
            lessons.push_back(i < kept.size() ? lesson_kept_as(kept[i], context.views)
                                              : lesson_from(draft, context.views));
        } catch (const FileError&) {
            continue;
        }
    }
    return lessons;
}

/// The one that most of the results are for.
SharedLesson lesson_named_by(std::span<const std::filesystem::path> results,
                             const std::vector<SharedLesson>& lessons) {
    std::vector<int> votes(lessons.size());
    for (const std::filesystem::path& path : results) {
        try {
            const StudentResult result = load_result(path);
            for (std::size_t i = 0; i < lessons.size(); ++i)
                votes[i] += static_cast<int>(lessons[i]->edition == result.edition) +
                            static_cast<int>(lessons[i]->id == result.lesson);
        } catch (const FileError&) {
            if (results.size() == 1) throw;  // Among others, the table names it.
        }
    }
    const auto most = std::ranges::max_element(votes);
    return most != votes.end() && *most > 0
               ? lessons[static_cast<std::size_t>(most - votes.begin())]
               : nullptr;
}

}  // namespace

void add_teaching_commands(CommandList& commands, const Workspace& showing,
                           const LessonDraft& draft, const Host& host) {
    commands.add({LessonCommand::add_step,
                  CommandGroup::file,
                  tr("Add this screen as a step"),
                  {},
                  showing.view_type().has_canvas});
    const auto add = [&](DraftCommand command, Text label) {
        commands.add({command, CommandGroup::lesson, std::move(label), {}, !draft.steps.empty()});
    };
    add(DraftCommand::preview, tr("Preview"));
    add(DraftCommand::save, tr("Save the lesson…"));
    add(DraftCommand::copy_link, tr("Copy its link"));
    if (host.page_with) add(DraftCommand::save_page, tr("Save it as a page"));
}

void add_screen_as_step(const Workspace& showing, Workspace& own, const WorkspaceContext& context) {
    DraftStep step = step_showing(showing.state(), context.views);
    if (showing.view().status().has_editor)
        step = {.task = showing.state().part<CodeState>().trial.value().task};
    context.post(ViewId::lessons);
    context.post(action::SetLessonDraft{with_step(own.document().scene().lesson, std::move(step))});
    context.post(LessonsPage::editor);
}

void use_draft(DraftCommand command, const LessonDraft& draft, const Host& host,
               const WorkspaceContext& context) {
    try {
        const SharedLesson lesson = lesson_from(draft, context.views);
        const Parcel link = parcel_of(SharedStep{lesson}, {}, context.profile.words);
        context.post(action::KeepLesson{lesson});
        switch (command) {
            case DraftCommand::preview:
                return context.post(action::StartLesson{lesson, 0, Purpose::preview});
            case DraftCommand::copy_link: return copy_link(link, host, context);
            case DraftCommand::save_page: return save_page(link, host, context);
            case DraftCommand::save:
                return context.post(Export{tr("Save the lesson"),
                                           tr("lesson"),
                                           {{".json", [lesson] { return lesson->source; }}}});
        }
    } catch (const FileError& error) {
        context.post(
            Notice{tr("The lesson is not ready: {0}.", error.cause()), Notice::Tone::error});
    }
}

void open_kept_lesson(std::size_t index, const WorkspaceContext& context) {
    try {
        context.post(action::StartLesson{
            lesson_kept_as(context.profile.record.lessons.at(index), context.views)});
    } catch (const FileError& error) {
        context.post(action::ShowError{error.message()});
    }
}

void open_results(std::span<const std::filesystem::path> paths, const LessonDraft& draft,
                  std::shared_ptr<const ClassMarks>& marks, const WorkspaceContext& context) try {
    SharedLesson lesson;
    std::vector<std::filesystem::path> results;
    for (const std::filesystem::path& path : paths) {
        const SharedLesson found =
            lesson || looks_like_result(path) ? nullptr : load_assignment(path, context.views);
        if (found) lesson = found;
        if (!found) results.push_back(path);
    }
    std::vector<SharedLesson> at_hand = lessons_at_hand(draft, context);
    if (marks) at_hand.insert(at_hand.begin(), marks->lesson);
    if (!lesson) lesson = lesson_named_by(results, at_hand);
    if (!lesson)
        throw FileError(path_text(results.front().filename()),
                        tr("open the assignment's own file together with the results"));
    marks = std::make_shared<const ClassMarks>(mark_files(lesson, results, context.views));
    context.post(ViewId::lessons);
    context.post(action::ShowMarks{marks});
} catch (const FileError& error) {
    context.post(action::ShowError{error.message()});
}

}  // namespace hitlab
