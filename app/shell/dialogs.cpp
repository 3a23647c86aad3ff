#include <utility>

#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/shell/dialogs.hpp"
#include "app/shell/opening_bar.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

using action::Answer;

struct DialogButton {
    Text label;
    Answer answer;
};

/// At the right, the last one being the usual answer. Escape always cancels.
std::optional<Answer> buttons(Ui& ui, const std::vector<DialogButton>& choices) {
    gap(ui, 4);
    double spare = ui.room();
    for (const DialogButton& choice : choices)
        spare -= button_size(ui, choice.label).x + ImGui::GetStyle().ItemSpacing.x;
    if (spare >= 0) place({spare, 1});
    std::optional<Answer> answer;
    for (const DialogButton& choice : choices) {
        if (spare >= 0) ImGui::SameLine();
        if (spare < 0 && &choice != &choices.front()) flow(ui, choice.label);
        if (button(ui, choice.label, &choice == &choices.back() ? Look::strong : Look::outlined))
            answer = choice.answer;
    }
    return ui.pressed == Key::escape ? Answer::cancel : answer;
}

void title(const Ui& ui, const Text& text) {
    paragraph(ui, ui.words(text), Role::ink, Face::title);
}

/// Enter gives the last answer.
std::optional<Answer> answer_among(Ui& ui, const std::vector<DialogButton>& choices) {
    const std::optional<Answer> answer = buttons(ui, choices);
    return !answer && ui.pressed == Key::enter ? choices.back().answer : answer;
}

void ask(Ui& ui, const std::vector<DialogButton>& choices) {
    if (const auto answer = answer_among(ui, choices)) ui.send(*answer);
}

void question(Ui& ui, const Text& heading, const Text& text,
              const std::vector<DialogButton>& choices) {
    title(ui, heading);
    paragraph(ui, ui.words(text), Role::ink, Face::text);
    ask(ui, choices);
}

Text file_dialog_title(const DocumentController& documents) {
    if (documents.pending_export()) return documents.pending_export()->title;
    return documents.dialog() == Dialog::save_file
               ? tr("Save the scene")
               : tr("Open shapes, a map, a PNG, a lesson or results");
}

void file_dialog(Ui& ui, const DocumentController& documents, DialogState& state) {
    const bool saving = documents.dialog() == Dialog::save_file;
    if (!state.browser) {
        const std::filesystem::path path = documents.starting_path();
        state.browser.emplace(saving ? path : path.parent_path() / "");
    }
    title(ui, file_dialog_title(documents));
    std::optional<std::filesystem::path> path = state.browser->show(ui);
    const auto answer = buttons(
        ui, {{tr("Cancel"), Answer::cancel}, {saving ? tr("Save") : tr("Open"), Answer::yes}});
    if (answer == Answer::cancel) return ui.send(Answer::cancel);
    if (answer == Answer::yes) path = state.browser->accept();
    if (path && saving) ui.send(action::SaveTo{*path});
    if (path && !saving) ui.send(action::OpenFiles{{*path}});
}

/// A page cannot choose a folder, so it asks only for a name.
void download_dialog(Ui& ui, const DocumentController& documents, DialogState& state) {
    if (documents.dialog() != Dialog::save_file) return;  // The browser's own picker opens files.
    title(ui, file_dialog_title(documents));
    if (!state.download_name) state.download_name = path_text(documents.starting_path().filename());
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
        std::exchange(state.focus_name, false))
        ui.focus_next_field = true;
    const bool entered = text_input(ui, ui.words(tr("Name")), *state.download_name, ui.room());
    const std::optional<Answer> answer =
        answer_among(ui, {{tr("Cancel"), Answer::cancel}, {tr("Save"), Answer::yes}});
    if (answer == Answer::cancel) return ui.send(Answer::cancel);
    const std::filesystem::path name = path_from(*state.download_name).filename();
    if ((entered || answer) && !name.empty()) ui.send(action::SaveTo{name});
}

void recovery_dialog(Ui& ui, const Work& work, DialogState& state) {
    title(ui, tr("Recover your work?"));
    const auto describe = [&](const Text& what, const Scene& scene) {
        paragraph(ui, ui.words(what), Role::ink, Face::text);
        paragraph(ui, ui.words(tr("Shapes in it: {0}.", scene.shapes.size())), Role::muted,
                  Face::text);
    };
    if (work.unsaved)
        describe(
            tr("hitlab stopped while “{0}” had changes that were not saved.", work.origin.title),
            work.screen.scene);
    for (const auto& [view, stand_in] : work.stand_ins) {
        if (stand_in.edited && !stand_in.is_saved)
            describe(tr("hitlab stopped while an example in “{0}” had changes that were not saved.",
                        type_of(view).label),
                     *stand_in.edited);
    }
    const std::optional<Answer> answer = answer_among(ui, {{tr("Discard"), Answer::no},
                                                           {tr("Not now"), Answer::cancel},
                                                           {tr("Recover"), Answer::yes}});

    // The next offer comes up in the same place, where a double click would discard it unseen.
    constexpr double time_to_read = 0.8;
    if (answer == Answer::no &&
        ImGui::GetTime() < std::exchange(state.discarded_at, ImGui::GetTime()) + time_to_read)
        return;
    if (answer) ui.send(*answer);
}

void contents(Ui& ui, Session& session, DialogState& state) {
    const DocumentController& documents = session.documents();
    const Host& host = session.host();
    switch (documents.dialog()) {
        case Dialog::none: return ImGui::CloseCurrentPopup();
        case Dialog::open_file:
        case Dialog::save_file:
            return host.is_page() ? download_dialog(ui, documents, state)
                                  : file_dialog(ui, documents, state);
        case Dialog::opening:
            opening_bar(ui, *documents.opening());
            return ask(ui, {{tr("Cancel"), Answer::cancel}});
        case Dialog::confirm_replace:
            return question(ui, tr("Replace the file?"),
                            tr("“{0}” already exists.", documents.dialog_subject()),
                            {{tr("Replace"), Answer::yes}, {tr("Keep it"), Answer::no}});
        case Dialog::confirm_overwrite:
            return question(ui, tr("Replace the file?"),
                            tr("“{0}” has been changed by something else since you opened it.",
                               documents.dialog_subject()),
                            {{tr("Replace"), Answer::yes},
                             {tr("Cancel"), Answer::cancel},
                             {tr("Save as…"), Answer::no}});
        case Dialog::confirm_erase_comments:
            return question(ui, tr("Save under another name?"),
                            tr("“{0}” has comments, and saving over it would erase them.",
                               documents.dialog_subject()),
                            {{tr("Erase them"), Answer::yes},
                             {tr("Cancel"), Answer::cancel},
                             {tr("Save as…"), Answer::no}});
        case Dialog::confirm_discard:
            return question(
                ui, tr("Save your changes?"),
                tr("“{0}” has changes that are not saved.", documents.subject().origin().title),
                {{tr("Discard"), Answer::no},
                 {tr("Cancel"), Answer::cancel},
                 {tr("Save"), Answer::yes}});
        case Dialog::confirm:
            if (const Confirmation& asked = documents.confirmation(); !asked.other_button.empty())
                return question(ui, asked.heading, asked.text,
                                {{tr("Cancel"), Answer::cancel},
                                 {asked.other_button, Answer::no},
                                 {asked.button, Answer::yes}});
            return question(
                ui, documents.confirmation().heading, documents.confirmation().text,
                {{documents.confirmation().button, Answer::yes}, {tr("Cancel"), Answer::cancel}});
        case Dialog::recover: return recovery_dialog(ui, *documents.offered_work(), state);
        case Dialog::error:
            title(ui, tr("There is a problem with the file"));
            paragraph(ui, ui.words(documents.dialog_subject()), Role::ink, Face::text);
            paragraph(ui,
                      ui.words(documents.has_unsaved_work()
                                   ? tr("Your work has not changed, and is not saved yet.")
                                   : tr("Your work has not changed.")),
                      Role::muted, Face::text);
            return ask(ui, {{tr("Close"), Answer::cancel}});
        case Dialog::share:
            title(ui, tr("Share"));
            share_dialog(ui, session, state.share);
            return ask(ui, {{tr("Close"), Answer::cancel}});
        case Dialog::help:
            title(ui, tr("Shortcuts"));
            help_page(ui, host);
            return ask(ui, {{tr("Close"), Answer::cancel}});
    }
}

double width_of(Dialog dialog) {
    if (dialog == Dialog::help) return 980;
    const bool is_question = dialog == Dialog::confirm_discard || dialog == Dialog::confirm ||
                             dialog == Dialog::share || dialog == Dialog::confirm_replace ||
                             dialog == Dialog::confirm_erase_comments ||
                             dialog == Dialog::confirm_overwrite || dialog == Dialog::recover;
    return is_question ? 440 : 600;
}

}  // namespace

void dialogs(Ui& ui, Session& session, DialogState& state) {
    const Dialog dialog = session.documents().dialog();
    if (dialog != Dialog::share) state.share = {};
    if (dialog == Dialog::none || dialog == Dialog::confirm_discard)
        state = {.discarded_at = state.discarded_at};
    if (dialog != Dialog::none && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");

    const Box window{{}, from_im(ImGui::GetIO().DisplaySize)};
    ImGui::SetNextWindowPos(im(center_of(window)), ImGuiCond_Always, {0.5F, 0.5F});
    const double width = std::min(ui.px(width_of(dialog)), window.max.x - ui.px(12));
    ImGui::SetNextWindowSize(im({width, 0}));
    ImGui::SetNextWindowSizeConstraints({0, 0}, im({width, window.max.y - ui.px(12)}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(ui.px(20, 18)));
    const bool open =
        ImGui::BeginPopupModal("dialog", nullptr,
                               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    if (!open) return;
    if (dialog != Dialog::none) {
        ui.landmark = Landmark::popup;
        ui.shown.widgets
            .clear();  // Nothing behind the dialog can be reached.
                       // ImGui's own veil fades in, which would keep an idle window drawing.
        const Vec2 corner = from_im(ImGui::GetWindowPos());
        ImGui::PushClipRect(im(window.min), im(window.max), false);
        ui.fill(window, Role::veil);
        ui.fill({corner, corner + from_im(ImGui::GetWindowSize())}, Role::card, 10);
        ImGui::PopClipRect();
    }
    contents(ui, session, state);
    ImGui::EndPopup();
}

}  // namespace hitlab
