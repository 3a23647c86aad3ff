// A student's progress as a file, to keep or to take to another device.
#pragma once

#include <filesystem>
#include "app/canvas/messages.hpp"
#include "app/canvas/preferences.hpp"

namespace hitlab {

/// The steps that are done, the first answers, all the code, and the lessons that were opened.
Export progress_export(const Profile& profile);

bool looks_like_saved_progress(const std::filesystem::path& path);

/// Adds to the profile, in which every first answer stays. Throws FileError, and then adds nothing.
void open_saved_progress(const std::filesystem::path& path, Profile& profile);

}  // namespace hitlab
