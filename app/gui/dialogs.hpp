// Whichever dialog the workbench has open.
#pragma once

#include "app/gui/file_browser.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

struct DialogState {
    std::optional<FileBrowser> browser{};
};

void dialogs(Ui& ui, const Workbench& workbench, DialogState& state);

}  // namespace hitlab
