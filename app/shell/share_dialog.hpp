// The one dialog for sending what is on the screen. It shows what would be sent.
#pragma once

#include <memory>

#include "app/session/session.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

struct ShareDialogState {
    std::shared_ptr<const Image> preview{};
    OwnCode code = OwnCode::left_out;
};

void share_dialog(Ui& ui, Session& session, ShareDialogState& state);

}  // namespace hitlab
