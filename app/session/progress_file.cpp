#include "app/session/progress_file.hpp"
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/learn/homework/student_names.hpp"
#include "app/session/storage/record_merging.hpp"
#include "app/session/storage/study_record_json.hpp"

namespace hitlab {

namespace {

constexpr std::string_view saved_progress_id = "hitlab-saved-progress";
constexpr std::size_t max_progress_mebibytes = 16;

}  // namespace

Export progress_export(const Profile& profile) {
    ObjectText object;
    object.add_string("format", saved_progress_id)
        .add("version", "1")
        .add("progress", progress_json(profile.record.done))
        .add("answers", study_record_json(profile.record));
    return {tr("Save my progress"),
            tr("hitlab-progress"),
            {{".json", [text = object.text()] { return text; }}}};
}

bool looks_like_saved_progress(const std::filesystem::path& path) {
    std::string start = read_start(path, 512);
    std::erase(start, '\0');  // It may be in UTF-16.
    return contains_any(start, {json_string(saved_progress_id)});
}

void open_saved_progress(const std::filesystem::path& path, Profile& profile) {
    const Source source = decode(path_text(path), read_file(path, max_progress_mebibytes));
    const JsonDocument document = parse_json(source);
    const Json root(document);
    check_header(root, saved_progress_id, 1);
    const std::optional<Json> answers = root.find("answers");
    StudyRecord imported = answers ? read_study_record(*answers) : StudyRecord();
    if (const auto done = root.find("progress")) imported.done = read_progress(*done);
    const std::string& student = profile.record.student;
    if (!student.empty() && !imported.student.empty() &&
        likeness_key(student) != likeness_key(imported.student))
        answers->at("student").fail(
            tr("it is the progress of “{0}”, and the name on this device is “{1}”",
               excerpt(imported.student), excerpt(student)));
    profile.record = with_imported(profile.record, imported, profile.words);
}

}  // namespace hitlab
