// The part of the lesson controller that keeps the student's record, and hands a student's answers
// in.
#include "app/base/strings.hpp"
#include "app/grading/grades.hpp"
#include "app/learn/homework/result_file.hpp"
#include "app/learn/shelf/shelving.hpp"
#include "app/session/lesson_controller.hpp"
#include "app/session/session_actions.hpp"

namespace hitlab {

namespace {

constexpr std::string_view teachers_prefix = "lesson/";

/// The ids of the teachers' lessons in which the record has any work, whether or not they are kept.
std::set<std::string> teachers_lessons_in(const StudyRecord& record) {
    std::set<std::string> ids;
    const auto add = [&](const std::string& key) {
        if (key.starts_with(teachers_prefix)) ids.insert(key.substr(teachers_prefix.size()));
    };
    for (const auto& [key, answers] : record.answers) add(key);
    std::ranges::for_each(record.read, add);
    // Only a teacher's lesson has code under a key of three parts: lesson, step and task.
    for (const auto& [key, attempt] : record.code) {
        if (std::ranges::count(key, '/') >= 2 && !key.starts_with("teacher/"))
            ids.insert(key.substr(0, key.rfind('/', key.rfind('/') - 1)));
    }
    return ids;
}

}  // namespace

const StudyRecord& LessonController::answers() const {
    return lesson_run_ && lesson_run_->is_preview() ? previewed_ : record_;
}

StudyRecord& LessonController::answers() {
    return lesson_run_ && lesson_run_->is_preview() ? previewed_ : record_;
}

const Course* LessonController::course() const {
    const std::optional<Course>& course = context_.profile.course;
    return course && lesson_run_ && !lesson_run_->is_preview() &&
                   lesson_run_->lesson().id == course->lesson
               ? &*course
               : nullptr;
}

Standing LessonController::standing() const {
    return lesson_run_ ? lesson_run_->standing_in(answers()) : Standing{};
}

/// What a teacher types on a slide or in a preview is kept apart, so that it scores for no student.
std::string LessonController::code_key(const LessonRun& lesson_run, const LessonStep& step) const {
    const bool is_students = !is_presenting() && !lesson_run.is_preview();
    return (is_students ? "" : "teacher/") +
           hitlab::code_key(record_.code, lesson_run.lesson(), step);
}

CodeByKey LessonController::written_code() const {
    if (!lesson_run_ || is_presenting() || lesson_run_->is_preview()) return {};
    const auto found = record_.code.find(code_key(*lesson_run_, lesson_run_->step()));
    return found != record_.code.end() ? CodeByKey{*found} : CodeByKey{};
}

void LessonController::record(const LessonRun& lesson_run, FirstAnswer answer) {
    const StepStanding own = lesson_run.own_in(standing());
    if (is_presenting() || own.first) return;
    if (!lesson_run.lesson().is_built_in()) {
        answer.question = lesson_run.step().fingerprint;
        answer.shown = shown_digest(lesson_run.step());
    }
    // The step may have been done as another question.
    if (const auto done = answers().done.find(progress_key(lesson_run.lesson()));
        done != answers().done.end() && !own.is_done)
        done->second.erase(own.id());
    answers().answers[lesson_run.record_key()].emplace(own.key, std::move(answer));
}

void LessonController::note_done(const LessonRun& lesson_run) {
    if (!is_presenting() && !lesson_run.practice())
        answers().done[progress_key(lesson_run.lesson())].insert(
            lesson_run.own_in(standing()).id());
}

void LessonController::adopt_released_record() {
    const auto is_by_edition = [](const auto& entry) {
        return entry.first.starts_with("edition/");
    };
    for (const KeptLesson& kept : record_.lessons) {
        if (std::ranges::none_of(record_.answers, is_by_edition) &&
            std::ranges::none_of(record_.done, is_by_edition))
            return;
        try {
            adopt_released_answers(record_, *lesson_kept_as(kept));
        } catch (const FileError&) {
            continue;  // Opening it says why.
        }
    }
}

/// A lesson with no id is named after its file or its link, and a corrected one may come in
/// another. So it takes the id of a lesson with the same title that has been opened here.
SharedLesson LessonController::as_known_here(const SharedLesson& lesson) const {
    if (lesson->has_own_id) return lesson;
    const auto known = std::ranges::find_if(record_.lessons, [&](const KeptLesson& kept) {
        return is_name_of_file_or_link(kept.id) &&
               std::ranges::count(lesson->title.by_language, kept.title,
                                  &std::map<std::string, std::string>::value_type::second) > 0;
    });
    if (known == record_.lessons.end() || known->id == lesson->id) return lesson;
    Lesson renamed = *lesson;
    renamed.id = known->id;
    return std::make_shared<const Lesson>(std::move(renamed));
}

/// The oldest go, once there are many or they are large.
void LessonController::keep(const Lesson& lesson) {
    constexpr std::size_t max_kept = 20;
    std::size_t room = std::size_t{2} << 20;
    adopt_released_answers(record_, lesson);
    adopt_corrected_answers(record_, lesson);
    if (lesson.is_built_in() || lesson.source.size() > room) return;
    std::vector<KeptLesson>& kept = record_.lessons;
    std::erase_if(kept, [&](const KeptLesson& earlier) { return earlier.id == lesson.id; });
    kept.insert(kept.begin(), {lesson.id, lesson.title.in(context_.profile.words), lesson.source});
    std::size_t count = 0;
    for (; count < std::min(kept.size(), max_kept) && kept[count].source.str().size() <= room;
         ++count)
        room -= kept[count].source.str().size();
    kept.resize(count);
}

void LessonController::open_kept(std::size_t index) {
    try {
        context_.post(action::StartLesson{lesson_kept_as(record_.lessons.at(index))});
    } catch (const FileError& error) {
        context_.post(action::ShowError{error.message()});
    }
}

std::map<std::string, HandedAnswer> LessonController::handed_answers() const {
    std::map<std::string, HandedAnswer> handed;
    if (!lesson_run_ || !lesson_run_->lesson().is_assignment) return handed;
    const std::vector<LessonStep>& steps = lesson_run_->lesson().steps;
    const Standing now = standing();
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::optional<FirstAnswer>& first = now.steps[i].first;
        if (first && !steps[i].sets_code()) handed[steps[i].id] = {first->given, first->screen};
        if (!steps[i].sets_code()) continue;
        if (const auto code = record_.code.find(code_key(*lesson_run_, steps[i]));
            code != record_.code.end())
            handed[steps[i].id] = {.code = code->second};
    }
    return handed;
}

void LessonController::find_failing_code(const LessonRun& lesson_run) {
    failing_code_.clear();
    if (!lesson_run.is_last() || !lesson_run.lesson().is_assignment) return;
    for (std::size_t i = 0; i < lesson_run.index(); ++i) {
        const LessonStep& step = lesson_run.lesson().steps[i];
        if (!step.sets_code()) continue;
        const auto code = record_.code.find(code_key(lesson_run, step));
        if (code != record_.code.end() && !grade(step.setup.scene.code.task, code->second).passed())
            failing_code_.push_back(i + 1);
    }
}

void LessonController::save_result(const LessonRun& lesson_run) {
    const std::string student(trimmed(answers().student));
    if (student.empty())
        return context_.post(Notice{tr("Type your name first."), Notice::Tone::error});
    if (lesson_run.is_last()) {
        if (!lesson_run.step().has_task()) note_done(lesson_run);
        answers().read.insert(lesson_run.record_key());
    }
    handed_in_ = record_;
    const Lesson& lesson = lesson_run.lesson();
    const StudentResult result{lesson.id,        lesson.title.in(Translator()),
                               lesson.edition,   student,
                               handed_answers(), questions_to_hand_in(lesson)};
    context_.post(
        Export{tr("Save my result"),
               tr("result-{0}", file_stem(student + " " + lesson.title.in(context_.profile.words))),
               {{".json", [text = result_json(result)] { return text; }}}});
}

/// The name is on every assignment's result, so the work for all of them goes with it. A teacher's
/// lesson that is no longer kept may have been an assignment, so its work goes too.
void LessonController::change_student(LessonRun& lesson_run) {
    StudyRecord& work = answers();
    std::set<std::string> ids = teachers_lessons_in(work);
    for (const KeptLesson& kept : work.lessons) {
        ids.insert(kept.id);
        try {
            if (!lesson_kept_as(kept)->is_assignment) ids.erase(kept.id);
        } catch (const FileError&) {
            continue;  // It may be an assignment.
        }
    }
    ids.insert(lesson_run.lesson().id);
    for (const std::string& id : ids) {
        const std::string key = std::string(teachers_prefix) + id;
        work.answers.erase(key);
        work.done.erase(find_built_in_lesson(id) ? key : id);
        work.read.erase(key);
        const std::string prefix = (lesson_run.is_preview() ? "teacher/" : "") + id + "/";
        // A built-in lesson with the same id keeps its code, whose keys have no third part.
        const bool is_shared_id = find_built_in_lesson(id) != nullptr;
        std::erase_if(record_.code, [&](const auto& entry) {
            return entry.first.starts_with(prefix) &&
                   (!is_shared_id || entry.first.find('/', prefix.size()) != std::string::npos);
        });
    }
    std::erase_if(work.answers,
                  [](const auto& entry) { return entry.first.starts_with("edition/"); });
    std::erase_if(work.done, [](const auto& entry) { return entry.first.starts_with("edition/"); });
    work.student.clear();
    go_to(lesson_run, 0);
}

StudyRecord LessonController::cleared_record() const {
    return {.lessons = record_.lessons, .moved = record_.moved};
}

}  // namespace hitlab
