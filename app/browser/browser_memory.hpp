// What survives a reload: settings and progress as on the desktop, and the work on the screen.
#pragma once

#include "app/workbench/workbench.hpp"

namespace hitlab {

class BrowserMemory {
public:
    BrowserMemory();

    [[nodiscard]] const Memory& memory() const { return memory_; }

    /// Cheap when nothing has changed.
    void keep_settings(const Workbench& workbench);

    /// False if the work did not fit in the browser's storage.
    bool keep_work(const Workbench& workbench);

private:
    Memory memory_;
    bool started_ = false;
    std::optional<Scene> too_large_;  ///< Not worth writing out again.
};

}  // namespace hitlab
