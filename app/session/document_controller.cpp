#include "app/session/document_controller.hpp"

#include <algorithm>
#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"
#include "app/io/files.hpp"
#include "app/session/built_in_work.hpp"
#include "app/session/map_files.hpp"

namespace hitlab {

DocumentController::DocumentController(const WorkspaceContext& context, const Host& host,
                                       const Work& first)
    : context_(context),
      host_(host),
      workspace_(std::make_unique<Workspace>(context, first, Camera{}.size)) {}

Reply DocumentController::apply(const Action& action) {
    using namespace action;
    const Translator& words = context_.profile.words;
    Reply reply = route(
        action, [&](FileCommand command) { perform(command); },
        [&](const Work& work) { depart_or_ask(work); },
        [&](OpenExample example) { depart_or_ask(example_work(example.index, words)); },
        [&](OpenCoastline map) { depart_or_ask(coastline_work(map.vertices, words)); },
        [&](const Export& file) { offer(file); },
        [&](const SaveTo& chosen) { save_to(chosen.path); },
        [&](const ShowError& error) { error_ = error.message; },
        [&](const Confirmation& question) {
            dismiss();
            confirmation_ = question;
            show(Dialog::confirm);
        },
        [&](QuitAnyway) { depart_or_ask(Quit{}); },
        [&](const OfferRecovery& found) {
            pending_ = found.work;
            show(Dialog::recover);
        },
        [&](Answer given) { answer(given); });
    watch_opening();
    return reply;
}

void DocumentController::add_commands(CommandList& commands) const {
    using enum FileCommand;
    // A browser keeps Ctrl+N for itself.
    commands.add({new_scene, CommandGroup::file, tr("New"),
                  host_.is_page() ? std::vector<KeyPress>{} : std::vector{ctrl_key('n')}});
    commands.add({FileCommand::open, CommandGroup::file, tr("Open…"), {ctrl_key('o')}});
    commands.add({FileCommand::save, CommandGroup::file, tr("Save"), {ctrl_key('s')}});
    commands.add({save_as, CommandGroup::file, tr("Save as…"), {ctrl_shift_key('s')}});
}

void DocumentController::perform(FileCommand command) {
    switch (command) {
        case FileCommand::new_scene: return depart_or_ask(blank_work());
        case FileCommand::quit: return depart_or_ask(Quit{});
        case FileCommand::open: dismiss(); return show(Dialog::open_file);
        case FileCommand::save: dismiss(); return save();
        case FileCommand::save_as: dismiss(); return show(Dialog::save_file);
        case FileCommand::share: dismiss(); return show(Dialog::share);
        case FileCommand::help: dismiss(); return show(Dialog::help);
    }
}

void DocumentController::show(Dialog dialog) {
    dialog_ = dialog;
    export_.reset();
}

void DocumentController::dismiss() {
    show(Dialog::none);
    error_.reset();
    pending_ = {};
    at_risk_.clear();
    asked_about_ = nullptr;
}

void DocumentController::close_file_dialog() {
    if (dialog_ == Dialog::open_file) dismiss();
    if (dialog_ == Dialog::none) error_.reset();  // It was about an earlier attempt.
}

Text DocumentController::dialog_subject() const {
    return error_.value_or(path_text(replacing_.filename()));
}

const Work* DocumentController::offered_work() const {
    return dialog_ == Dialog::recover ? std::get_if<Work>(&pending_) : nullptr;
}

void DocumentController::answer(action::Answer answer) {
    using enum action::Answer;
    if (error_) return error_.reset();
    if (answer == cancel && dialog_ != Dialog::confirm_replace) return dismiss();
    switch (dialog_) {
        case Dialog::confirm_discard: return answer == yes ? save() : proceed();
        case Dialog::confirm_replace:
        case Dialog::confirm_overwrite:
        case Dialog::confirm_erase_comments:
            dialog_ = Dialog::save_file;
            if (answer == yes) write(replacing_);
            return;
        case Dialog::confirm:
            for (const Action& next : answer == yes ? confirmation_.then : confirmation_.otherwise)
                context_.post(next);
            return dismiss();
        case Dialog::recover:
            if (answer == no) recovered_ = Recovered::discarded;
            if (answer == no) return dismiss();
            if (!document().is_unsaved()) recovered_ = Recovered::taken;
            return depart_or_ask(PendingAction(pending_));
        default: return dismiss();
    }
}

void DocumentController::depart_or_ask(PendingAction pending) {
    error_.reset();
    pending_ = std::move(pending);
    at_risk_ = workspace_->documents();
    if (!std::holds_alternative<Quit>(pending_)) at_risk_.resize(1);  // The stand-ins stay.
    proceed();
}

bool DocumentController::has_unsaved_work() const {
    return std::ranges::any_of(workspace_->documents(), &Document::is_unsaved);
}

void DocumentController::proceed() {
    std::erase_if(at_risk_, [](const Document* document) { return !document->is_unsaved(); });
    asked_about_ = at_risk_.empty() ? nullptr : at_risk_.front();
    if (at_risk_.empty()) return depart();
    at_risk_.erase(at_risk_.begin());
    show(Dialog::confirm_discard);
}

void DocumentController::depart() {
    show(Dialog::none);
    PendingAction pending = std::exchange(pending_, {});
    if (std::holds_alternative<Quit>(pending)) quit_ = true;
    auto* work = std::get_if<Work>(&pending);
    if (work == nullptr) return;
    if (!work->is_whole_screen) work->screen = workspace_->state_for(work->screen);
    prepare_import(*work);
    const auto earlier = std::exchange(
        workspace_, std::make_unique<Workspace>(context_, *work, workspace_->canvas_size()));
    workspace_->inherit_stand_ins(*earlier);
    context_.post(action::WorkOpened{});
    for (const Action& next : work->then) context_.post(next);
}

void DocumentController::open_slowly(const action::OpenFiles& files) {
    dismiss();
    opening_ = std::make_unique<Opening>(files.paths, files.reading);
    opening_request_ = files;
    show(Dialog::opening);
}

void DocumentController::watch_opening() {
    if (!opening_ || error_) return;
    if (dialog_ != Dialog::opening) {
        opening_->cancel();
        if (opening_->is_done()) opening_.reset();
    } else if (opening_->is_done()) {
        try {
            Work work = std::exchange(opening_, nullptr)->take();
            work.screen.view = opening_request_.view.value_or(work.screen.view);
            depart_or_ask(std::move(work));
        } catch (const MissingFiles& error) {
            dismiss();
            context_.post(asking_for(opening_request_, error));
        } catch (const FileError& error) {
            dismiss();
            error_ = error.message();
        }
    }
}

void prepare_import(Work& work) {
    const auto prepare = type_of(work.screen.view).prepare_import;
    if (prepare != nullptr && !work.is_whole_screen && !work.origin.imports.empty()) prepare(work);
}

}  // namespace hitlab
