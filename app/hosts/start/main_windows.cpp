// The start of the program on Windows.
//
// It is marked as a program with windows, so a double click opens no console. Started from a
// console, it joins that one to print. With no console, its errors go in a message box.
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <array>
#include <cstdio>
#include <iostream>
#include <sstream>

#include "app/base/utf8.hpp"
#include "app/hosts/start/open_window.hpp"

// No shell expands *.js here, so MinGW is asked to.
extern "C" {
int _dowildcard = -1;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
}

namespace hitlab {
namespace {

bool is_connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

/// While it lasts, the console shows UTF-8. Files and pipes get the same bytes as on other systems.
class ParentConsole {
public:
    ParentConsole() {
        const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
        for (std::FILE* stream : {stdin, stdout, stderr}) {
            if (has_console && !is_connected(stream))
                std::ignore = std::freopen(stream == stdin ? "CONIN$" : "CONOUT$",
                                           stream == stdin ? "r" : "w", stream);
            if (is_connected(stream) && _isatty(_fileno(stream)) == 0)
                _setmode(_fileno(stream), _O_BINARY);
        }
        code_page_ = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    ~ParentConsole() { leave(); }
    ParentConsole(const ParentConsole&) = delete;
    ParentConsole& operator=(const ParentConsole&) = delete;

    /// After this, Ctrl+C at the prompt does not end hitlab, and nor does closing the console.
    void leave() const {
        std::cout.flush();
        SetConsoleOutputCP(code_page_);
        FreeConsole();
    }

private:
    UINT code_page_ = 0;
};

/// The rest of the program looks for the language where other systems keep it.
void note_language() {
    std::array<char, 16> code{};
    if (std::getenv("LANG") == nullptr &&
        GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code.data(),
                       code.size()) != 0)
        _putenv_s("LANG", code.data());
}

void show_message(const std::string& text) {
    MessageBoxW(nullptr, path_from(text).c_str(), L"hitlab", MB_OK | MB_ICONERROR);
}

ExitStatus run_on_windows(const std::vector<std::string>& arguments) {
    const ParentConsole console;
    note_language();
    std::ios::sync_with_stdio(false);  // Or standard input comes a byte at a time.
    const bool is_heard = is_connected(stderr);
    const bool watched = _isatty(_fileno(stderr)) != 0 && _isatty(_fileno(stdout)) == 0;
    // A prompt does not wait for a program with windows, so what is printed there is easily missed.
    const auto window = [&](const WindowRequest& request, const Translator& words) {
        if (!request.screenshot) console.leave();
        std::optional<Text> failure = run_window(request, words);
        if (failure && is_heard && !request.screenshot) show_message("hitlab: " + words(*failure));
        return failure;
    };
    std::ostringstream unheard;
    const ExitStatus status = run_program(
        arguments, {std::cout, is_heard ? std::cerr : unheard, std::cin, watched}, window);
    if (status != ExitStatus::answered && !is_heard) show_message(unheard.str());
    return status;
}

}  // namespace
}  // namespace hitlab

int wmain(int count, wchar_t** values) {
    std::vector<std::string> arguments;
    for (wchar_t* const value : std::span(values + 1, values + count))
        arguments.push_back(hitlab::path_text(value));
    return static_cast<int>(hitlab::run_on_windows(arguments));
}
