#include "app/cli/program.hpp"

#include <ostream>

#include "app/cli/classify.hpp"
#include "app/cli/overlap.hpp"
#include "app/model/vocabulary.hpp"

namespace hitlab {

ExitStatus run_program(std::span<const std::string> arguments, const Console& console,
                       const OpenWindow& open_window) {
    const Words words = words_for(arguments);
    const auto tell = [&](const Text& text) {
        console.errors << "hitlab: " << words(text) << '\n';
    };
    const auto fail = [&](const Text& cause) {
        tell(cause);
        return ExitStatus::bad_input;
    };
    const auto finish_output = [&] {
        return console.out.flush() ? ExitStatus::answered
                                   : fail(tr("the answer could not be written"));
    };
    const Overloaded perform{
        [&](const WindowRequest& request) {
            const std::optional<Text> failure = open_window(request, words);
            return failure ? fail(*failure) : ExitStatus::answered;
        },
        [&](const ClassifyRequest& request) {
            const LoadedScene loaded = load_scene(request.scene);
            if (loaded.warning) tell(tr("warning: {0}", *loaded.warning));
            classify(request, loaded.scene, words, console.out);
            return finish_output();
        },
        [&](const OverlapRequest& request) {
            overlap(request, words, console.out);
            return finish_output();
        },
        [&](const PrintRequest& request) {
            console.out << request.text;
            return finish_output();
        },
        [&](const Refusal& refusal) {
            tell(refusal.cause);
            if (refusal.status == ExitStatus::bad_usage) {
                console.errors << words(tr("hitlab --help lists the commands and options."))
                               << '\n';
            }
            return refusal.status;
        }};
    try {
        return std::visit(perform, parse_request(arguments, words));
    } catch (const FileError& error) {
        return fail(error.message());
    }
}

}  // namespace hitlab
