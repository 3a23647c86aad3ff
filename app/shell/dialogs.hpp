// Whichever dialog is open.
#pragma once

#include "app/session/document_controller.hpp"
#include "app/shell/file_browser.hpp"
#include "app/shell/share_dialog.hpp"

namespace hitlab {

struct DialogState {
    std::optional<FileBrowser> browser{};
    std::optional<std::string> download_name{};  ///< A page asks only for a name.
    ShareDialogState share{};
    bool focus_name = true;
    double discarded_at = -1;  ///< When recovered work was last discarded, in ImGui's seconds.
};

void dialogs(Ui& ui, Session& session, DialogState& state);

/// The shortcuts of the view that is showing (help_page.cpp).
void help_page(Ui& ui, const Host& host);

}  // namespace hitlab
