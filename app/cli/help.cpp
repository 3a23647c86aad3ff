#include "app/cli/help.hpp"

#include <fmt/format.h>

namespace hitlab {
namespace {

std::string option(std::string_view form, const std::string& meaning) {
    return fmt::format("  {:<26}{}\n", form, meaning);
}

std::string common_options(const Words& words) {
    return option("--lang " + joined(languages(), "|"),
                  words(tr("the language (default: the system's)"))) +
           option("-h, --help", words(tr("show this help")));
}

std::string window_usage(const Words& words) {
    return words(tr("hitlab [FILE...] [OPTIONS]")) + "\n" +
           words(tr("Opens the window. A FILE is a scene file, GeoJSON, WKT or a PNG image.")) +
           "\n" + option("--size WxH", words(tr("the window's size in pixels"))) +
           option("--screenshot OUT.png", words(tr("draw the window, save it and exit"))) +
           option("--view shapes|masks", words(tr("the view to start in"))) +
           option("--version", words(tr("show the version"))) + "\n";
}

std::string classify_usage(const Words& words) {
    return words(tr("hitlab classify SCENE --point X,Y [--point X,Y ...] [OPTIONS]")) + "\n" +
           words(tr("Says inside, border or outside for each point. It needs no display.")) + "\n" +
           option("--epsilon E",
                  words(tr("how near counts as border (default: the scene's, or 1e-9)"))) +
           option("--fill even-odd|non-zero", words(tr("the fill rule of every polygon"))) +
           option("--distance", words(tr("add the signed distance, negative inside"))) +
           option("--format text|csv|json", words(tr("the form of the answer (default: text)"))) +
           "\n";
}

std::string overlap_usage(const Words& words) {
    return words(tr("hitlab overlap A.png B.png [--offset DX,DY ...] [OPTIONS]")) + "\n" +
           words(tr("Compares the solid pixels of two images. It needs no display.")) + "\n" +
           option("--offset DX,DY", words(tr("B's corner in A's pixels (default: 0,0)"))) +
           option("--threshold N", words(tr("the least alpha that is solid (default: 128)"))) +
           option("--color-key RRGGBB", words(tr("a colour that is never solid"))) +
           option("--format text|json", words(tr("the form of the answer (default: text)"))) + "\n";
}

std::string ending(const Words& words) {
    return words(tr("With any command:")) + "\n" + common_options(words) + "\n" +
           words(tr("Exit status: 0 answered, 1 bad input, 2 bad usage.")) + "\n";
}

}  // namespace

std::string program_help(const Words& words) {
    return words(tr("hitlab shows whether a point is inside a shape, on its border or outside, and "
                    "why.")) +
           "\n\n" + window_usage(words) + classify_usage(words) + overlap_usage(words) +
           ending(words);
}

std::string classify_help(const Words& words) { return classify_usage(words) + ending(words); }
std::string overlap_help(const Words& words) { return overlap_usage(words) + ending(words); }

}  // namespace hitlab
