// How the document and exports get into files, or on a page into downloads.
#include <algorithm>
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"
#include "app/io/files.hpp"
#include "app/session/document_controller.hpp"

namespace hitlab {

namespace fs = std::filesystem;

namespace {

const ExportFormat* format_for(const Export& file, const fs::path& path) {
    const std::string extension = lower_case(path_text(path.extension()));
    const auto found = std::ranges::find(file.formats, extension, &ExportFormat::extension);
    return found == file.formats.end() ? nullptr : &*found;
}

void deliver(const Host& host, const fs::path& path, const std::string& bytes) {
    host.is_page() ? host.download(path_text(path.filename()), bytes) : write_file(path, bytes);
}

}  // namespace

fs::path DocumentController::starting_path() const {
    const Translator& words = context_.profile.words;
    fs::path path = suggested_path(subject().origin(), words);
    if (!export_) {
        if (find_clash(path))
            path.replace_filename(
                path_from(words(tr("{0}-edited", path_text(path.stem()))) + ".json"));
        return path;
    }
    if (!last_export_.empty()) path = last_export_;
    path.replace_filename(path_from(words(export_->stem)));
    return path += export_->formats.front().extension;
}

void DocumentController::save() {
    const Origin& origin = subject().origin();
    if (host_.is_page()) return write(starting_path());
    if (!origin.file) return show(Dialog::save_file);
    replacing_ = *origin.file;
    if (has_changed_on_disk(origin)) return show(Dialog::confirm_overwrite);
    if (has_comments(replacing_)) return show(Dialog::confirm_erase_comments);
    write(replacing_);
}

void DocumentController::offer(Export file) {
    dismiss();
    export_ = std::move(file);
    dialog_ = Dialog::save_file;
    if (host_.is_page()) write(starting_path());
}

/// Why nothing may be written there, if there is a reason.
std::optional<Text> DocumentController::find_clash(const fs::path& path) const {
    if (host_.is_page()) return std::nullopt;
    for (const Document* open : workspace_->documents()) {
        if (is_import(open->origin(), path) && !export_)
            return tr("an imported file is never overwritten; choose another name");
        if ((export_ || open != &subject()) && is_source(open->origin(), path))
            return tr("the open scene came from this file; choose another name");
    }
    const Origin& origin = subject().origin();
    const auto* next = std::get_if<Work>(&pending_);
    if (next != nullptr && is_source(next->origin, path) && !is_source(origin, path))
        return tr("this is the file that is about to be opened; choose another name");
    return std::nullopt;
}

void DocumentController::save_to(fs::path path) {
    if (export_ && format_for(*export_, path) == nullptr)
        path += export_->formats.front().extension;
    // A file that ends in .png is opened as an image, whatever it holds.
    if (!path.has_extension() || (!export_ && lower_case(path_text(path.extension())) == ".png"))
        path += ".json";
    if (host_.is_page()) return write(path);
    if (const std::optional<Text> clash = find_clash(path)) {
        error_ = FileError(path_text(path), *clash).message();
        return;
    }
    if (is_source(subject().origin(), path)) return save();
    std::error_code unknown;
    if (!fs::exists(path, unknown)) return write(path);
    replacing_ = std::move(path);
    dialog_ = Dialog::confirm_replace;
}

void DocumentController::write(const fs::path& path) {
    try {
        if (export_) {
            deliver(host_, path, format_for(*export_, path)->bytes());
            last_export_ = path;
        } else {
            write_scene(path);
        }
    } catch (const FileError& error) {
        error_ = error.message();
        return;
    }
    const Text saved = tr("Saved {0}.", path_text(path.filename()));
    context_.post(Notice{
        export_ && export_->warning ? tr("{0} Note: {1}.", saved, *export_->warning) : saved});
    proceed();
}

void DocumentController::write_scene(const fs::path& path) {
    Document& document = subject();
    deliver(host_, path,
            scene_file_text(with_enclosures(document.scene(), document.enclosed()),
                            workspace_->view_to_save(document), path_text(path)));
    document.note_saved(path);
    // Reopening the file that has just been saved must not bring back what it held before.
    auto* next = std::get_if<Work>(&pending_);
    if (next != nullptr && !host_.is_page() && next->origin.file &&
        is_same_file(*next->origin.file, path))
        *next = {.screen = {next->screen.view, document.scene()},
                 .origin = document.origin(),
                 .enclosed = document.enclosed()};
}

}  // namespace hitlab
