// Sending what is on the screen to someone, and opening what someone has sent.
#pragma once

#include "app/session/host.hpp"
#include "app/session/link.hpp"
#include "app/session/session_actions.hpp"

namespace hitlab {

void add_sharing_commands(CommandList& commands, const Workspace& showing, const Host& host);

/// A link, with words that tell its sender all that is in it.
struct Parcel {
    Link link{};
    Text contents{};                 ///< "this screen and its whole scene"
    std::optional<Command> offer{};  ///< It sends something that has been left out.
};

/// What the user's own workspace shows, and nothing that is out of sight in another view.
Parcel parcel_of(const Workspace& own, const Translator& words);

/// The start of a lesson's step. `code` goes with it only if it is given.
Parcel parcel_of(const SharedStep& step, const CodeByKey& code, const Translator& words);

void copy_link(const Parcel& parcel, const Host& host, const WorkspaceContext& context);
void save_page(const Parcel& parcel, const Host& host, const WorkspaceContext& context,
               const Text& stem = tr("hitlab-copy"));
void open_chapter(const std::string& id, const Host& host, const WorkspaceContext& context);
void open_link(const action::OpenLink& request, const WorkspaceContext& context);

}  // namespace hitlab
