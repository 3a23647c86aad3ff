// What survives a reload: all that the desktop stores, and the work on the screen.
#pragma once

#include "app/session/session.hpp"
#include "app/session/storage/storage.hpp"

namespace hitlab {

class BrowserStorage final : public Storage {
public:
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, const std::string& text) override;
    void remove(const std::string& name) override;
    [[nodiscard]] std::vector<std::string> names_in(const std::string& folder) const override;
    [[nodiscard]] std::int64_t stamp(const std::string& /*name*/) const override {
        return changes_;
    }

    void confirm_writes() override;

    /// Another tab has stored something.
    void note_change() { ++changes_; }

    /// False if the work did not fit in the browser's storage.
    bool keep_work(const Session& session);

private:
    std::int64_t changes_ = 0;
    std::optional<Scene> too_large_;  ///< Not worth writing out again.
};

}  // namespace hitlab
