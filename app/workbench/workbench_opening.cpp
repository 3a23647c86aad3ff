// How the workbench opens files: at once, or behind a dialog that can cancel it.
#include <utility>

#include "app/formats/file_error.hpp"
#include "app/workbench/opening.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

void Workbench::open_files(const std::vector<std::filesystem::path>& paths) {
    if (!is_slow_to_open(paths)) return follow(keeper_.open(paths, settled()));
    opening_ = std::make_shared<Opening>(paths);
    keeper_.show(Dialog::opening);
}

void Workbench::watch_opening() {
    if (!opening_ || keeper_.dialog() == Dialog::error) return;  // An error only covers the dialog.
    if (keeper_.dialog() != Dialog::opening) {
        opening_->cancel();
        if (opening_->is_done()) opening_.reset();
    } else if (opening_->is_done()) {
        try {
            follow(keeper_.open(std::exchange(opening_, nullptr)->take(), settled()));
        } catch (const FileError& error) {
            keeper_.fail(error.message());
        }
    }
}

}  // namespace hitlab
