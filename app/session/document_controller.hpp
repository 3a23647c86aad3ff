// The user's own workspace, and the dialogs that guard it: no work is lost without a yes.
#pragma once

#include "app/session/document_files.hpp"
#include "app/session/host.hpp"
#include "app/session/opening.hpp"
#include "app/session/session_actions.hpp"
#include "app/session/workspace.hpp"

namespace hitlab {

enum class Dialog : std::uint8_t {
    none,
    open_file,
    opening,
    save_file,
    confirm_replace,
    confirm_overwrite,  ///< The scene's own file has changed on disk.
    confirm_erase_comments,
    confirm_discard,
    confirm,  ///< Whatever a Confirmation asks.
    recover,
    error,
    share,
    help
};

/// What came of an offer to recover work. One that is put off has no answer.
enum class Recovered : std::uint8_t { taken, discarded };

class DocumentController {
public:
    DocumentController(const WorkspaceContext& context, const Host& host, const Work& first);

    Reply apply(const Action& action);
    void add_commands(CommandList& commands) const;
    /// Reads large files on a thread, behind a dialog that can cancel it.
    void open_slowly(const action::OpenFiles& files);
    /// The files that the dialog asked for have been taken into a document.
    void close_file_dialog();
    /// Ends any dialog, and forgets whatever it was asking about.
    void dismiss();

    [[nodiscard]] const Workspace& workspace() const { return *workspace_; }
    Workspace& workspace() { return *workspace_; }
    [[nodiscard]] const Document& document() const { return workspace_->users_document(); }
    /// The document that is being saved, or asked about. It may be a stand-in.
    [[nodiscard]] Document& subject() const {
        return asked_about_ != nullptr ? *asked_about_ : workspace_->document();
    }
    [[nodiscard]] bool has_unsaved_work() const;
    [[nodiscard]] bool has_quit() const { return quit_; }

    [[nodiscard]] Dialog dialog() const { return error_ ? Dialog::error : dialog_; }
    /// The error's message, or the name of the file that would be replaced.
    [[nodiscard]] Text dialog_subject() const;
    /// What the save dialog is for, unless it is for the scene.
    [[nodiscard]] const std::optional<Export>& pending_export() const { return export_; }
    /// Where a file dialog starts, and the name that it offers.
    [[nodiscard]] std::filesystem::path starting_path() const;
    [[nodiscard]] const Confirmation& confirmation() const { return confirmation_; }
    [[nodiscard]] const Opening* opening() const { return opening_.get(); }
    /// Null unless recovered work is on offer, even if an error covers the offer for now.
    [[nodiscard]] const Work* offered_work() const;
    std::optional<Recovered> take_recovery_answer() {
        return std::exchange(recovered_, std::nullopt);
    }

private:
    struct Quit {};
    using PendingAction = std::variant<std::monostate, Quit, Work>;

    void perform(FileCommand command);
    void show(Dialog dialog);

    void answer(action::Answer answer);
    void watch_opening();
    void depart_or_ask(PendingAction pending);
    void proceed();
    void depart();

    // document_saving.cpp
    void save();
    void save_to(std::filesystem::path path);
    void offer(Export file);
    void write(const std::filesystem::path& path);
    void write_scene(const std::filesystem::path& path);
    [[nodiscard]] std::optional<Text> find_clash(const std::filesystem::path& path) const;

    WorkspaceContext context_;
    const Host& host_;
    std::unique_ptr<Workspace> workspace_;
    Dialog dialog_ = Dialog::none;
    std::optional<Text> error_;  ///< It is shown over the dialog, which comes back afterwards.
    PendingAction pending_;      ///< What to do once the changes are saved or given up.
    std::vector<Document*>
        at_risk_;  ///< Those that it would lose, and that have not been asked about.
    Document* asked_about_ = nullptr;
    Confirmation confirmation_;
    std::filesystem::path replacing_;
    std::optional<Export> export_;
    std::filesystem::path last_export_;
    std::unique_ptr<Opening> opening_;
    action::OpenFiles opening_request_{};
    std::optional<Recovered> recovered_;
    bool quit_ = false;
};

/// Lets the view that imported files are to open in adapt them.
void prepare_import(Work& work);

}  // namespace hitlab
