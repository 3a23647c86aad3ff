#include "app/shell/file_browser.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/base/utf8.hpp"
#include "app/io/paths.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/imgui_versions.hpp"

namespace hitlab {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(const fs::path& start) : name_(path_text(start.filename())) {
    enter(start.parent_path());
}

void FileBrowser::enter(const fs::path& folder) {
    folder_ = normal_path(folder);
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    entries_.clear();
    focus_name_ = true;
    std::error_code error;
    for (fs::directory_iterator at(folder_, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        const std::string name = path_text(at->path().filename());
        std::error_code unknown;
        if (!name.starts_with('.'))
            entries_.push_back({!at->is_directory(unknown), lower_case(name), name});
    }
    readable_ = !error;
    if (is_windows && folder_ == folder_.root_path()) add_other_drives();
    std::ranges::sort(entries_);
}

/// Windows has no folder above its drives, so the top of each drive lists the others.
void FileBrowser::add_other_drives() {
    for (char letter = 'C'; letter <= 'Z'; ++letter) {
        const std::string drive{letter, ':', '\\'};
        std::error_code unknown;
        if (lower_case(drive) != lower_case(path_text(folder_)) && fs::is_directory(drive, unknown))
            entries_.push_back({false, "", drive});
    }
}

std::optional<fs::path> FileBrowser::accept() {
    focus_name_ = true;
    if (name_.empty()) return std::nullopt;
    const char* home = std::getenv("HOME");
    const bool from_home = home != nullptr && (name_ == "~" || name_.starts_with("~/"));
    fs::path path = path_in(folder_, path_from(from_home ? home + name_.substr(1) : name_));
    std::error_code unknown;
    if (!fs::is_directory(path, unknown)) return path;
    name_.clear();
    enter(path);
    return std::nullopt;
}

void FileBrowser::entry_row(Ui& ui, const Entry& entry) {
    const Spot area = row(ui, option(entry.name, entry.name == name_));
    draw_icon(ui, entry.is_file ? Icon::file : Icon::folder,
              {area.box.min.x + ui.px(16), center_of(area.box).y}, Role::muted);
    ui.write_in({area.box.min + ui.px(32, 0), area.box.max}, entry.name, Face::text, Role::ink);
    const bool by_key = area.clicked && ui.input.activated != 0;
    if (!by_key && (!area.hovered || !ImGui::IsMouseClicked(ImGuiMouseButton_Left))) return;
    // The second click of a double-click on a folder must not fall on what is inside it.
    const bool twice = by_key ? entry.is_file && entry.name == name_
                              : ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (twice) {
        chosen_ = entry.is_file && entry.name == name_;
    } else if (entry.is_file) {
        name_ = entry.name;
    } else {
        next_folder_ = folder_ / path_from(entry.name);
    }
}

std::optional<fs::path> FileBrowser::show(Ui& ui) {
    if (const auto next = std::exchange(next_folder_, std::nullopt)) enter(*next);
    if (icon_button(ui, Icon::up, ui.words(tr("Up one folder")))) enter(folder_.parent_path());
    ImGui::SameLine();
    ui.write_in(place({ui.room(), ui.px(30)}), path_text(folder_), Face::text, Role::muted);

    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const Box list{corner, corner + Vec2{ui.room(), 10.5 * row_height(ui)}};
    ui.fill(list, Role::panel, 6);
    if (entries_.empty()) {
        ui.write_in(
            list,
            ui.words(readable_ ? tr("This folder is empty.") : tr("This folder cannot be read.")),
            Face::text, Role::muted, 0.5);
    }
    ImGui::PushID(path_text(folder_).c_str());  // Each folder keeps its own scroll.
    row_list("entries", size_of(list), entries_.size(), row_height(ui), std::nullopt,
             [&](std::size_t i) { entry_row(ui, entries_[i]); });
    ImGui::PopID();

    ui.write_in(place(ui.px(72, 28)), ui.words(tr("Name")), Face::text, Role::muted);
    ImGui::SameLine();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && std::exchange(focus_name_, false))
        imgui::edit_next_field(ImGui::GetID(("##" + ui.words(tr("Name"))).c_str()));
    const bool entered =
        text_input(ui, ui.words(tr("Name")), name_, ui.room()) || ui.pressed == Key::enter;
    return std::exchange(chosen_, false) || entered ? accept() : std::nullopt;
}

}  // namespace hitlab
