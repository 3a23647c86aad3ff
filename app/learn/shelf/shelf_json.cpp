#include "app/learn/shelf/shelf_json.hpp"

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/kinds/files/lesson_draft_json.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/shelf/returns.hpp"

namespace hitlab {
namespace {

constexpr std::size_t max_shelf_mebibytes = 256;

std::string shelved_lesson_json(const ShelvedLesson& lesson) {
    const auto edition_json = [](const auto& entry) {
        ObjectText object;
        return add_edition_members(object, entry.second).text();
    };
    const auto returned_json = [](const auto& entry) {
        ObjectText object;
        return "\n" + add_result_members(object, entry.second).text();
    };
    ObjectText object;
    return add_lesson_head(object, lesson)
        .add("editions", list_text(lesson.editions, edition_json))
        .add("results", list_text(lesson.results, returned_json))
        .text();
}

/// Ids become parts of file names, so they are worked out again and not taken from the file.
ShelvedLesson read_shelved_lesson(const Json& json) {
    ShelvedLesson lesson = read_lesson_head(json);
    for (const Json& item : json.at("editions").items()) {
        const Edition edition = read_edition(item);
        try {
            lesson.editions.emplace(edition_of({"", edition.source.str()}), edition);
        } catch (const FileError& error) {
            item.at("source").fail(error.cause());
        }
    }
    for (const Json& item : json.at("results").items()) {
        const ReturnedResult result = read_returned_result(item);
        lesson.results.emplace(result_id(result), result);
    }
    return lesson;
}

}  // namespace

ObjectText shelf_object() {
    return ObjectText().add_string("format", shelf_format_id).add("version", "1");
}

ObjectText& add_lesson_head(ObjectText& object, const ShelvedLesson& lesson) {
    ObjectText counted;
    for (const auto& [id, counts] : lesson.counted) counted.add(id, counts ? "true" : "false");
    return object.add("draft", lesson_draft_json(lesson.draft))
        .add_string("marked-edition", lesson.graded_edition)
        .add("counted", counted.text());
}

ShelvedLesson read_lesson_head(const Json& json) {
    ShelvedLesson lesson{.draft = read_lesson_draft(json.at("draft")),
                         .graded_edition = std::string(json.at("marked-edition").string())};
    for (const auto& [id, counts] : json.at("counted").members())
        lesson.counted[std::string(id.string())] = counts.boolean();
    return lesson;
}

ObjectText& add_edition_members(ObjectText& object, const Edition& edition) {
    return object.add("number", std::to_string(edition.number))
        .add_string("source", edition.source.str());
}

Edition read_edition(const Json& json) {
    return {read_whole(json.at("number"), 1, 1e9), std::string(json.at("source").string())};
}

ObjectText& add_result_members(ObjectText& object, const ReturnedResult& result) {
    object.add_string("file", result.file);
    if (result.repeat > 0) object.add("repeat", std::to_string(result.repeat));
    if (result.damage.empty()) return object.add_string("text", result.text.str());
    ObjectText damage;
    for (const auto& [language, cause] : result.damage) damage.add_string(language, cause);
    return object.add("damage", damage.text());
}

ReturnedResult read_returned_result(const Json& json) {
    ReturnedResult result{printable(json.at("file").string())};
    if (const auto repeat = json.find("repeat")) result.repeat = read_whole(*repeat, 0, 1e9);
    if (const auto damage = json.find("damage")) {
        for (const auto& [language, cause] : damage->members())
            result.damage[std::string(language.string())] = cause.string();
    } else {
        result.text = std::string(json.at("text").string());
    }
    return result;
}

std::string shelf_file_text(const Shelf& shelf) {
    const auto lesson_json = [](const auto& entry) {
        return "\n" + shelved_lesson_json(*entry.second);
    };
    return shelf_object().add("lessons", list_text(shelf, lesson_json)).text() + "\n";
}

std::vector<ShelvedLesson> parse_shelf(const Source& source) {
    const JsonDocument document = parse_json(source);
    const Json root(document);
    check_header(root, shelf_format_id, 1);
    std::vector<ShelvedLesson> lessons;
    for (const Json& json : root.at("lessons").items())
        lessons.push_back(read_shelved_lesson(json));
    return lessons;
}

std::vector<ShelvedLesson> load_shelf(const std::filesystem::path& path) {
    return parse_shelf(decode(path_text(path), read_file(path, max_shelf_mebibytes)));
}

bool looks_like_shelf(const std::filesystem::path& path) {
    std::string start = read_start(path, 512);
    std::erase(start, '\0');  // It may be in UTF-16.
    return contains_any(start, {json_string(shelf_format_id)});
}

}  // namespace hitlab
