#include "app/learn/homework/class_grades.hpp"
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/learn/form/draft_lesson.hpp"
#include "app/learn/homework/student_names.hpp"

namespace hitlab {

std::size_t ClassGrades::count_right(std::size_t question) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(students, [&](const GradedStudent& student) {
            return student.graded.answers[question].outcome == Outcome::right;
        }));
}

std::size_t ClassGrades::count_graded(std::size_t question) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        students,
        [&](const GradedStudent& student) { return student.graded.answers[question].counts(); }));
}

std::vector<CommonAnswer> ClassGrades::commonest_wrong(std::size_t question,
                                                       const Translator& words) const {
    std::vector<CommonAnswer> found;
    for (const GradedStudent& student : students) {
        if (student.graded.answers[question].outcome != Outcome::wrong) continue;
        const std::string answer = filled(student.graded.answers[question].answer, {}, words);
        const auto same = std::ranges::find(found, answer, &CommonAnswer::answer);
        ++(same != found.end() ? *same : found.emplace_back(CommonAnswer{answer})).count;
    }
    std::ranges::stable_sort(found, std::greater(), &CommonAnswer::count);
    found.resize(std::min<std::size_t>(found.size(), 3));
    return found;
}

ClassGrades tabulate(SharedLesson lesson, std::vector<GradedStudent> students,
                     std::vector<ResultProblem> problems) {
    ClassGrades grades{.lesson = std::move(lesson), .problems = std::move(problems)};
    for (const LessonStep& step : grades.lesson->steps) {
        if (step.has_task()) grades.questions.push_back(&step);
    }
    std::map<std::string, std::vector<GradedStudent>> by_likeness;
    for (GradedStudent& student : students) {
        std::vector<GradedStudent>& namesakes = by_likeness[likeness_key(student.result.name)];
        const auto original = std::ranges::find_if(namesakes, [&](const GradedStudent& earlier) {
            return earlier.result.name == student.result.name &&
                   earlier.result.answers == student.result.answers;
        });
        if (original != namesakes.end() && !student.is_chosen) student.namesake = original->file;
        const bool counts = student.is_chosen.value_or(original == namesakes.end());
        (counts ? namesakes : grades.left_out).push_back(std::move(student));
    }
    std::multimap<std::string, GradedStudent> by_name;
    for (auto& [key, namesakes] : by_likeness) {
        for (std::size_t i = 0; i < namesakes.size() && namesakes.size() > 1; ++i) {
            if (!namesakes[i].is_chosen) namesakes[i].namesake = namesakes[i == 0 ? 1 : 0].file;
        }
        for (const GradedStudent& student : namesakes)
            by_name.emplace(sorting_key(student.result.name), student);
    }
    for (auto& [key, student] : by_name) grades.students.push_back(std::move(student));
    return grades;
}

ClassGrades grade_files(const SharedLesson& lesson, std::span<const std::filesystem::path> files) {
    std::vector<SharedLesson> editions;
    std::vector<GradedStudent> read;
    std::vector<ResultProblem> problems;
    const auto noting_problem = [&](const std::string& file, const std::function<void()>& work) {
        try {
            work();
        } catch (const FileError& error) {
            problems.push_back({file, error.message()});
        }
    };
    for (const std::filesystem::path& path : files) {
        noting_problem(path_text(path), [&] {
            SharedLesson edition = looks_like_result(path) ? nullptr : load_assignment(path);
            if (edition) return editions.push_back(std::move(edition));
            read.push_back({path_text(path), parse_result(read_result_file(path))});
        });
    }
    ResultGrader grader(lesson, std::move(editions));
    std::vector<GradedStudent> students;
    for (GradedStudent& student : read) {
        noting_problem(student.file, [&] {
            if (!is_result_of(student.result, *lesson))
                throw FileError(student.file, tr("it is for another assignment, “{0}”",
                                                 excerpt(student.result.title)));
            student.graded = grader.grade(student.result);
            students.push_back(student);
        });
    }
    return tabulate(lesson, std::move(students), std::move(problems));
}

SharedLesson load_assignment(const std::filesystem::path& path) {
    if (SharedLesson lesson = load_if_lesson(path)) return lesson;
    if (read_start(path, 1024).find(scene_format_id) == std::string::npos) return nullptr;
    const LessonDraft draft = load_scene(path).scene.lesson;
    try {
        return draft.steps.empty() ? nullptr : lesson_from(draft);
    } catch (const FileError& error) {
        throw FileError(path_text(path), error.cause());
    }
}

}  // namespace hitlab
