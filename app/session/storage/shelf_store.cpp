#include "app/session/storage/shelf_store.hpp"

#include "app/base/strings.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/kinds/files/lesson_draft_json.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/learn/shelf/shelving.hpp"

namespace hitlab {
namespace {

const std::string shelf_folder = "shelf";

/// shelf/KEY.lesson.json, shelf/KEY.edition.ID.json or shelf/KEY.result.ID.json.
std::string stored_name(const std::string& key, std::string_view part, const std::string& id = "") {
    return shelf_folder + "/" + key + "." + std::string(part) + (id.empty() ? "" : "." + id) +
           ".json";
}

/// The words of a name, between its dots, without its folder.
std::vector<std::string_view> words_of(std::string_view name) {
    return split(name.substr(shelf_folder.size() + 1), ".");
}

ShelvedLesson head_of(const ShelvedLesson& lesson) {
    return {
        .draft = lesson.draft, .graded_edition = lesson.graded_edition, .counted = lesson.counted};
}

/// Takes the changes that another window has made to `base`. If both windows have changed the
/// draft, it keeps this window's and returns true.
bool take_changes(ShelvedLesson& own, const ShelvedLesson& base, const ShelvedLesson& theirs) {
    if (own.graded_edition == base.graded_edition) own.graded_edition = theirs.graded_edition;
    for (const auto& [id, counts] : base.counted) {
        if (!theirs.counted.contains(id)) own.counted.erase(id);
    }
    for (const auto& [id, counts] : theirs.counted) {
        const auto before = base.counted.find(id);
        if (before == base.counted.end() || before->second != counts) own.counted[id] = counts;
    }
    if (own.draft == base.draft) own.draft = theirs.draft;
    return own.draft != theirs.draft && theirs.draft != base.draft;
}

}  // namespace

void ShelfStore::exchange(Shelf& shelf, const Translator& words) {
    if (shelf == written_ && storage_.stamp(shelf_folder) == stamp_)
        return storage_.confirm_writes();

    // Reading takes the lock too, so that it never sees half of another window's deletion.
    const bool is_in_use = !shelf.empty() || !written_.empty();
    const auto lock = is_in_use ? storage_.lock() : nullptr;
    if (const std::int64_t stamp = storage_.stamp(shelf_folder); stamp != stamp_) {
        read_changes(shelf, words);
        stamp_ = stamp;
    }
    if (shelf != written_) write_changes(shelf);
    storage_.confirm_writes();
}

std::vector<std::string> ShelfStore::names_of(const std::string& key) const {
    const std::string prefix = shelf_folder + "/" + key + ".";
    std::vector<std::string> names;
    for (auto name = names_.lower_bound(prefix); name != names_.end() && name->starts_with(prefix);
         ++name)
        names.push_back(*name);
    return names;
}

void ShelfStore::read_changes(Shelf& shelf, const Translator& words) {
    const std::vector<std::string> names = storage_.names_in(shelf_folder);
    names_ = {names.begin(), names.end()};
    std::set<std::string> keys;
    for (const std::string& name : names) {
        const std::vector<std::string_view> parts = words_of(name);
        if (parts.size() >= 3 && parts.back() == "json") keys.emplace(parts.front());
    }
    for (const std::string& key : keys) {
        read_head(key, shelf, words);
        read_parts(key, shelf);
    }
    // Whatever has gone from storage is found missing when each lesson is next written.
    for (const auto& [key, lesson] : shelf) written_[key] = nullptr;
}

void ShelfStore::read_head(const std::string& key, Shelf& shelf, const Translator& words) {
    const std::string name = stored_name(key, "lesson");
    const std::optional<std::string> text = storage_.read(name);
    const auto known = heads_.find(key);
    if (known != heads_.end() && text == known->second.text) return;
    std::optional<ShelvedLesson> theirs;
    if (!read(name, text, [&](const Json& json) {
            if (!read_flag(json, "deleted")) theirs = read_lesson_head(json);
        }))
        return;

    const std::optional<ShelvedLesson> base = std::exchange(heads_[key], {*text, theirs}).lesson;
    const auto own = shelf.find(key);
    if (!theirs) {
        // A lesson that this window has edited since is not deleted with the other window's.
        if (own != shelf.end() && base && own->second->draft == base->draft) shelf.erase(own);
        written_.erase(key);
    } else if (own == shelf.end()) {
        shelf[key] = std::make_shared<const ShelvedLesson>(*theirs);
    } else {
        bool has_clash = false;
        change_shelved(shelf, key, [&](ShelvedLesson& lesson) {
            has_clash = take_changes(lesson, base.value_or(ShelvedLesson{}), *theirs);
        });
        if (has_clash) shelve_copy(shelf, theirs->draft, lesson_draft_json(theirs->draft), words);
    }
}

/// Editions and results whose head has been damaged still come back, in a lesson with no steps.
void ShelfStore::read_parts(const std::string& key, Shelf& shelf) {
    if (!shelf.contains(key) && heads_.contains(key)) return;  // It has been deleted.
    change_shelved(shelf, key, [&](ShelvedLesson& lesson) {
        for (const std::string& name : names_of(key)) {
            const std::vector<std::string_view> parts = words_of(name);
            if (parts.size() != 4) continue;
            const std::string id(parts[2]);
            if (parts[1] == "edition" && !lesson.editions.contains(id))
                read(name, storage_.read(name),
                     [&](const Json& json) { lesson.editions.emplace(id, read_edition(json)); });
            if (parts[1] == "result" && !lesson.results.contains(id))
                read(name, storage_.read(name), [&](const Json& json) {
                    lesson.results.emplace(id, read_returned_result(json));
                });
        }
    });
}

bool ShelfStore::read(const std::string& name, const std::optional<std::string>& text,
                      const std::function<void(const Json&)>& take) {
    const std::optional<Text> warning =
        text ? read_or_set_aside(storage_, {name, shelf_format_id, *text}, take) : std::nullopt;
    if (warning) warning_ = warning;
    if (!text || warning) names_.erase(name);
    return text && !warning;
}

void ShelfStore::write_changes(const Shelf& shelf) {
    // Deleting goes first, since it may make the room that the rest needs.
    for (const auto& [key, lesson] : Shelf(written_)) {
        if (!shelf.contains(key)) write_deletion(key);
    }
    for (const auto& [key, lesson] : shelf) {
        if (written_[key] == lesson) continue;
        write_lesson(key, *lesson);
        written_[key] = lesson;
    }
}

void ShelfStore::write_lesson(const std::string& key, const ShelvedLesson& lesson) {
    const std::string head_name = stored_name(key, "lesson");
    ShelvedLesson head = head_of(lesson);
    if (const auto known = heads_.find(key);
        known == heads_.end() || known->second.lesson != head || !names_.contains(head_name)) {
        ObjectText object = shelf_object();
        std::string text = add_lesson_head(object, head).text();
        write(head_name, text);
        heads_[key] = {std::move(text), std::move(head)};
    }
    const auto write_missing = [&](std::string_view part, const auto& items, const auto& add) {
        for (const auto& [id, item] : items) {
            const std::string name = stored_name(key, part, id);
            if (names_.contains(name)) continue;
            ObjectText object = shelf_object();
            write(name, add(object, item).text());
        }
    };
    write_missing("edition", lesson.editions, add_edition_members);
    write_missing("result", lesson.results, add_result_members);
}

/// The head goes last, since storage that is full would refuse it.
void ShelfStore::write_deletion(const std::string& key) {
    for (const std::string& name : names_of(key)) {
        if (name == stored_name(key, "lesson")) continue;
        storage_.remove(name);
        names_.erase(name);
    }
    const std::string text = shelf_object().add_flag("deleted", true).text();
    write(stored_name(key, "lesson"), text);
    heads_[key] = {text};
    written_.erase(key);
}

void ShelfStore::write(const std::string& name, const std::string& text) {
    storage_.write(name, text);
    names_.insert(name);
    stamp_ = storage_.stamp(shelf_folder);
}

}  // namespace hitlab
