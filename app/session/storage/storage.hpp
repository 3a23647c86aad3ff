// Where hitlab keeps things from one run to the next: texts, each under a name. On the desktop they
// are files in a folder, and on the page they are in the browser's storage. Other windows share it.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/io/file_lock.hpp"
#include "app/io/json/json.hpp"

namespace hitlab {

/// Reading, writing and removing throw FileError.
class Storage {
public:
    virtual ~Storage() = default;

    /// Nothing if no text has that name.
    [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
    virtual void write(const std::string& name, const std::string& text) = 0;
    virtual void remove(const std::string& name) = 0;

    /// The names that start with `folder` and a slash.
    [[nodiscard]] virtual std::vector<std::string> names_in(const std::string& folder) const = 0;

    /// A number that changes when that text or folder may have. It is cheap to ask for.
    [[nodiscard]] virtual std::int64_t stamp(const std::string& name) const = 0;

    /// Storage may take its time over a write. This throws if one has failed since, and tries
    /// again.
    virtual void confirm_writes() {}

    /// Other windows wait while it is held. It may be null.
    [[nodiscard]] virtual std::unique_ptr<FileLock> lock() { return nullptr; }
};

class FolderStorage final : public Storage {
public:
    /// With an empty path, nothing can be written.
    explicit FolderStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, const std::string& text) override;
    void remove(const std::string& name) override;
    [[nodiscard]] std::vector<std::string> names_in(const std::string& folder) const override;
    [[nodiscard]] std::int64_t stamp(const std::string& name) const override;
    [[nodiscard]] std::unique_ptr<FileLock> lock() override;

private:
    std::filesystem::path folder_;
};

/// Where this system keeps a program's settings. Empty if there is no such place.
std::filesystem::path settings_folder();

/// A stored JSON text, with the format that it has to be in.
struct StoredJson {
    std::string name;
    std::string_view format;
    std::string text;
};

/// Hands the text to `read`. If it is damaged, it is stored under another name, and the warning
/// that says so is returned. Throws FileError if that fails.
std::optional<Text> read_or_set_aside(Storage& storage, const StoredJson& stored,
                                      const std::function<void(const Json&)>& read);

}  // namespace hitlab
