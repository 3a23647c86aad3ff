// What the hosts and the dialogs ask of the session.
#pragma once

#include <filesystem>
#include "app/canvas/messages.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/session/link.hpp"

namespace hitlab::action {

struct OpenFiles {
    std::vector<std::filesystem::path> paths;
    std::optional<ViewId> view{};  ///< The view to show them in, in place of their own.
    ReadOptions reading{};
    bool dropped = false;  ///< They were dropped at the pointer.
};

/// A Tiled map names these files, and they are not at hand.
struct AskForFiles {
    OpenFiles request;
    std::vector<std::string> missing;
};

// clang-format off
struct OpenLink { std::string text; LinkOrigin origin = LinkOrigin::address; };
struct SaveTo { std::filesystem::path path; };
struct Paste { std::string text; };
struct Reload { std::filesystem::path path; };  ///< The file has changed on disk.
struct ShowError { Text message; };
struct OfferRecovery { Work work; };
struct RecallLook { std::optional<Theme> theme; double text_size; };
struct ReplaceRecord { StudyRecord record; };  ///< With what has been stored.
struct NoteUnstoredWork { bool is_unstored; };
struct ShareWithCode { ShareCommand how; };  ///< With what has been written for the lesson's step.
struct NoteOtherWork { bool is_waiting; };  ///< Unsaved work that a closed tab has left.
struct QuitAnyway {};
struct WorkOpened {};  ///< Another document has just taken the place of the open one.
// clang-format on

/// The buttons of the dialog that is open.
enum class Answer : std::uint8_t { yes, no, cancel };

}  // namespace hitlab::action
