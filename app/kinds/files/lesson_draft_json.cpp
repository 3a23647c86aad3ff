#include "app/kinds/files/lesson_draft_json.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"

namespace hitlab {

namespace {

std::string draft_step_json(const DraftStep& step) {
    ObjectText object;
    object.add_string("id", step.id)
        .add_string("question", step.question)
        .add_string("text", step.text)
        .add_string("explanation", step.explanation)
        .add_string("hint", step.hint);
    if (const auto* choices = std::get_if<DraftChoices>(&step.task))
        object.add("choices", list_text(choices->texts, json_string))
            .add("right", choices->right ? std::to_string(*choices->right) : "null");
    if (const auto* measure = std::get_if<DraftMeasure>(&step.task))
        object.add_string("measure", measure->id);
    if (const auto* task = std::get_if<CodeTask>(&step.task))
        object.add_string("task", code_task_ids[*task]);
    if (const auto* practice = std::get_if<DraftPractice>(&step.task))
        object.add_string("topic", practice->topic)
            .add("count", std::to_string(practice->count))
            .add("set", std::to_string(practice->set));
    if (const auto* goal = std::get_if<DraftGoal>(&step.task))
        object.add_string("goal", goal->measure).add_string("value", goal->value);
    object.add_flag("borrowed", std::holds_alternative<DraftBorrowed>(step.task));
    if (!step.title.empty()) object.add_string("title", step.title);
    if (!step.original.str().empty()) object.add("original", step.original.str());
    return object.add("askable", list_text(step.askable, json_string))
        .add_string("screen", step.screen.str())
        .text();
}

DraftTask read_draft_task(const Json& json) {
    if (const auto given = json.find("choices")) {
        DraftChoices choices;
        for (const Json& text : given->items()) choices.texts.emplace_back(text.string());
        if (const auto right = json.find("right"))
            choices.right = read_index(*right, choices.texts.size());
        return choices;
    }
    if (const auto given = json.find("measure")) return DraftMeasure{std::string(given->string())};
    if (const auto given = json.find("task")) return read_choice(*given, code_task_ids);
    if (const auto given = json.find("topic"))
        return DraftPractice{std::string(given->string()), read_whole(json.at("count"), 1, 50),
                             read_whole(json.at("set"), 0, 1e9)};
    if (const auto given = json.find("goal"))
        return DraftGoal{std::string(given->string()), std::string(json.at("value").string())};
    if (read_flag(json, "borrowed")) return DraftBorrowed{};
    return {};
}

SharedText read_original(const Json& json) {
    const std::optional<Json> original = json.find("original");
    return original ? members_except(*original, {}).text() : "";
}

}  // namespace

std::string lesson_draft_json(const LessonDraft& lesson) {
    ObjectText object;
    object.add_string("id", lesson.id)
        .add_string("title", lesson.title)
        .add_flag("assignment", lesson.is_assignment);
    if (!lesson.original.str().empty()) object.add("original", lesson.original.str());
    if (!lesson.language.empty()) object.add_string("language", lesson.language);
    return object.add("steps", list_text(lesson.steps, draft_step_json)).text();
}

LessonDraft read_lesson_draft(const Json& json) {
    json.allow_only(Keys{"id", "title", "assignment", "steps", "original", "language"});
    LessonDraft lesson{std::string(json.at("id").string()), std::string(json.at("title").string()),
                       read_flag(json, "assignment")};
    lesson.original = read_original(json);
    if (const auto language = json.find("language")) lesson.language = language->string();
    for (const Json& step : json.at("steps").items()) {
        step.allow_only(Keys{"id", "question", "text", "explanation", "screen", "choices", "right",
                             "measure", "task", "topic", "count", "set", "askable", "hint", "goal",
                             "value", "borrowed", "title", "original"});
        const auto text = [&](std::string_view key) { return std::string(step.at(key).string()); };
        lesson.steps.push_back({text("id"), text("screen"), read_draft_task(step), text("question"),
                                text("text"), text("explanation"), text("hint")});
        for (const Json& id : step.at("askable").items())
            lesson.steps.back().askable.emplace_back(id.string());
        if (step.find("title")) lesson.steps.back().title = text("title");
        lesson.steps.back().original = read_original(step);
    }
    return lesson;
}

}  // namespace hitlab
