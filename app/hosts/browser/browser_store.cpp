#include "app/hosts/browser/browser_store.hpp"

#include "app/base/strings.hpp"
#include "app/hosts/browser/browser.hpp"
#include "app/session/link.hpp"

namespace hitlab {

std::optional<std::string> BrowserStorage::read(const std::string& name) const {
    std::string text = taken(browser_stored(name.c_str()));
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

void BrowserStorage::write(const std::string& name, const std::string& text) {
    if (!browser_store(name.c_str(), text.c_str()))
        throw FileError(name, tr("this browser's storage is full or switched off"));
}

void BrowserStorage::confirm_writes() {
    if (const std::string name = taken(browser_retry_refused()); !name.empty())
        throw FileError(name, tr("this browser's storage is full or switched off"));
}

void BrowserStorage::remove(const std::string& name) { write(name, ""); }

std::vector<std::string> BrowserStorage::names_in(const std::string& folder) const {
    const std::string lines = taken(browser_stored_names((folder + "/").c_str()));
    const std::vector<std::string_view> names = split(lines, "\n");
    return {names.begin(), names.end()};
}

bool BrowserStorage::keep_work(const Session& session) {
    const Link work{session.own_work(), session.lessons().shared_step()};
    const Scene& scene = session.documents().document().scene();
    if (too_large_ && too_large_->shapes == scene.shapes && too_large_->sprites == scene.sprites)
        return false;
    const std::optional<std::string> text =
        link_text(work, session.profile().words, LinkOrigin::storage);
    if (!text) too_large_ = scene;
    return text && browser_store("work", text->c_str());
}

}  // namespace hitlab
