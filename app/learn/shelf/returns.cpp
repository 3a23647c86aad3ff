#include "app/learn/shelf/returns.hpp"

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/learn/digest.hpp"
#include "app/learn/homework/class_grades.hpp"
#include "app/learn/homework/student_names.hpp"
#include "app/learn/shelf/shelving.hpp"

namespace hitlab {
namespace {

/// Adds a number, since two students' files may have one name.
std::string unused_file_name(const std::string& name, const ShelvedLesson& lesson) {
    const auto is_taken = [&](const std::string& file) {
        return std::ranges::any_of(lesson.results, [&](const auto& entry) {
            return entry.second.file == file && entry.second.damage.empty();
        });
    };
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    std::string unused = name;
    for (int number = 2; is_taken(unused); ++number)
        unused = fmt::format("{} ({}){}", name.substr(0, dot), number, name.substr(dot));
    return unused;
}

class ResultSorter {
public:
    ResultSorter(Profile& profile) : profile_(profile) {}

    void read(const std::filesystem::path& path) {
        const std::string file = printable(path_text(path.filename()));
        try {
            if (SharedLesson lesson = looks_like_result(path) ? nullptr : load_assignment(path))
                return lessons_.push_back(std::move(lesson));
            const Source source = read_result_file(path);
            const StudentResult result = parse_result(source);
            // Two students with one name may have given the very same answers.
            read_.push_back({{file, source.text, {}, times_read_[source.text]++}, result});
        } catch (const FileError& error) {
            refused_.emplace_back(file, error.cause());
        }
    }

    ShelvedResults shelve_all() {
        for (const SharedLesson& lesson : lessons_)
            shelve_edition(profile_.shelf, *lesson, profile_.words);
        std::map<std::string, std::vector<ReturnedResult>> by_key;
        for (const auto& [returned, result] : read_) {
            if (const std::optional<std::string> key = key_for(result)) {
                by_key[*key].push_back(returned);
            } else if (is_own(result)) {
                refused_.emplace_back(returned.file,
                                      tr("it is your own result, for your teacher to open"));
            } else {
                refused_.emplace_back(
                    returned.file,
                    tr("it is for “{0}”, which is not on your shelf; open that assignment's own "
                       "file together with the results",
                       excerpt(result.title)));
            }
        }
        if (by_key.empty()) throw refusal_of_all();

        ShelvedResults shelved{std::ranges::max_element(by_key, {}, [](const auto& entry) {
                                   return entry.second.size();
                               })->first};
        for (const auto& [key, results] : by_key) {
            add_results(key, results);
            dismiss_refusals_of(results);
            if (key != shelved.key)
                shelved.notes.push_back(tr("Results that went to “{0}”: {1}.",
                                           shelf_title(profile_.shelf.at(key)->draft),
                                           results.size()));
        }
        add_refusals(shelved.key);
        if (!repeated_.empty())
            shelved.notes.push_back(
                repeated_.size() > 3
                    ? tr("{0} of the results were on the shelf already.", repeated_.size())
                    : tr("Results that were on the shelf already: {0}.", joined(repeated_, ", ")));
        return shelved;
    }

private:
    std::optional<std::string> key_for(const StudentResult& result) {
        const auto shelved = [&](const Lesson& lesson) {
            return shelve_edition(profile_.shelf, lesson, profile_.words);
        };
        if (auto key = find_on_shelf(profile_.shelf, {.edition = result.edition})) return key;
        // Shelving a student's own homework would show them its answers.
        const std::vector<SharedLesson> opened =
            is_own(result) ? std::vector<SharedLesson>() : opened_lessons();
        for (const SharedLesson& lesson : opened) {
            if (lesson->edition == result.edition) return shelved(*lesson);
        }
        for (const SharedLesson& lesson : lessons_) {
            if (is_result_of(result, *lesson)) return shelved(*lesson);
        }
        if (auto key = find_on_shelf(profile_.shelf, {result.lesson, result.title})) return key;
        for (const SharedLesson& lesson : opened) {
            if (is_result_of(result, *lesson)) return shelved(*lesson);
        }
        return std::nullopt;
    }

    const std::vector<SharedLesson>& opened_lessons() {
        if (opened_) return *opened_;
        opened_.emplace();
        for (const KeptLesson& kept : profile_.record.lessons) {
            try {
                opened_->push_back(lesson_kept_as(kept));
            } catch (const FileError&) {
                continue;  // No result can be graded against it.
            }
        }
        return *opened_;
    }

    void add_results(const std::string& key, const std::vector<ReturnedResult>& results) {
        change_shelved(profile_.shelf, key, [&](ShelvedLesson& lesson) {
            // The table is of the file that came with the results, as it is for `hitlab grades`.
            const auto given = std::ranges::find_if(lessons_, [&](const SharedLesson& file) {
                return lesson.editions.contains(file->edition);
            });
            if (given != lessons_.end()) lesson.graded_edition = (*given)->edition;
            for (const ReturnedResult& result : results) {
                const std::string id = result_id(result);
                if (lesson.results.contains(id)) {
                    repeated_.push_back(result.file);
                } else {
                    lesson.results[id] = {
                        unused_file_name(result.file, lesson), result.text, {}, result.repeat};
                }
            }
        });
    }

    /// A file that was refused before has now come in a form that can be graded.
    void dismiss_refusals_of(const std::vector<ReturnedResult>& results) {
        for (const auto& [key, shelved] : Shelf(profile_.shelf)) {
            for (const auto& [id, earlier] : shelved->results) {
                if (earlier.damage.empty() ||
                    std::ranges::count(results, earlier.file, &ReturnedResult::file) == 0)
                    continue;
                change_shelved(profile_.shelf, key, [&, &dismissed = id](ShelvedLesson& lesson) {
                    lesson.counted[dismissed] = false;
                });
            }
        }
    }

    /// One error that names every file, up to a few.
    [[nodiscard]] FileError refusal_of_all() const {
        const auto& [first, cause] = refused_.at(0);
        std::vector<std::string> others;
        for (std::size_t i = 1; i < std::min<std::size_t>(refused_.size(), 9); ++i)
            others.push_back(refused_[i].first);
        if (refused_.size() > 9) others.emplace_back("…");
        if (others.empty()) return {first, cause};
        return {first, tr("{0}. These cannot be marked either: {1}", cause, joined(others, ", "))};
    }

    [[nodiscard]] bool is_own(const StudentResult& result) const {
        return likeness_key(result.name) == likeness_key(profile_.record.student);
    }

    /// Refusals stay with the table, so that no student goes missing from it in silence.
    void add_refusals(const std::string& key) {
        if (refused_.empty()) return;
        std::vector<Translator> translators;
        for (const std::string& language : languages()) translators.emplace_back(language);
        change_shelved(profile_.shelf, key, [&](ShelvedLesson& lesson) {
            for (const auto& [file, cause] : refused_) {
                ReturnedResult refusal{file};
                for (const Translator& words : translators)
                    refusal.damage[words.language()] = words(cause);
                lesson.counted.erase(result_id(refusal));
                lesson.results.emplace(result_id(refusal), refusal);
            }
        });
    }

    Profile& profile_;
    std::vector<SharedLesson> lessons_;  ///< Those among the files.
    std::optional<std::vector<SharedLesson>> opened_;
    std::vector<std::pair<ReturnedResult, StudentResult>> read_;
    std::vector<std::pair<std::string, Text>> refused_;  ///< Each file, and the cause.
    std::map<std::string, int> times_read_;              ///< By the text of the result.
    std::vector<std::string> repeated_;
};

}  // namespace

std::string result_id(const ReturnedResult& result) {
    if (!result.damage.empty()) return digest_of(result.file + result.damage.begin()->second);
    return digest_of(result.text.str() + std::to_string(result.repeat));
}

ShelvedResults shelve_results(Profile& profile, std::span<const std::filesystem::path> files) {
    ResultSorter sorter(profile);
    for (const std::filesystem::path& path : files) sorter.read(path);
    return sorter.shelve_all();
}

}  // namespace hitlab
