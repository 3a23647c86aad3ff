// Times jobs that are not frames: marking a student's code, starting the program, and idling.
#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <sstream>
#include <thread>

#include "app/grading/programs/starter.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/app.hpp"
#include "tests/support/display.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

/// The slowest of all the tasks' listings and bugs, each the first time that it is marked.
void time_marking() {
    std::pair<double, std::string> slowest;
    for (const CodeTask task : all_code_tasks()) {
        for (const std::string_view starter : starter_ids(task)) {
            const Attempt attempt{starter_source(task, starter_from(starter), Translator())};
            slowest = std::max(slowest, {milliseconds([&] { grade(task, attempt); }),
                                         fmt::format("{}, {}", code_task_ids[task], starter)});
        }
    }
    fmt::print("The slowest to mark ({}): {:.0f} ms\n", slowest.second, slowest.first);

    const Scratch folder;
    folder.write("a.py", starter_program(CodeTask::distance, CodeLanguage::python,
                                         Solution::included, Translator()));
    const auto time_of = [&](const std::vector<std::string>& command) {
        return milliseconds([&] { Process(command, folder.path()).wait_exactly(); });
    };
    const double empty = time_of({"python3", "-c", ""});
    const double marked =
        time_of({HITLAB_PROGRAM, "check", "a.py", "--task", "distance", "--run", "python3 {}"});
    fmt::print("Mark a Python program: {:.0f} ms, {:.1f} times an empty one\n", marked,
               marked / empty);
}

/// The word that comes a number of words after `marker` in one of a process's /proc files.
double process_figure(const Process& process, const std::string& file, const std::string& marker,
                      int skipped) {
    const std::string text = contents_of(fmt::format("/proc/{}/{}", process.id(), file));
    std::istringstream words(text.substr(text.find(marker) + marker.size()));
    std::string word;
    for (int i = 0; i <= skipped; ++i) words >> word;
    return std::stod(word);
}

void time_process() {
    const Scratch folder;
    std::vector<double> starts(5);
    for (double& time : starts) {
        time = milliseconds([&] {
            Process program({HITLAB_PROGRAM, "--size", "1280x720", "--screenshot", "a.png"},
                            folder.path());
            if (program.wait() != 0) throw std::runtime_error(program.output());
        });
    }
    fmt::print("Start, draw, save a screenshot and exit: {:.0f} ms\n", quantile(starts, 0.5));

    const Process program({HITLAB_PROGRAM, "--size", "1280x720"}, folder.path());
    const auto seconds_used = [&] {
        const double ticks =
            process_figure(program, "stat", ")", 11) + process_figure(program, "stat", ")", 12);
        return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    };
    std::this_thread::sleep_for(std::chrono::seconds(2));
    const double before = seconds_used();
    std::this_thread::sleep_for(std::chrono::seconds(5));
    fmt::print("Idle: {:.1f}% of a core; peak memory {:.0f} MiB\n",
               (seconds_used() - before) / 5 * 100,
               process_figure(program, "status", "VmHWM:", 0) / 1024);
}

}  // namespace

int main() try {
    const VirtualDisplay display;
    draw_on(display);

    time_marking();
    time_process();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
