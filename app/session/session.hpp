// One run of the program. It hands each action to the part that it concerns, and needs no window.
// No view and no panel is ever given it.
#pragma once

#include "app/learn/practice/worksheet.hpp"
#include "app/session/document_controller.hpp"
#include "app/session/lesson_controller.hpp"
#include "app/session/sharing.hpp"
#include "app/session/shelf_controller.hpp"

namespace hitlab {

struct ClipboardRequest {
    std::optional<std::string> copy{};
    bool paste = false;
};

/// What a student has written for the step of a lesson that is being shared.
enum class OwnCode : std::uint8_t { left_out, included };

class Session {
public:
    /// With no work it starts on the first example, and says nothing about it.
    Session(Translator words, const std::optional<Work>& work = std::nullopt, Host host = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// The one way in which anything changes. What the action leads to is applied too.
    void apply(const Action& action);
    [[nodiscard]] CommandList commands() const;

    /// The one on the screen: a lesson's while it runs, and otherwise the user's own.
    Workspace& workspace() {
        return lessons_.lesson_run() ? *lessons_.workspace() : documents_.workspace();
    }
    [[nodiscard]] const Workspace& workspace() const {
        return lessons_.lesson_run() ? *lessons_.workspace() : documents_.workspace();
    }
    [[nodiscard]] const DocumentController& documents() const { return documents_; }
    DocumentController& documents() { return documents_; }
    [[nodiscard]] const LessonController& lessons() const { return lessons_; }

    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const Host& host() const { return host_; }
    [[nodiscard]] std::optional<Notice> notice() const {
        return notice_ ? notice_ : shelf_.instruction();
    }
    ClipboardRequest take_clipboard_request() { return std::exchange(clipboard_, {}); }

    /// The last request that nobody took. The tests fail on one.
    std::optional<Action> take_dropped() { return std::exchange(dropped_, std::nullopt); }

    [[nodiscard]] Parcel parcel(OwnCode code = OwnCode::left_out) const;  ///< What Copy link sends.
    [[nodiscard]] bool is_showing_form() const { return shelf_.is_showing_form(); }
    [[nodiscard]] Work own_work() const;  ///< The user's own, even during a lesson.

private:
    EditError perform(const Action& action);
    Reply perform_own(const Action& action);
    Reply keep_profile(const Action& action);
    void take_offer();
    void share(ShareCommand command, OwnCode code);
    void open(const action::OpenFiles& files);
    void open_progress(const std::filesystem::path& path);
    [[nodiscard]] practice::SheetPlan worksheet_plan() const;
    void change_preference(PreferenceCommand command);

    Profile profile_;
    Host host_;
    std::vector<Action> outbox_;
    WorkspaceContext context_;
    DocumentController documents_;
    LessonController lessons_;
    ShelfController shelf_;
    Enclosures on_offer_;
    std::optional<action::AskForFiles> asked_for_;
    bool has_unstored_work_ = false;
    bool has_other_work_ = false;
    std::optional<Notice> notice_;
    ClipboardRequest clipboard_;
    std::optional<Action> dropped_;
};

}  // namespace hitlab
