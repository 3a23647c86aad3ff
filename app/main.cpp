#include <unistd.h>

#include <iostream>

#include "app/cli/program.hpp"
#include "app/formats/png.hpp"
#include "app/platform/desktop.hpp"
#include "app/workbench/opening.hpp"

namespace hitlab {
namespace {

std::optional<Text> open_window(const WindowRequest& request, const Words& words) {
    std::optional<Document> document;
    const bool slow = !request.screenshot && is_slow_to_open(request.files);
    if (!request.files.empty() && !slow)
        document = open_document(request.files, example_document(0, words).saved);
    Workbench workbench(words, document);
    if (slow) workbench.apply(action::OpenFiles{request.files});
    constexpr std::array showing{GeneralCommand::show_shapes, GeneralCommand::show_masks,
                                 GeneralCommand::show_drone};
    if (request.view) workbench.apply(showing[static_cast<std::size_t>(*request.view)]);
    try {
        Desktop desktop(workbench, request.size);
        if (request.screenshot) {
            save_png(*request.screenshot, desktop.screenshot());
        } else {
            desktop.run();
        }
    } catch (const WindowFailure& failure) {
        return failure.reason;
    }
    return std::nullopt;
}

}  // namespace
}  // namespace hitlab

int main(int count, char** values) {
    std::ios::sync_with_stdio(false);  // Or standard input comes a byte at a time.
    const bool watched = isatty(STDERR_FILENO) == 1 && isatty(STDOUT_FILENO) == 0;
    const std::vector<std::string> arguments(values + 1, values + count);
    return static_cast<int>(hitlab::run_program(
        arguments, {std::cout, std::cerr, std::cin, watched}, hitlab::open_window));
}
