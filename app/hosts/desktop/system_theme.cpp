#include "app/hosts/desktop/system_theme.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace hitlab {

Theme system_theme() {
    if (std::getenv("DBUS_SESSION_BUS_ADDRESS") == nullptr) return Theme::light;
    // The command has nothing of the user's in it.
    // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor)
    std::FILE* reply = popen(
        "dbus-send --session --print-reply=literal --reply-timeout=300 "
        "--dest=org.freedesktop.portal.Desktop /org/freedesktop/portal/desktop "
        "org.freedesktop.portal.Settings.Read string:org.freedesktop.appearance "
        "string:color-scheme 2>/dev/null",
        "r");
    if (reply == nullptr) return Theme::light;
    std::array<char, 256> buffer{};
    const std::string_view text(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), reply));
    pclose(reply);
    // The portal's 1 means "prefer dark".
    return text.find("uint32 1") != std::string_view::npos ? Theme::dark : Theme::light;
}

}  // namespace hitlab
