#include <iostream>

#include "app/cli/program.hpp"
#include "app/formats/png.hpp"
#include "app/platform/desktop.hpp"

namespace hitlab {
namespace {

std::optional<Text> open_window(const WindowRequest& request, const Words& words) {
    std::optional<Document> document;
    if (!request.files.empty())
        document = open_document(request.files, example_document(0, words).saved);
    Workbench workbench(words, document);
    if (request.view)
        workbench.apply(request.view == StartingView::masks ? GeneralCommand::show_masks
                                                            : GeneralCommand::show_shapes);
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
    const std::vector<std::string> arguments(values + 1, values + count);
    return static_cast<int>(
        hitlab::run_program(arguments, {std::cout, std::cerr}, hitlab::open_window));
}
