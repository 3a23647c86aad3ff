#include "app/learn/form/draft_lesson.hpp"

#include "app/base/strings.hpp"
#include "app/learn/form/goals.hpp"
#include "app/learn/form/original.hpp"
#include "app/learn/screen_json.hpp"

namespace hitlab {
namespace {

/// Writes one step. What the form does not show is copied from the step's original.
class StepWriter {
public:
    StepWriter(const DraftStep& step, const LessonDraft& draft)
        : step_(step), language_{draft.language}, original_(step.original) {}

    [[nodiscard]] std::string text() const {
        const Json root = original_.root();
        if (std::holds_alternative<DraftBorrowed>(step_.task)) return json_text(root);
        ObjectText object =
            members_except(root, Keys{"id", "title", "text", "explanation", "hint", "ask", "goal",
                                      "solution", "write", "practice", "screen"});
        object.add_string("id", step_.id);
        if (const auto* set = std::get_if<DraftPractice>(&step_.task))
            return object.add("practice", practice_json(*set)).text();

        if (trimmed(step_.question).empty())
            throw FileError("", tr("type its question or its title"));
        object
            .add("title", language_.json_with(step_.title.empty() ? step_.question : step_.title,
                                              root.find("title"), Braces::plain))
            .add("text", language_.json_with(step_.text, root.find("text")));
        for (const auto& [key, typed] :
             {std::pair("explanation", step_.explanation), {"hint", step_.hint}}) {
            if (!typed.empty()) object.add(key, language_.json_with(typed, root.find(key)));
        }
        add_task(object);
        if (!step_.screen.str().empty()) object.add("screen", screen_text(screen()));
        return object.text();
    }

private:
    [[nodiscard]] ScreenState screen() const { return parse_screen(step_.screen.str()); }

    static std::string practice_json(const DraftPractice& set) {
        return ObjectText()
            .add_string("topic", set.topic)
            .add("count", std::to_string(set.count))
            .add("set", std::to_string(set.set))
            .text();
    }

    /// The prompt, and the members of `kept` that are not about to be written anew.
    [[nodiscard]] ObjectText task_start(const OriginalValue& kept, Keys rewritten) const {
        OriginalValue prompt;
        for (const std::string_view key : {"ask", "goal", "write"}) {
            if (!prompt) prompt = member_of(original_.root().find(key), "prompt");
        }
        rewritten.emplace_back("prompt");
        ObjectText object = other_members(kept, rewritten);
        return object.add("prompt", language_.json_with(step_.question, prompt));
    }

    void add_task(ObjectText& object) const {
        if (const auto* code = std::get_if<CodeTask>(&step_.task))
            object.add("write", task_start(original_.root().find("write"), {"task"})
                                    .add_string("task", code_task_ids[*code])
                                    .text());
        if (const auto* choices = std::get_if<DraftChoices>(&step_.task))
            object.add("ask", task_start({}, {}).add("choices", choices_json(*choices)).text());
        if (const auto* asked = std::get_if<DraftMeasure>(&step_.task))
            object.add("ask", measure_json(asked->id));
        if (const auto* goal = std::get_if<DraftGoal>(&step_.task)) add_goal(*goal, object);
    }

    [[nodiscard]] std::string choices_json(const DraftChoices& choices) const {
        const OriginalValue listed = member_of(original_.root().find("ask"), "choices");
        const std::vector<Json> before = listed ? listed->items() : std::vector<Json>();
        std::vector<std::string> items;
        for (std::size_t i = 0; i < choices.texts.size(); ++i) {
            if (trimmed(choices.texts[i]).empty()) continue;
            const OriginalValue was = i < before.size() ? OriginalValue(before[i]) : std::nullopt;
            items.push_back(
                other_members(was, {"text", "right"})
                    .add("text", language_.json_with(choices.texts[i], member_of(was, "text")))
                    .add_flag("right", i == choices.right)
                    .text());
        }
        if (items.size() < 2) throw FileError("", tr("type at least two choices"));
        if (!choices.right) throw FileError("", tr("tick the right choice"));
        if (trimmed(choices.texts.at(*choices.right)).empty())
            throw FileError("", tr("the choice that is marked as right is empty"));
        return "[" + joined(items, ", ") + "]";
    }

    [[nodiscard]] std::string measure_json(const std::string& id) const {
        const OriginalValue ask = original_.root().find("ask");
        if (const OriginalValue was = member_of(ask, "measure"); was && was->string() == id)
            return task_start(ask, {}).text();
        ObjectText object = task_start({}, {});
        const Measure* measure = find_measure(id);
        if (measure != nullptr && measure->names.empty()) object.add("within", "0.05");
        return object.add_string("measure", id).text();
    }

    void add_goal(const DraftGoal& goal, ObjectText& object) const {
        const OriginalValue before = original_.root().find("goal");
        const OriginalValue value = member_of(before, goal.measure);
        const bool is_as_before = goal.measure.empty() || (value && value->is(JsonType::string) &&
                                                           value->string() == goal.value);
        object.add("goal", is_as_before
                               ? task_start(before, {}).text()
                               : task_start({}, {}).add_string(goal.measure, goal.value).text());
        if (const OriginalValue solution = original_.root().find("solution");
            solution && is_as_before) {
            object.add("solution", json_text(*solution));
            return;
        }
        const std::optional<std::string> found = find_solution(goal, screen());
        if (!found) throw FileError("", tr("hitlab finds no way to meet the goal in this picture"));
        object.add("solution", *found);
    }

    const DraftStep& step_;
    FormLanguage language_;
    Original original_;
};

}  // namespace

std::string step_file_text(const DraftStep& step, const LessonDraft& draft) {
    return StepWriter(step, draft).text();
}

std::string lesson_file_text(const LessonDraft& draft) {
    if (trimmed(draft.title).empty()) throw FileError("", tr("type a title for the lesson"));
    std::vector<std::string> steps;
    for (const DraftStep& step : draft.steps) {
        try {
            steps.push_back("\n" + step_file_text(step, draft));
        } catch (const FileError& error) {
            throw FileError("", tr("step {0}", steps.size() + 1), error.cause());
        }
    }
    const Original original(draft.original);
    ObjectText object;
    object.add_string("format", lesson_format_id)
        .add("version", std::to_string(lesson_version))
        .add_string("id", draft.id)
        .add("title", FormLanguage{draft.language}.json_with(
                          draft.title, original.root().find("title"), Braces::plain))
        .add_flag("assignment", draft.is_assignment);
    for (const auto& [key, value] : original.root().members()) {
        if (key.string() != "title") object.add(key.string(), json_text(value));
    }
    std::string text = object.add("steps", "[" + joined(steps, ",") + "]").text() + "\n";
    if (text.size() > max_lesson_mebibytes << 20)
        throw FileError("", larger_than_limit(max_lesson_mebibytes));
    return text;
}

SharedLesson lesson_from(const LessonDraft& draft) {
    return std::make_shared<const Lesson>(parse_lesson({"", lesson_file_text(draft)}));
}

}  // namespace hitlab
