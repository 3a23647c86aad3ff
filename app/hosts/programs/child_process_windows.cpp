// The program's output goes to a pipe. The languages of the starters all send each line as it is
// printed, which is how the case on which one crashed or hung is known.
#include <windows.h>

#include <array>
#include <charconv>
#include <filesystem>
#include <system_error>

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/hosts/programs/child_process.hpp"

namespace hitlab {

namespace {

struct CloseIt {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseIt>;

void require(bool has_worked) {
    if (!has_worked)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// A program splits its one command line by itself. Backslashes are special only before a quote.
std::wstring command_line_of(const std::vector<std::string>& words) {
    std::wstring line;
    for (const std::string& word : words) {
        line += line.empty() ? L"\"" : L" \"";
        std::size_t backslashes = 0;
        for (const wchar_t c : path_from(word).wstring()) {
            if (c == L'"') line.append(backslashes + 1, L'\\');
            backslashes = c == L'\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, L'\\') += L'"';
    }
    return line;
}

/// Only the PATH is searched. Windows would try the current folder first, which may be a student's.
/// It would also hand a batch file to a shell, which would read the files' names as commands.
std::filesystem::path program_called(const std::string& name) {
    std::filesystem::path path = path_from(name);
    const wchar_t* const folders = path.has_parent_path() ? L"." : _wgetenv(L"PATH");
    if (folders == nullptr) throw std::system_error(ERROR_FILE_NOT_FOUND, std::system_category());
    const auto search = [&](const std::wstring& file) {
        std::wstring found(32'768, L'\0');
        found.resize(SearchPathW(folders, file.c_str(), nullptr, static_cast<DWORD>(found.size()),
                                 found.data(), nullptr));
        return found;
    };
    // A name such as python3.12 seems to have an extension, and still needs .exe.
    std::wstring found = search(path.wstring() + L".exe");
    if (found.empty()) found = search(path.wstring());
    require(!found.empty());
    path = found;
    if (const std::string type = lower_case(path_text(path.extension()));
        type != ".exe" && type != ".com")
        throw std::system_error(ERROR_BAD_EXE_FORMAT, std::system_category());
    return path;
}

/// The input is a file, so a program that reads none of it blocks nothing.
OwnedHandle input_file(const std::string& input, SECURITY_ATTRIBUTES inherited) {
    std::array<wchar_t, MAX_PATH> name{};
    require(GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"hit", 0,
                             name.data()) != 0);
    HANDLE opened = CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, &inherited,
                                CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    require(opened != INVALID_HANDLE_VALUE);
    OwnedHandle file(opened);
    DWORD written = 0;
    require(WriteFile(opened, input.data(), static_cast<DWORD>(input.size()), &written, nullptr) !=
            0);
    SetFilePointer(opened, 0, nullptr, FILE_BEGIN);
    return file;
}

/// Returns the end that the program writes to.
OwnedHandle open_pipe(OwnedHandle& own_end) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    require(CreatePipe(&reading, &writing, nullptr, 1 << 16) != 0);
    own_end.reset(reading);
    SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return OwnedHandle(writing);
}

bool take_from(const OwnedHandle& pipe, std::string& text) {
    std::array<char, 16384> buffer{};
    DWORD count = 0;
    if (PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0 ||
        ReadFile(pipe.get(), buffer.data(), buffer.size(), &count, nullptr) == 0)
        return false;
    text.append(buffer.data(), count);
    return true;
}

}  // namespace

struct ChildProcess::Handles {
    OwnedHandle job;  ///< Closing it ends the program and its children, even if hitlab is killed.
    OwnedHandle process;
    OwnedHandle output;
    OwnedHandle errors;

    void start(const std::vector<std::string>& words, const std::string& input) {
        const std::filesystem::path program = program_called(words.front());
        const std::array standard{input_file(input, {sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE}),
                                  open_pipe(output), open_pipe(errors)};
        STARTUPINFOW startup{};
        startup.cb = sizeof startup;
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdInput = standard[0].get();
        startup.hStdOutput = standard[1].get();
        startup.hStdError = standard[2].get();

        job.reset(CreateJobObjectW(nullptr, nullptr));
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) != 0);

        // The program inherits both: a crash opens no dialog, and Python sends each line at once.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        SetEnvironmentVariableW(L"PYTHONUNBUFFERED", L"1");
        PROCESS_INFORMATION made{};
        std::wstring line = command_line_of(words);
        require(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                               CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, nullptr, &startup,
                               &made) != 0);
        const OwnedHandle thread(made.hThread);
        process.reset(made.hProcess);
        AssignProcessToJobObject(job.get(), made.hProcess);
        ResumeThread(made.hThread);
    }
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::string& input,
                           ProgramOutcome& outcome)
    : outcome_(outcome), handles_(std::make_unique<Handles>()) {
    try {
        handles_->start(words, input);
        outcome_.wrote_to_pipe = true;
    } catch (const std::system_error& error) {
        outcome_ = {.end = ProgramEnd::not_started,
                    .reason = std::move(words.front()) + ": " +
                              std::string(trimmed(error.code().message()))};
    }
}

ChildProcess::~ChildProcess() { stop(); }

/// There is no way to wait for such a pipe, so it is looked at every millisecond.
bool ChildProcess::take_output(std::chrono::milliseconds wait) {
    const auto end = std::chrono::steady_clock::now() + wait;
    for (;;) {
        const bool has_output = take_from(handles_->output, outcome_.output);
        if (take_from(handles_->errors, outcome_.errors) || has_output) return true;
        if (std::chrono::steady_clock::now() >= end) return false;
        Sleep(1);
    }
}

bool ChildProcess::has_ended() const {
    return WaitForSingleObject(handles_->process.get(), 0) != WAIT_TIMEOUT;
}

void ChildProcess::stop() {
    constexpr DWORD first_crash_status = 0x8000'0000;
    constexpr DWORD last_crash_status = 0xEFFF'FFFF;  // Above this are statuses such as exit(-1).
    const OwnedHandle process = std::move(handles_->process);
    if (!process) return;
    TerminateProcess(process.get(), 1);
    handles_->job.reset();
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    outcome_.status = static_cast<int>(status);
    if (status < first_crash_status || status > last_crash_status) return;
    std::array<char, 8> digits{};
    outcome_.end = ProgramEnd::signalled;
    outcome_.reason =
        "0x" +
        std::string(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), status, 16).ptr);
}

bool ChildProcess::is_stopped() const { return !handles_->process; }

}  // namespace hitlab
