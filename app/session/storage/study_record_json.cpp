#include "app/session/storage/study_record_json.hpp"
#include "app/base/strings.hpp"
#include "app/io/json/object_text.hpp"
#include "app/learn/fingerprint.hpp"
#include "app/learn/setup_reader.hpp"

namespace hitlab {

namespace {

std::string first_answer_json(const FirstAnswer& answer) {
    ObjectText object;
    object.add_flag("right", answer.is_right);
    if (answer.given) object.add("given", json_of(*answer.given));
    if (!answer.screen.empty()) object.add_string("screen", answer.screen);
    if (answer.question) object.add("question", fingerprint_json(*answer.question));
    if (!answer.shown.empty()) object.add_string("shown", answer.shown);
    return object.text();
}

FirstAnswer read_first_answer(const Json& json) {
    FirstAnswer answer{read_flag(json, "right")};
    if (const auto given = json.find("given")) answer.given = given->number();
    if (const auto screen = json.find("screen")) answer.screen = screen->string();
    if (const auto question = json.find("question")) answer.question = read_fingerprint(*question);
    if (const auto shown = json.find("shown")) answer.shown = shown->string();
    return answer;
}

std::set<std::string> strings_at(const Json& root, std::string_view key) {
    std::set<std::string> strings;
    if (const auto list = root.find(key)) {
        for (const Json& item : list->items()) strings.emplace(item.string());
    }
    return strings;
}

}  // namespace

std::string study_record_json(const StudyRecord& record) {
    ObjectText answers;
    for (const auto& [lesson, steps] : record.answers) {
        ObjectText object;
        for (const auto& [step, answer] : steps) object.add(step, first_answer_json(answer));
        answers.add(lesson, object.text());
    }
    ObjectText code;
    for (const auto& [step, attempt] : record.code)
        code.add(step, ObjectText()
                           .add_string("source", attempt.source.str())
                           .add_string("function", attempt.function)
                           .text());
    const auto lesson_json = [](const KeptLesson& lesson) {
        return ObjectText()
            .add_string("id", lesson.id)
            .add_string("title", lesson.title)
            .add_string("source", lesson.source.str())
            .text();
    };
    return ObjectText()
               .add_string("format", "hitlab-answers")
               .add("version", "1")
               .add_string("student", record.student)
               .add("answers", answers.text())
               .add("code", code.text())
               .add("lessons", list_text(record.lessons, lesson_json))
               .add("read", list_text(record.read, json_string))
               .add("moved", list_text(record.moved, json_string))
               .text() +
           "\n";
}

StudyRecord read_study_record(const Json& root) {
    StudyRecord record{.read = strings_at(root, "read"),
                       .student = std::string(root.at("student").string()),
                       .moved = strings_at(root, "moved")};
    for (const auto& [lesson, steps] : root.at("answers").members()) {
        for (const auto& [step, answer] : steps.members())
            record.answers[std::string(lesson.string())][std::string(step.string())] =
                read_first_answer(answer);
    }
    for (const auto& [step, attempt] : root.at("code").members())
        record.code[std::string(step.string())] = {std::string(attempt.at("source").string()),
                                                   std::string(attempt.at("function").string())};
    for (const Json& lesson : root.at("lessons").items())
        record.lessons.push_back({std::string(lesson.at("id").string()),
                                  std::string(lesson.at("title").string()),
                                  std::string(lesson.at("source").string())});
    return record;
}

std::string progress_json(const LessonProgress& progress) {
    std::vector<std::string> lessons;
    for (const auto& [lesson, steps] : progress) {
        lessons.push_back("\n  " + json_string(lesson) + ": " + list_text(steps, json_string));
    }
    return R"({"format": "hitlab-progress", "version": 1, "done": {)" + joined(lessons, ",") +
           "\n}}\n";
}

LessonProgress read_progress(const Json& root) {
    LessonProgress progress;
    for (const auto& [lesson, steps] : root.at("done").members()) {
        for (const Json& step : steps.items())
            progress[std::string(lesson.string())].emplace(step.string());
    }
    return progress;
}

}  // namespace hitlab
