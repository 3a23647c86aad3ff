#include "app/session/storage/profile_keeper.hpp"

namespace hitlab {
namespace {

constexpr double seconds_between_tries = 2;
constexpr double seconds_between_warnings = 60;

}  // namespace

void ProfileKeeper::recall(Session& session) {
    session.apply(action::RecallLook{settings().theme, settings().text_size});
    if (const std::optional<Text>& warning = settings_.warning()) session.apply(Notice{*warning});
    exchange(session, 0);
    if (settings_.is_first_start() && !session.notice())
        session.apply(Notice{tr("New here? The first lesson takes three minutes."),
                             Notice::Tone::plain, LessonCommand::start_first});
}

bool ProfileKeeper::exchange_all(Session& session) {
    failure_.reset();
    const Profile& profile = session.profile();
    const auto attempt = [&](auto& store, auto& work, Command remedy) {
        try {
            store.exchange(work, profile.words);
        } catch (const FileError& error) {
            if (!failure_) failure_ = {error.message(), remedy};
        }
    };
    Shelf shelf = profile.shelf;
    StudyRecord record = profile.record;
    attempt(shelf_, shelf,
            shelf.empty() ? Command(ShareCommand::save_progress) : ShelfCommand::save);
    attempt(record_, record, ShareCommand::save_progress);

    std::vector<Action> news;
    if (shelf != profile.shelf) news.emplace_back(action::ReplaceShelf{std::move(shelf)});
    if (record != profile.record) news.emplace_back(action::ReplaceRecord{std::move(record)});
    for (const std::optional<Text>& warning : {shelf_.take_warning(), record_.take_warning()}) {
        if (warning) news.emplace_back(Notice{*warning});
    }
    for (const Action& action : news) session.apply(action);
    return !news.empty();
}

std::optional<double> ProfileKeeper::exchange(Session& session, double now) {
    if (failure_ && now < retry_at_) return retry_at_ - now;
    const bool had_failed = has_failed();
    bool has_news = exchange_all(session);
    retry_at_ = now + seconds_between_tries;
    if (has_failed() != had_failed) session.apply(action::NoteUnstoredWork{has_failed()});
    if (failure_ && (!had_failed || now >= warn_at_)) {
        warn_at_ = now + seconds_between_warnings;
        session.apply(Notice{
            tr("hitlab is not keeping your work, and will try again. {0}.", failure_->message),
            Notice::Tone::error, failure_->remedy});
        has_news = true;
    } else if (had_failed && !failure_) {
        session.apply(Notice{tr("hitlab is keeping your work again.")});
        has_news = true;
    }
    if (has_news) return 0;
    return failure_ ? std::optional(seconds_between_tries) : std::nullopt;
}

void ProfileKeeper::keep_settings(const Session& session, std::optional<PixelSize> window) {
    const Profile& profile = session.profile();
    try {
        settings_.keep({profile.words.language(), profile.preferences.chosen_theme,
                        profile.preferences.text_size, window});
    } catch (const FileError&) {
        return;
    }
}

}  // namespace hitlab
