#include "app/session/file_routing.hpp"
#include <algorithm>
#include "app/base/utf8.hpp"
#include "app/canvas/sprites/sprite_action.hpp"
#include "app/canvas/text_editing.hpp"
#include "app/grading/source_file.hpp"
#include "app/io/file_error.hpp"
#include "app/io/link_text.hpp"
#include "app/io/png.hpp"
#include "app/learn/lesson_actions.hpp"
#include "app/session/map_files.hpp"

namespace hitlab {

namespace {

/// Images go into the open document, as an edit. In a view that has no use for them, they go to
/// Pixel masks, where one replaces A.
void open_images(const action::OpenFiles& files, Workspace& showing) {
    const std::vector<Sprite> sprites = read_images(files.paths);
    if (!showing.apply(action::TakeImages{sprites, files.dropped})) {
        showing.apply(ViewId::masks);
        showing.apply(action::SelectSprite{Side::a});
        showing.apply(action::TakeImages{sprites, false});
    }
    for (const std::filesystem::path& path : files.paths)
        showing.users_document().note_import(path);
}

/// The view may want one imported outline for the open document.
void open_scenes(const action::OpenFiles& files, Workspace& showing,
                 const WorkspaceContext& context) {
    Work work = read_files(files.paths, files.reading);
    const bool is_outline = files.paths.size() == 1 && work.origin.outlines.size() == 1;
    if (is_outline && showing.apply(action::TakeOutline{work.screen.scene})) {
        showing.document().note_import(work.origin.outlines.front());
        for (const Action& next : work.then) context.post(next);
        return;
    }
    if (work.screen.view == usual_view && showing.view_type().stays_on_opening)
        work.screen.view = showing.view_type().id;
    work.screen.view = files.view.value_or(work.screen.view);
    context.post(std::move(work));
}

}  // namespace

void open_files(const action::OpenFiles& files, Workspace& showing, DocumentController& documents,
                const WorkspaceContext& context) {
    if (files.paths.empty()) return;
    try {
        if (std::ranges::all_of(files.paths, is_png_file)) {
            open_images(files, showing);
        } else if (files.paths.size() == 1 && is_script_file(files.paths.front()) &&
                   showing.view_type().has_editor()) {
            if (const EditError error = showing.apply(action::TakeCode{files.paths.front()}).error)
                throw FileError(path_text(files.paths.front()), *error);
        } else if (const SharedLesson lesson =
                       files.paths.size() == 1 ? load_if_lesson(files.paths.front()) : nullptr) {
            context.post(action::StartLesson{lesson});
        } else if (is_slow_to_open(files.paths)) {
            documents.open_slowly(files);
        } else {
            open_scenes(files, showing, context);
        }
        documents.close_file_dialog();
    } catch (const MissingFiles& error) {
        context.post(asking_for(files, error));
    } catch (const FileError& error) {
        context.post(action::ShowError{error.message()});
    }
}

EditError paste_text(const std::string& text, Workspace& showing, const WorkspaceContext& context) {
    if (is_link(text)) {
        context.post(action::OpenLink{text});
        return std::nullopt;
    }
    if (const Reply reply = showing.apply(action::PasteText{text})) return reply.error;
    if (showing.view_type().content != ViewContent::shapes) return std::nullopt;
    if (text.find_first_not_of(" \t\r\n") == std::string::npos)
        return tr("the clipboard holds no text");
    const std::string name = context.profile.words(tr("clipboard"));
    // A map that needs more from the user, such as its tilesets, opens as a document of its own.
    action::OpenFiles as_document{{path_from(name)}};
    as_document.reading.tiled.linked.held[name] = text;
    try {
        const LoadedScene loaded = parse_scene(decode(name, text));
        if (!loaded.scene.tile_layers.empty() && loaded.scene.shapes.size() == 0) {
            context.post(as_document);
            return std::nullopt;
        }
        if (loaded.warning && loaded.scene.shapes.size() > 0) context.post(Notice{*loaded.warning});
        return showing
            .apply(action::PasteShapes{loaded.scene, loaded.format == SceneFormat::scene_file})
            .error;
    } catch (const MissingFiles& error) {
        context.post(asking_for(as_document, error));
        return std::nullopt;
    } catch (const FileError& error) {
        return error.cause();
    }
}

}  // namespace hitlab
