#include "app/learn/homework/result_file.hpp"
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/json/object_text.hpp"
#include "app/kinds/files/code_json.hpp"
#include "app/learn/setup_reader.hpp"

namespace hitlab {

namespace {

constexpr std::string_view result_format_id = "hitlab-result";
constexpr std::size_t max_result_mebibytes = 16;

std::string handed_json(const HandedAnswer& answer) {
    ObjectText object;
    if (answer.given) object.add("given", json_of(*answer.given));
    if (!answer.screen.empty()) object.add_string("screen", answer.screen);
    if (answer.code)
        object.add_string("source", answer.code->source.str())
            .add_string("function", answer.code->function);
    return object.text();
}

HandedAnswer read_handed(const Json& json) {
    HandedAnswer answer;
    if (const auto given = json.find("given")) answer.given = given->number();
    if (const auto screen = json.find("screen")) answer.screen = screen->string();
    if (const auto source = json.find("source")) {
        const std::optional<Json> function = json.find("function");
        answer.code = {read_source(*source), std::string(function ? function->string() : "")};
    }
    return answer;
}

}  // namespace

std::vector<AskedQuestion> questions_of(const Lesson& lesson) {
    std::vector<AskedQuestion> questions;
    for (const LessonStep& step : lesson.steps) {
        if (step.has_task()) questions.push_back({step.id, step.fingerprint});
    }
    return questions;
}

std::vector<AskedQuestion> questions_to_hand_in(const Lesson& lesson) {
    std::vector<AskedQuestion> questions;
    for (const LessonStep& step : lesson.steps) {
        if (step.has_task()) questions.push_back({step.id, step.fingerprint, shown_digest(step)});
    }
    return questions;
}

std::string result_json(const StudentResult& result) {
    ObjectText questions;
    ObjectText shown;
    for (const AskedQuestion& question : result.questions) {
        questions.add(question.id, fingerprint_json(question.fingerprint));
        if (!question.shown.empty()) shown.add_string(question.id, question.shown);
    }
    ObjectText answers;
    for (const auto& [step, answer] : result.answers) answers.add(step, handed_json(answer));
    return ObjectText()
               .add_string("format", result_format_id)
               .add("version", "1")
               .add_string("name", result.name)
               .add_string("lesson", result.lesson)
               .add_string("title", result.title)
               .add_string("edition", result.edition)
               .add("answers", answers.text())
               .add("questions", questions.text())
               .add("shown", shown.text())
               .text() +
           "\n";
}

StudentResult parse_result(const Source& source) {
    const JsonDocument document = parse_json(source);
    const Json root(document);
    check_header(root, result_format_id, 1);
    const auto text = [&](std::string_view key) { return std::string(root.at(key).string()); };
    StudentResult result{text("lesson"), text("title"), text("edition"),
                         std::string(trimmed(text("name")))};
    for (const auto& [step, answer] : root.at("answers").members())
        result.answers[std::string(step.string())] = read_handed(answer);
    if (const auto questions = root.find("questions")) {
        for (const auto& [id, fingerprint] : questions->members())
            result.questions.push_back({std::string(id.string()), read_fingerprint(fingerprint)});
    }
    if (const auto shown = root.find("shown")) {
        for (AskedQuestion& question : result.questions) {
            if (const auto digest = shown->find(question.id)) question.shown = digest->string();
        }
    }
    return result;
}

Source read_result_file(const std::filesystem::path& path) {
    Source source = decode(path_text(path), read_file(path, max_result_mebibytes));
    if (!looks_like_result(path)) throw FileError(source.name, tr("it is not a student's result"));
    return source;
}

bool looks_like_result(const std::filesystem::path& path) {
    std::string head = read_start(path, std::size_t{1} << 20);
    std::erase(head, '\0');  // Which makes UTF-16 searchable.
    return head.find("\"" + std::string(result_format_id) + "\"") != std::string::npos;
}

}  // namespace hitlab
