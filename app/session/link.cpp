
#include "app/session/link.hpp"

#include <algorithm>
#include <cmath>

#include "app/io/file_error.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/link_text.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/learn/screen_json.hpp"
#include "app/learn/setup_reader.hpp"
#include "app/scene/limits.hpp"
#include "app/session/built_in_work.hpp"
#include "app/session/enclosed_work.hpp"

namespace hitlab {
namespace {

using practice::topic_ids;

std::string work_text(const Work& work, const Translator& words) {
    ObjectText object;
    write_own_screen(work, object);
    return object.add_string("title", words(work.origin.title))
        .add_flag("unsaved", work.unsaved)
        .text();
}

/// A step goes by its id, so that a link outlives a step being added before it.
std::string step_text(const SharedStep& step) {
    ObjectText object;
    if (const auto* plan = std::get_if<PracticePlan>(&step.of)) {
        if (plan->topic) object.add_string("topic", topic_ids[*plan->topic]);
        return object.add_string("seed", std::to_string(plan->seed))
            .add("question", std::to_string(step.index))
            .text();
    }
    const auto& lesson = std::get<SharedLesson>(step.of);
    lesson == find_built_in_lesson(lesson->id) ? object.add_string("id", lesson->id)
                                               : object.add_string("file", lesson->source);
    return object.add_string("step", lesson->steps[step.index].id)
        .add_flag("preview", step.purpose == Purpose::preview)
        .text();
}

constexpr std::size_t max_steps = 1'000'000'000;

Work read_work(const Json& root, const Translator& words, LinkOrigin origin) {
    const Json json = root.at("work");
    const std::optional<Json> version = root.find("version");
    Work work{.screen = version && version->number() > 1 ? read_screen(json)
                                                         : read_version_1_screen(json),
              .origin = {.title = printable(json.at("title").string())},
              .unsaved = read_flag(json, "unsaved"),
              .is_whole_screen = true};
    // Release 0.2 kept a changed route outside the scene, and did not count it as unsaved work.
    if (origin == LinkOrigin::storage && work.screen.scene.routes != DroneRoutes{} &&
        !json.at("scene").find("routes"))
        work.unsaved = true;
    if (origin != LinkOrigin::address) work.stand_ins = read_stand_ins(json);
    recognise_built_in(work, words);
    set_enclosures_apart(
        work, origin == LinkOrigin::storage ? provenance_of_own(json) : Provenance::foreign);
    return work;
}

/// The seed is a string, since a double cannot hold every one.
SharedStep read_practice(const Json& json) {
    PracticePlan plan;
    const Json seed = json.at("seed");
    for (const char digit : seed.string()) {
        if (digit < '0' || digit > '9')
            seed.fail(tr("“{0}” is not a number", excerpt(seed.string())));
        plan.seed = plan.seed * 10 + static_cast<std::uint64_t>(digit - '0');
    }
    if (const auto given = json.find("topic")) plan.topic = read_choice(*given, topic_ids);
    return {plan, read_index(json.at("question"), max_steps)};
}

SharedLesson read_lesson(const Json& json, const std::string& name) {
    if (const auto file = json.find("file")) {
        if (file->string().size() > max_lesson_mebibytes << 20)
            file->fail(larger_than_limit(max_lesson_mebibytes));
        Lesson lesson = parse_lesson(decode(name, std::string(file->string())));
        // A link has no file name to keep its progress under.
        if (!lesson.has_own_id) lesson.id = "link-" + lesson.edition;
        return std::make_shared<const Lesson>(std::move(lesson));
    }
    const Json id = json.at("id");
    SharedLesson lesson = find_built_in_lesson(id.string());
    if (!lesson) id.fail(tr("this version of hitlab has no “{0}”", excerpt(id.string())));
    return lesson;
}

SharedStep read_step(const Json& json, const std::string& name) {
    if (json.find("seed")) return read_practice(json);
    SharedLesson lesson = read_lesson(json, name);
    const Json id = json.at("step");
    auto step = std::ranges::find(lesson->steps, id.string(), &LessonStep::id);
    // A step that a class has borrowed is always to be found in its own lesson.
    const std::size_t slash = id.string().find('/');
    if (const SharedLesson lender = find_built_in_lesson(id.string().substr(0, slash));
        step == lesson->steps.end() && lender) {
        lesson = lender;
        step = std::ranges::find(lesson->steps, id.string().substr(slash + 1), &LessonStep::id);
    }
    if (step == lesson->steps.end())
        id.fail(tr("this version of hitlab has no “{0}”", excerpt(id.string())));
    return {lesson, static_cast<std::size_t>(step - lesson->steps.begin()),
            read_flag(json, "preview") ? Purpose::preview : Purpose::study};
}

std::size_t unpacked_limit(LinkOrigin origin) {
    return origin == LinkOrigin::address ? max_unpacked_link_mebibytes : max_scene_mebibytes;
}

}  // namespace

std::optional<std::string> link_text(const Link& link, const Translator& words, LinkOrigin origin) {
    ObjectText object;
    object.add_string("format", link_format_id).add("version", std::to_string(link_version));
    if (link.work) object.add("work", work_text(*link.work, words));
    if (link.step) object.add("lesson", step_text(*link.step));
    const std::string json = object.text();
    if (json.size() > unpacked_limit(origin) << 20) return std::nullopt;
    return pack_link(json);
}

Link parse_link(std::string_view text, const Translator& words, LinkOrigin origin) {
    const std::string name = words(tr("link"));
    const Source source = decode(name, unpack_link(text, name, unpacked_limit(origin)));
    const JsonDocument document = parse_json(source);
    const Json root(document);
    check_header(root, link_format_id, link_version);
    Link link;
    try {
        if (const auto given = root.find("lesson")) link.step = read_step(*given, name);
    } catch (const FileError&) {
        if (!root.find("work")) throw;  // The work behind a lesson must outlive the lesson.
    }
    // Only the teacher's own reload goes back to a preview, which offers the answer key.
    if (link.step && origin != LinkOrigin::storage) link.step->purpose = Purpose::study;
    if (!link.step || root.find("work")) link.work = read_work(root, words, origin);
    return link;
}

}  // namespace hitlab
