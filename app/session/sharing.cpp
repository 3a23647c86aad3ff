#include "app/session/sharing.hpp"
#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"
#include "app/io/link_text.hpp"
#include "app/learn/lesson_actions.hpp"
#include "app/session/built_in_work.hpp"
#include "app/session/enclosed_work.hpp"

namespace hitlab {

namespace {

Notice too_large_to_share() {
    return {tr("This is too large to go in a link or a page. Save it as a file, and send that."),
            Notice::Tone::error};
}

Notice page_instead(const Text& reason) {
    return {tr("{0} Send a copy of the page, with this inside.", reason), Notice::Tone::plain,
            ShareCommand::save_page};
}

Notice link_notice(const Parcel& parcel, const Host& host) {
    const Text copied = tr("Copied a link, which holds {0}.", parcel.contents);
    if (!host.address.empty()) return {copied, Notice::Tone::plain, parcel.offer};
    if (host.page_with)
        return page_instead(
            tr("{0} This page has no address, so the link works only when pasted "
               "into hitlab.",
               copied));
    return {tr("{0} Paste it into hitlab, or after the address of its page.", copied),
            Notice::Tone::plain, parcel.offer};
}

Action start_of(const SharedStep& step) {
    if (const auto* plan = std::get_if<PracticePlan>(&step.of))
        return action::StartPractice{*plan, step.index};
    return action::StartLesson{std::get<SharedLesson>(step.of), step.index, step.purpose};
}

}  // namespace

void add_sharing_commands(CommandList& commands, const Workspace& showing, const Host& host) {
    const bool has_picture = showing.view_type().has_canvas();
    const CommandGroup file = CommandGroup::file;
    commands.add_in_context(
        {ShareCommand::paste, CommandGroup::edit, tr("Paste shapes or a link"), {ctrl_key('v')}});
    commands.add({ShareCommand::export_png,
                  CommandGroup::share,
                  tr("Export as PNG…"),
                  {ctrl_key('e')},
                  has_picture});
    commands.add({ShareCommand::export_svg,
                  CommandGroup::share,
                  tr("Export as SVG…"),
                  {ctrl_shift_key('e')},
                  has_picture});
    commands.add({ShareCommand::export_worksheet, file, tr("Save a worksheet…")});
    commands.add(
        {ShareCommand::copy_link, CommandGroup::share, tr("Copy link"), {ctrl_shift_key('l')}});
    commands.add({ShareCommand::save_progress, file, tr("Save my progress…")});
    if (host.page_with)
        commands.add({ShareCommand::save_page, CommandGroup::share, tr("Save it as a page")});
}

Parcel parcel_of(const Workspace& own, const Translator& words) {
    ScreenState shown = own.state();
    if (own.view_type().body != ViewBody::picture) {
        // A view that does not show the document goes with the first example in its place.
        Work work = example_work(0, words);
        work.screen.view = shown.view;
        work.screen.display.reveal = shown.display.reveal;
        Text contents = own.view().share(work);
        return {{std::move(work)}, std::move(contents)};
    }
    std::erase_if(shown.parts,
                  [](const auto& part) { return type_of(part.first).body != ViewBody::picture; });
    Work work{std::move(shown), own.document().origin()};
    // It must not be taken for the file, which may hold something else.
    if (work.origin.file) work.origin.title = tr("{0} (link)", path_text(work.origin.file->stem()));
    return {{std::move(work)}, tr("this screen and its whole scene")};
}

Parcel parcel_of(const SharedStep& step, const CodeByKey& code, const Translator& words) {
    Parcel parcel{{.step = SharedStep{step.of, step.index}}};
    const auto* lesson = std::get_if<SharedLesson>(&step.of);
    if (lesson == nullptr) {
        parcel.contents = tr("question {0} of this practice set", step.index + 1);
    } else {
        const std::string title = excerpt((*lesson)->title.in(words));
        parcel.contents = (*lesson)->source.empty()
                              ? tr("step {0} of “{1}”", step.index + 1, title)
                              : tr("the whole lesson “{0}”, from step {1}", title, step.index + 1);
    }
    if (code.empty()) return parcel;
    parcel.link.work = blank_work();
    parcel.link.work->enclosed.in_lessons = code;
    parcel.contents = tr("{0}, with your code", parcel.contents);
    return parcel;
}

void copy_link(const Parcel& parcel, const Host& host, const WorkspaceContext& context) {
    const std::optional<std::string> text = link_text(parcel.link, context.profile.words);
    if (text && host.address.size() + text->size() <= max_link_mebibytes << 20) {
        context.post(action::CopyText{host.address + *text});
        return context.post(link_notice(parcel, host));
    }
    context.post(text && host.page_with ? page_instead(tr("This is too large for a link."))
                                        : too_large_to_share());
}

void save_page(const Parcel& parcel, const Host& host, const WorkspaceContext& context,
               const Text& stem) {
    if (!host.page_with) return;
    const std::optional<std::string> text = link_text(parcel.link, context.profile.words);
    if (!text) return context.post(too_large_to_share());
    context.post(Export{
        tr("Save a copy of the page"),
        stem,
        {{".html", [page_with = host.page_with, inside = *text] { return page_with(inside); }}},
        tr("it holds {0}", parcel.contents)});
}

void open_chapter(const std::string& id, const Host& host, const WorkspaceContext& context) try {
    if (host.open_book) host.open_book(context.profile.words.language() + "/" + id + ".html");
} catch (const FileError& error) {
    context.post(action::ShowError{error.message()});
}

void open_link(const action::OpenLink& request, const WorkspaceContext& context) {
    const Translator& words = context.profile.words;
    try {
        if (request.origin == LinkOrigin::address && request.text.size() > max_link_mebibytes << 20)
            throw FileError(words(tr("link")), larger_than_limit(max_link_mebibytes));
        Link link = parse_link(request.text, words, request.origin);
        // Work that only brings code to a step does not take the place of the user's scene.
        if (link.work && link.step && request.origin != LinkOrigin::storage &&
            link.work->screen.scene.shapes.size() == 0 && link.work->enclosed.has_code()) {
            context.post(start_of(*link.step));
            context.post(action::PutOnOffer{link.work->enclosed});
            return context.post(offer_of(link.work->enclosed));
        }
        if (link.work && link.step) link.work->then.push_back(start_of(*link.step));
        if (link.work) return context.post(std::move(*link.work));
        if (link.step) context.post(start_of(*link.step));
    } catch (const FileError& error) {
        context.post(action::ShowError{error.message()});
    }
}

}  // namespace hitlab
