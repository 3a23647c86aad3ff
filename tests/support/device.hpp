// One window of a device: a session that keeps its profile in a folder, as the hosts do.
#pragma once

#include "app/session/storage/profile_keeper.hpp"
#include "tests/support/app.hpp"

namespace hitlab {

/// A folder that can be made to refuse what is written, as a full disk does.
class FragileStorage final : public Storage {
public:
    explicit FragileStorage(const std::filesystem::path& folder) : folder_(folder) {}

    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
        return folder_.read(name);
    }
    void write(const std::string& name, const std::string& text) override {
        if (is_full) throw FileError(name, tr("the disk is full"));
        folder_.write(name, text);
        bytes_written += text.size();
        ++changes;
    }
    void remove(const std::string& name) override {
        folder_.remove(name);
        ++changes;
    }
    [[nodiscard]] std::vector<std::string> names_in(const std::string& folder) const override {
        return folder_.names_in(folder);
    }
    /// A file's time is too coarse for windows that take turns as quickly as a test's do.
    [[nodiscard]] std::int64_t stamp(const std::string& /*name*/) const override { return changes; }

    bool is_full = false;
    std::size_t bytes_written = 0;
    std::int64_t changes = 0;

private:
    FolderStorage folder_;
};

class Tab {
public:
    explicit Tab(Storage& storage, App opened = App()) : app(std::move(opened)), keeper(storage) {
        keeper.recall(app.session());
    }

    /// Applies the action within one frame.
    void apply(const Action& action) {
        keeper.exchange(app.session(), now_ += 5);
        app.apply(action);
        keeper.exchange(app.session(), now_);
    }
    void idle() { apply(action::Tick{1}); }

    void write_code(const std::string& source) {
        apply(action::SetEditorText{source});
        idle();
    }
    [[nodiscard]] std::string code() const { return app.code().attempt().source.str(); }

    App app;
    ProfileKeeper keeper;

private:
    double now_ = 0;
};

}  // namespace hitlab
