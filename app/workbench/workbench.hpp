// The program's state, and the one door through which it changes. It needs no window.
#pragma once

#include "app/explain/findings.hpp"
#include "app/workbench/keeper.hpp"
#include "app/workbench/preferences.hpp"

namespace hitlab {

/// A line shown over the canvas until it is dismissed or the scene changes.
struct Notice {
    enum class Tone : std::uint8_t { plain, objection };
    Text text{};
    Tone tone = Tone::plain;
};

class Workbench {
public:
    /// With no document it starts on the first example, and says nothing about it.
    explicit Workbench(Words words, std::optional<Document> document = std::nullopt);

    void apply(const Action& action);

    [[nodiscard]] const Editor& editor() const { return editor_; }
    [[nodiscard]] const Scene& scene() const { return editor_.scene(); }
    [[nodiscard]] const Findings& findings() const { return findings_; }
    [[nodiscard]] const Keeper& keeper() const { return keeper_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    [[nodiscard]] const Words& words() const { return words_; }
    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    [[nodiscard]] bool has_quit() const { return quit_; }

    /// Until the user first moves P, it asks to be dragged.
    [[nodiscard]] bool point_was_moved() const { return point_was_moved_; }

    [[nodiscard]] bool is_unsaved() const;
    [[nodiscard]] bool is_enabled(Command command) const;

    /// For a command that switches something on and off.
    [[nodiscard]] bool is_on(Command command) const;

private:
    Objection perform(const Action& action);
    Objection perform(Command command);
    Objection follow(Outcome outcome);
    void change_language();
    [[nodiscard]] std::string unused_name(const std::string& stem) const;

    Words words_;
    Keeper keeper_;
    Editor editor_;
    Preferences preferences_;
    Findings findings_;
    std::optional<Notice> notice_;
    bool point_was_moved_ = false;
    bool quit_ = false;
};

}  // namespace hitlab
