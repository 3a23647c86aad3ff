// The part of the lesson controller that keeps lessons, and hands a student's answers in.
#include "app/base/strings.hpp"
#include "app/learn/homework/result_file.hpp"
#include "app/session/lesson_controller.hpp"

namespace hitlab {

/// The oldest go, once there are many or they are large.
void LessonController::keep(const Lesson& lesson) {
    constexpr std::size_t max_kept = 20;
    std::size_t room = std::size_t{2} << 20;
    if (lesson.source.empty() || lesson.source.size() > room) return;
    std::vector<KeptLesson>& kept = record_.lessons;
    std::erase_if(kept, [&](const KeptLesson& earlier) { return earlier.id == lesson.id; });
    kept.insert(kept.begin(), {lesson.id, lesson.title.in(context_.profile.words), lesson.source});
    std::size_t count = 0;
    for (; count < std::min(kept.size(), max_kept) && kept[count].source.str().size() <= room;
         ++count)
        room -= kept[count].source.str().size();
    kept.resize(count);
}

void LessonController::save_result(const LessonRun& lesson_run) {
    if (record_.student.empty())
        return context_.post(Notice{tr("Type your name first."), Notice::Tone::error});
    handed_in_ = record_;
    const Lesson& lesson = lesson_run.lesson();
    StudentResult result{lesson.id, lesson.title.in(Translator()), lesson.edition, record_.student};
    if (const auto found = record_.answers.find(lesson_run.record_key());
        found != record_.answers.end()) {
        for (const auto& [step, answer] : found->second)
            result.answers[step] = {answer.given, answer.screen};
    }
    const auto& written = record_.code;
    for (const LessonStep& step : lesson.steps) {
        const auto code = written.find(hitlab::code_key(lesson, step));
        if (step.sets_code() && code != written.end())
            result.answers[step.id] = {.code = code->second};
    }
    std::string name = printable(record_.student);
    std::ranges::replace_if(
        name,
        [](char c) { return std::string_view("/\\:*?\"<>|. ").find(c) != std::string_view::npos; },
        '-');
    context_.post(Export{tr("Save my result"),
                         tr("result-{0}", excerpt(name)),
                         {{".json", [text = result_json(result)] { return text; }}}});
}

void LessonController::change_student(LessonRun& lesson_run) {
    const Lesson& lesson = lesson_run.lesson();
    record_.answers.erase(lesson_run.record_key());
    record_.student.clear();
    record_.done.erase(lesson.progress_key());
    for (const LessonStep& step : lesson.steps) record_.code.erase(hitlab::code_key(lesson, step));
    go_to(lesson_run, 0);
}

}  // namespace hitlab
