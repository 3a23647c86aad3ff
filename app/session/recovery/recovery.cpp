#include "app/session/recovery/recovery.hpp"

#include <utility>

#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"
#include "app/session/built_in_work.hpp"
#include "app/session/recovery/recovery_file.hpp"

namespace hitlab {

Recovery::Recovery(const std::filesystem::path& settings_folder, Session& session,
                   std::chrono::milliseconds pause)
    : session_(session),
      slots_(settings_folder / "recovery"),
      pause_(pause),
      own_(Slot::fresh(slots_)) {
    if (settings_folder.empty()) return;
    writer_ = std::thread(&Recovery::write_until_stopped, this);
    update();
}

Recovery::~Recovery() {
    if (!writer_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    writer_.join();
}

Recovery::News Recovery::update() {
    if (!writer_.joinable()) return News::none;
    settle_offer();
    const DocumentController& documents = session_.documents();
    // Whoever quits with unsaved work has chosen to discard it.
    const bool has_work = documents.has_unsaved_work() && !documents.has_quit();
    if (has_work)
        may_offer_ = false;  // An offer is for the start, not for the middle of other work.

    std::optional<Text> failure;
    {
        const std::scoped_lock lock(mutex_);
        failure = std::exchange(failure_, std::nullopt);
        if (has_work ? is_outdated(documents.workspace()) : work_.has_value()) {
            work_.reset();
            if (has_work)
                work_.emplace(session_.own_work()).origin.title =
                    session_.profile().words(documents.document().origin().title);
            outdated_ = true;
            changed_.notify_one();
        }
    }
    if (failure && !std::exchange(has_warned_, true)) {
        warn(tr("Unsaved work would not survive a crash. {0}.", *failure));
        return News::some;
    }
    const bool is_free = documents.dialog() == Dialog::none && !documents.has_quit();
    return may_offer_ && is_free ? offer_next() : News::none;
}

/// A move of the camera alone is not worth writing a large scene again.
bool Recovery::is_outdated(const Workspace& workspace) const {
    const Document& document = workspace.users_document();
    return !work_ || work_->screen.scene != document.scene() ||
           work_->unsaved != document.is_unsaved() || work_->stand_ins != workspace.stand_ins() ||
           work_->screen.view != workspace.view_type().id ||
           work_->origin.stamp != document.origin().stamp ||
           work_->origin.imports != document.origin().imports;
}

void Recovery::warn(Text warning) {
    session_.apply(Notice{std::move(warning), Notice::Tone::error});
}

Recovery::News Recovery::offer_next() {
    offered_ = Slot::claim_abandoned(slots_);
    may_offer_ = false;
    if (!offered_) return News::none;
    try {
        Work work = load_recovery(offered_->file());
        recognise_built_in(work, session_.profile().words);
        // Code moves out of the scene now, or Discard would lose it.
        for (const Action& next : std::exchange(work.then, {})) session_.apply(next);
        session_.apply(action::OfferRecovery{std::move(work)});
    } catch (const FileError& error) {
        Slot slot = std::move(*offered_);
        offered_.reset();
        may_offer_ = is_newer_recovery(slot.file());
        if (may_offer_) {
            warn(tr("{0}. It has been left where it is.", error.message()));
            newer_.push_back(std::move(slot));
        } else {
            warn(tr("{0}. It has been set aside as {1}.", error.message(),
                    path_text(slot.set_aside().filename())));
        }
    }
    return News::some;
}

/// Only after a no is the next one offered. Work that is put off waits for another start.
void Recovery::settle_offer() {
    if (!offered_ || session_.documents().offered_work() != nullptr) return;
    const std::optional<Recovered> answer = session_.documents().take_recovery_answer();
    may_offer_ = answer == Recovered::discarded;
    if (answer == Recovered::discarded) offered_->clear();
    if (answer == Recovered::taken) {
        const std::scoped_lock lock(mutex_);
        taken_over_ = std::move(offered_);
    }
    offered_.reset();
}

std::optional<Text> Recovery::write(const std::optional<Work>& work) {
    try {
        work ? own_.keep(recovery_json(*work)) : own_.clear();
        return std::nullopt;
    } catch (const FileError& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory");
    }
}

void Recovery::write_until_stopped() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return outdated_ || stopping_; });
        if (!std::exchange(outdated_, false)) return;
        const std::optional<Work> work = work_;
        std::optional<Slot> taken_over = std::exchange(taken_over_, std::nullopt);
        lock.unlock();
        if (taken_over) std::exchange(own_, std::move(*taken_over)).clear();
        std::optional<Text> failure = write(work);
        lock.lock();
        const bool again = failure && !stopping_;  // A full disk may have room later.
        outdated_ = outdated_ || again;
        if (failure) failure_ = std::move(failure);
        changed_.wait_for(lock, again ? 10 * pause_ : pause_, [&] { return stopping_; });
    }
}

}  // namespace hitlab
