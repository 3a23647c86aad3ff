#include "app/session/course/course_state.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "app/io/json/object_text.hpp"
#include "app/io/link_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/learn/digest.hpp"
#include "app/learn/fingerprint.hpp"

namespace hitlab {

namespace {

constexpr std::string_view course_format_id = "hitlab-course";

/// A short name for each step. It outlasts a change of its words, and of its place in the lesson.
std::vector<std::string> step_tags(const Lesson& lesson) {
    std::vector<std::string> tags;
    std::map<std::string, int> times;
    for (const LessonStep& step : lesson.steps) {
        Fingerprint question = step.fingerprint;
        question.wording = {};
        const std::string name =
            (step.has_own_id ? step.id : "") + (step.has_task() ? fingerprint_json(question) : "");
        tags.push_back(digest_of(name + std::to_string(++times[name])).substr(0, 8));
    }
    return tags;
}

std::string standing_json(const StepStanding& own) {
    ObjectText object;
    object.add_flag("done", own.is_done);
    if (own.first) object.add("right", own.first->is_right ? "true" : "false");
    if (own.first && own.first->given && std::isfinite(*own.first->given))
        object.add("given", fmt::format("{}", *own.first->given));
    return object.text();
}

void resume_step(const Json& json, const std::optional<Json>& screen, const Lesson& lesson,
                 const LessonStep& step, const StepStanding& own, StudyRecord& record) {
    if (json.find("done")) record.done[progress_key(lesson)].insert(own.id());
    const std::optional<Json> right = json.find("right");
    if (!right) return;
    FirstAnswer first{right->boolean()};
    if (const auto given = json.find("given")) first.given = given->number();
    if (screen) first.screen = screen->string();
    if (!lesson.is_built_in()) first.question = step.fingerprint;
    record.answers[record_key(lesson)].emplace(own.key, std::move(first));
}

}  // namespace

CourseReport course_report(const StudyRecord& record, const Lesson& lesson, std::size_t step) {
    const Standing standing = standing_in(record, lesson);
    const std::vector<std::string> tags = step_tags(lesson);
    ObjectText steps;
    std::vector<std::pair<std::string, std::string>> work;
    std::set<std::string> code_tags;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const StepStanding& own = standing.steps[i];
        if (own.is_done || own.first) steps.add(tags[i], standing_json(own));
        if (own.first && !own.first->screen.empty())
            work.emplace_back(tags[i], ObjectText().add_string("screen", own.first->screen).text());
        if (!lesson.steps[i].sets_code()) continue;
        code_tags.insert(tags[i]);
        if (const auto found = record.code.find(code_key(record.code, lesson, lesson.steps[i]));
            found != record.code.end())
            work.emplace_back(tags[i], ObjectText()
                                           .add_string("source", found->second.source.str())
                                           .add_string("function", found->second.function)
                                           .text());
    }
    std::ranges::sort(work, {}, [](const auto& entry) { return entry.second.size(); });

    const Score& score = standing.score;
    CourseReport report{.is_complete = standing.is_read || standing.remaining().empty()};
    report.score = score.out_of == 0 ? 100 * static_cast<double>(report.is_complete)
                                     : std::round(10'000 * static_cast<double>(score.right) /
                                                  static_cast<double>(score.out_of)) /
                                           100;
    for (;; work.pop_back()) {
        ObjectText kept;
        for (const auto& [tag, json] : work) kept.add(tag, json);
        report.state = pack_link(ObjectText()
                                     .add_string("format", course_format_id)
                                     .add("version", "1")
                                     .add_string("at", tags[step])
                                     .add_flag("read", standing.is_read)
                                     .add("steps", steps.text())
                                     .add("work", kept.text())
                                     .text());
        if (report.state.size() <= max_course_state_length || work.empty()) return report;
        report.omits_code = report.omits_code || code_tags.contains(work.back().first);
    }
}

std::optional<std::size_t> resume_course(std::string_view state, const Lesson& lesson,
                                         StudyRecord& record) {
    const std::string name = "suspend_data";
    const Source source = decode(name, unpack_link(state, name));
    const JsonDocument document = parse_json(source);
    const Json root(document);
    check_header(root, course_format_id, 1);
    const Standing standing = standing_in(record, lesson);
    StudyRecord resumed = record;
    std::optional<std::size_t> at;
    if (root.find("read")) resumed.read.insert(record_key(lesson));
    const std::vector<std::string> tags = step_tags(lesson);
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        if (tags[i] == root.at("at").string()) at = i;
        const std::optional<Json> work = root.at("work").find(tags[i]);
        if (const auto own = root.at("steps").find(tags[i]))
            resume_step(*own, work ? work->find("screen") : std::nullopt, lesson, lesson.steps[i],
                        standing.steps[i], resumed);
        if (work && work->find("source"))
            resumed.code[code_key(resumed.code, lesson, lesson.steps[i])] = {
                std::string(work->at("source").string()),
                std::string(work->at("function").string())};
    }
    record = std::move(resumed);
    return at;
}

}  // namespace hitlab
