// What would be lost if the program stopped now.
#pragma once

#include "app/workbench/document.hpp"

namespace hitlab {

struct UnsavedWork {
    Scene scene{};
    std::optional<Draft> draft{};
    std::string title{};
    StartingView view = StartingView::shapes;
    std::optional<std::filesystem::path> file{};
    std::optional<FileStamp> stamp{};
    std::vector<std::filesystem::path> imports{};
    bool operator==(const UnsavedWork&) const = default;
};

/// It counts as unsaved, and Save writes to the work's file.
inline Document document_of(const UnsavedWork& work) {
    return {.saved = work.scene,
            .title = work.title,
            .file = work.file,
            .stamp = work.stamp,
            .imports = work.imports,
            .view = view_of(work.view),
            .unsaved = true,
            .draft = work.draft};
}

/// What came of an offer to recover work. One that is put off has no answer.
enum class Recovered : std::uint8_t { taken, discarded };

}  // namespace hitlab
