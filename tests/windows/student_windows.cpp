// Stands for a student's program for the task circle. The first word of the file that it is given
// says whether to answer rightly, to crash at the fourth case, to end with status -1, or to hang.
// While it hangs, it keeps adding to the file heartbeat.txt.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>

#include <windows.h>

#include <shellapi.h>

int main() try {
    int count = 0;
    wchar_t* const* const arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    std::string plan;
    if (count != 2 || !(std::ifstream(std::filesystem::path(arguments[1])) >> plan)) return 3;
    if (plan == "quit") return -1;
    for (int beat = 0; plan == "hang" && beat < 6000; ++beat) {
        std::ofstream("heartbeat.txt", std::ios::app) << '.';
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    int answered = 0;
    for (double x = 0, y = 0, cx = 0, cy = 0, r = 0; std::cin >> x >> y >> cx >> cy >> r;
         ++answered) {
        if (plan == "crash" && answered == 3)
            TerminateProcess(GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
        std::cout << ((x - cx) * (x - cx) + (y - cy) * (y - cy) <= r * r ? "true\n" : "false\n");
    }
} catch (const std::exception&) {
    return 4;
}
