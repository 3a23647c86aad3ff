// The part of the shelf controller that puts opened files on the shelf.
#include "app/base/utf8.hpp"
#include "app/learn/homework/class_grades.hpp"
#include "app/learn/shelf/returns.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/learn/shelf/shelving.hpp"
#include "app/session/shelf_controller.hpp"

namespace hitlab {

Reply ShelfController::open(const action::OpenFiles& files) {
    try {
        if (!take(files.paths)) return {};
        documents_.close_file_dialog();
    } catch (const FileError& error) {
        context_.post(action::ShowError{error.message()});
    }
    return Reply::done();
}

/// Returns false if the files are not for the shelf. Anywhere else, a lesson is opened to be taken.
bool ShelfController::take(std::span<const std::filesystem::path> paths) {
    if (paths.size() == 1 && looks_like_shelf(paths.front())) {
        take_shelf(paths.front());
        return true;
    }
    if (std::ranges::any_of(paths, looks_like_result)) {
        take_results(paths);
        return true;
    }
    return is_showing() && take_lessons(paths);
}

void ShelfController::take_results(std::span<const std::filesystem::path> paths) {
    const ShelvedResults shelved = shelve_results(profile_, paths);
    context_.post(ViewId::lessons);
    context_.post(action::ShowGrades{shelved.key});
    Text notes;
    for (const Text& note : shelved.notes)
        notes = notes.empty() ? note : tr("{0} {1}", notes, note);
    if (!notes.empty()) context_.post(Notice{notes});
}

/// Beside a table of marks, a lesson file is an edition that some student had.
bool ShelfController::take_lessons(std::span<const std::filesystem::path> paths) {
    std::vector<SharedLesson> lessons;
    lessons.reserve(paths.size());
    for (const std::filesystem::path& path : paths) lessons.push_back(load_if_lesson(path));
    if (lessons.empty() || std::ranges::count(lessons, nullptr) > 0) return false;

    const bool is_grading = page() == LessonsPage::grades;
    const std::size_t before = profile_.shelf.size();
    std::string key;
    for (const SharedLesson& lesson : lessons)
        key = (is_grading ? shelve_edition : shelve_for_editing)(profile_.shelf, *lesson,
                                                                 profile_.words);
    if (lessons.size() > 1 && !is_grading) {
        show(LessonsPage::shelf);
    } else if (!is_grading) {
        edit(key);
    }
    const bool made_copy = lessons.size() == 1 && profile_.shelf.size() > before &&
                           key != profile_.shelf.rbegin()->first;
    Text notice = tr("“{0}” is on your shelf.", shelf_title(profile_.shelf.at(key)->draft));
    if (made_copy)
        notice =
            tr("Your shelf had another version of this lesson. That version is kept as a copy.");
    if (lessons.size() == 1 && !profile_.shelf.at(key)->editions.contains(lessons.front()->edition))
        notice =
            tr("That file is an earlier edition of a lesson on your shelf, so it has opened as a "
               "copy.");
    context_.post(Notice{notice});
    return true;
}

void ShelfController::take_shelf(const std::filesystem::path& path) {
    for (const ShelvedLesson& lesson : load_shelf(path))
        shelve(profile_.shelf, lesson, profile_.words);
    show(LessonsPage::shelf);
    context_.post(Notice{
        tr("The lessons in {0} have been added to your shelf.", path_text(path.filename()))});
}

}  // namespace hitlab
