// Whichever dialog the workbench has open.
#pragma once

#include "app/gui/file_browser.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

struct DialogState {
    std::optional<FileBrowser> browser{};
    double discarded_at = -1;  ///< When recovered work last was, in ImGui's seconds.
};

void dialogs(Ui& ui, const Workbench& workbench, DialogState& state);

}  // namespace hitlab
