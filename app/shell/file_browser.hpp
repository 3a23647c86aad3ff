// Choosing a file to open or a name to save under.
#pragma once

#include <filesystem>

#include "app/widgets/ui.hpp"

namespace hitlab {

class FileBrowser {
public:
    /// Starts in the path's folder, with its file name typed in.
    explicit FileBrowser(const std::filesystem::path& start);

    /// Returns the file once it is chosen.
    std::optional<std::filesystem::path> show(Ui& ui);

    /// What the dialog's own button does: enters the folder that is named, or chooses the file.
    std::optional<std::filesystem::path> accept();

private:
    struct Entry {
        bool is_file = false;  ///< Folders sort first.
        std::string key;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    void add_other_drives();
    void entry_row(Ui& ui, const Entry& entry);

    std::filesystem::path folder_;
    std::optional<std::filesystem::path> next_folder_;  ///< Clicked while the entries were in use.
    std::vector<Entry> entries_;
    bool readable_ = true;
    std::string name_;
    bool focus_name_ = true;
    bool chosen_ = false;
};

}  // namespace hitlab
