// A Tiled map whose tilesets and templates come with it, or after it. A page is given files with no
// folders, and a pasted map has none either, so they go by their names.
#pragma once

#include "app/session/session_actions.hpp"

namespace hitlab {

/// If a map is among the files, its tilesets and templates become held files. Throws FileError.
action::OpenFiles with_map_parts_held(action::OpenFiles files);

/// It holds the map too, since a page's files do not outlast their opening.
action::AskForFiles asking_for(action::OpenFiles request, const MissingFiles& error);

Confirmation question_about(const action::AskForFiles& asked);

/// The map's request again, with these files added. Nothing if none is one that was asked for.
/// Throws FileError.
std::optional<action::OpenFiles> completed_by(const action::AskForFiles& asked,
                                              const action::OpenFiles& files);

}  // namespace hitlab
