// Keeps a teacher's shelf and the stored one the same, however many windows are open.
//
// Each lesson's head, each edition and each result is stored by itself, so a keystroke writes only
// one draft. A deleted lesson leaves a head that says so. Anything that has merely gone, as when a
// browser clears its storage, is written again.
#pragma once

#include <set>

#include "app/base/translator.hpp"
#include "app/canvas/shelf.hpp"
#include "app/session/storage/storage.hpp"

namespace hitlab {

class ShelfStore {
public:
    explicit ShelfStore(Storage& storage) : storage_(storage) {}

    /// Stores what has changed in `shelf`, and brings into it what other windows have stored. It
    /// is cheap when nothing has changed. Throws FileError, and then the next call tries again.
    void exchange(Shelf& shelf, const Translator& words);

    /// Says that something stored was damaged.
    std::optional<Text> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    /// A lesson without its editions and results, as it was last read or written.
    struct Head {
        std::string text{};
        std::optional<ShelvedLesson> lesson{};  ///< There is none if it has been deleted.
    };

    [[nodiscard]] std::vector<std::string> names_of(const std::string& key) const;

    void read_changes(Shelf& shelf, const Translator& words);
    void read_head(const std::string& key, Shelf& shelf, const Translator& words);
    void read_parts(const std::string& key, Shelf& shelf);
    /// Returns false if the text has gone or is damaged.
    bool read(const std::string& name, const std::optional<std::string>& text,
              const std::function<void(const Json&)>& take);

    void write_changes(const Shelf& shelf);
    void write_lesson(const std::string& key, const ShelvedLesson& lesson);
    void write_deletion(const std::string& key);
    void write(const std::string& name, const std::string& text);

    Storage& storage_;
    std::optional<std::int64_t> stamp_;
    std::set<std::string> names_;  ///< Of all that is stored.
    std::map<std::string, Head> heads_;
    Shelf written_;  ///< The lessons that are known to be stored whole.
    std::optional<Text> warning_;
};

}  // namespace hitlab
