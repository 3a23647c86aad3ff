#include "app/learn/shelf/returns.hpp"

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/learn/digest.hpp"
#include "app/learn/homework/class_marks.hpp"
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
    ResultSorter(Profile& profile, ViewTypes views) : profile_(profile), views_(views) {}

    void read(const std::filesystem::path& path) {
        const std::string file = printable(path_text(path.filename()));
        try {
            if (SharedLesson lesson =
                    looks_like_result(path) ? nullptr : load_assignment(path, views_))
                return lessons_.push_back(std::move(lesson));
            const Source source = read_result_file(path);
            read_.push_back({{file, source.text}, parse_result(source)});
        } catch (const FileError& error) {
            refused_.emplace_back(file, error.cause());
        }
    }

    ShelvedResults shelve_all() {
        for (const SharedLesson& lesson : lessons_)
            shelve_edition(profile_.shelf, *lesson, profile_.words, views_);
        std::map<std::string, std::vector<ReturnedResult>> by_key;
        for (const auto& [returned, result] : read_) {
            if (const std::optional<std::string> key = key_for(result)) {
                by_key[*key].push_back(returned);
            } else {
                refused_.emplace_back(
                    returned.file,
                    tr("it is for “{0}”, which is not on your shelf; open that assignment's own "
                       "file together with the results",
                       excerpt(result.title)));
            }
        }
        if (by_key.empty()) throw FileError(refused_.at(0).first, refused_.at(0).second);

        ShelvedResults shelved{std::ranges::max_element(by_key, {}, [](const auto& entry) {
                                   return entry.second.size();
                               })->first};
        for (const auto& [key, results] : by_key) {
            add_results(key, results);
            if (key != shelved.key)
                shelved.notes.push_back(tr("Results that went to “{0}”: {1}.",
                                           shelf_title(profile_.shelf.at(key)->draft),
                                           results.size()));
        }
        add_refusals(shelved.key);
        if (!repeated_.empty())
            shelved.notes.push_back(
                repeated_.size() > 3
                    ? tr("Results that were on the shelf already: {0}.", repeated_.size())
                    : tr("Results that were on the shelf already: {0}.", joined(repeated_, ", ")));
        return shelved;
    }

private:
    std::optional<std::string> key_for(const StudentResult& result) {
        const auto shelved = [&](const Lesson& lesson) {
            return shelve_edition(profile_.shelf, lesson, profile_.words, views_);
        };
        if (auto key = find_on_shelf(profile_.shelf, {.edition = result.edition})) return key;
        for (const SharedLesson& lesson : opened_lessons()) {
            if (lesson->edition == result.edition) return shelved(*lesson);
        }
        for (const SharedLesson& lesson : lessons_) {
            if (is_result_of(result, *lesson)) return shelved(*lesson);
        }
        if (auto key = find_on_shelf(profile_.shelf, {result.lesson, result.title})) return key;
        for (const SharedLesson& lesson : opened_lessons()) {
            if (is_result_of(result, *lesson)) return shelved(*lesson);
        }
        return std::nullopt;
    }

    const std::vector<SharedLesson>& opened_lessons() {
        if (opened_) return *opened_;
        opened_.emplace();
        for (const KeptLesson& kept : profile_.record.lessons) {
            try {
                opened_->push_back(lesson_kept_as(kept, views_));
            } catch (const FileError&) {
                continue;  // No result can be marked against it.
            }
        }
        return *opened_;
    }

    void add_results(const std::string& key, const std::vector<ReturnedResult>& results) {
        change_shelved(profile_.shelf, key, [&](ShelvedLesson& lesson) {
            // The table is of the file that came with the results, as it is for `hitlab marks`.
            const auto given = std::ranges::find_if(lessons_, [&](const SharedLesson& file) {
                return lesson.editions.contains(file->edition);
            });
            if (given != lessons_.end()) lesson.marked_edition = (*given)->edition;
            for (const ReturnedResult& result : results) {
                const std::string id = result_id(result);
                if (lesson.results.contains(id)) {
                    repeated_.push_back(result.file);
                } else {
                    lesson.results[id] = {unused_file_name(result.file, lesson), result.text};
                }
            }
        });
    }

    /// They stay with the table, so that no student goes missing from it in silence.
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
    ViewTypes views_;
    std::vector<SharedLesson> lessons_;  ///< Those among the files.
    std::optional<std::vector<SharedLesson>> opened_;
    std::vector<std::pair<ReturnedResult, StudentResult>> read_;
    std::vector<std::pair<std::string, Text>> refused_;  ///< Each file, and the cause.
    std::vector<std::string> repeated_;
};

}  // namespace

std::string result_id(const ReturnedResult& result) {
    return digest_of(result.damage.empty() ? result.text.str()
                                           : result.file + result.damage.begin()->second);
}

ShelvedResults shelve_results(Profile& profile, std::span<const std::filesystem::path> files,
                              ViewTypes views) {
    ResultSorter sorter(profile, views);
    for (const std::filesystem::path& path : files) sorter.read(path);
    return sorter.shelve_all();
}

}  // namespace hitlab
