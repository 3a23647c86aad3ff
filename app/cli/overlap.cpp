#include "app/cli/overlap.hpp"

#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "app/formats/png.hpp"
#include "app/text/utf8.hpp"

namespace hitlab {
namespace {

Mask load_mask(const std::filesystem::path& path, const SolidRule& rule) {
    const Image image = load_png(path);
    return mask_of(image.pixels, image.size.width, image.size.height, rule);
}

std::string mask_json(const Mask& mask) {
    return fmt::format(R"({{"width":{},"height":{},"solid":{}}})", mask.width(), mask.height(),
                       mask.solid_count());
}

std::string result_json(const Mask& a, const Mask& b, Pixel offset) {
    const std::optional<Pixel> first = first_common(a, b, offset);
    return fmt::format(R"({{"offset":[{},{}],"hit":{},"pixels":{},"first":{}}})", offset.x,
                       offset.y, first.has_value(), count_common(a, b, offset),
                       first ? fmt::format("[{},{}]", first->x, first->y) : "null");
}

Text result_text(const Mask& a, const Mask& b, Pixel offset) {
    if (!box_overlap(a, b, offset)) return tr("apart");
    const std::optional<Pixel> first = first_common(a, b, offset);
    if (!first) return tr("ghost hit: the boxes overlap, but no pixels do");
    return tr("hit; pixels in common: {0}, the first at ({1}, {2})", count_common(a, b, offset),
              first->x, first->y);
}

}  // namespace

void overlap(const OverlapRequest& request, const Words& words, std::ostream& out) {
    const Both<Mask> masks{load_mask(request.images.a, request.rule),
                           load_mask(request.images.b, request.rule)};
    const auto& [a, b] = masks;
    if (request.format == OutputFormat::json) {
        out << R"({"a":)" << mask_json(a) << R"(,"b":)" << mask_json(b) << R"(,"results":[)";
        std::string_view separator;
        for (const Pixel offset : request.offsets)
            out << std::exchange(separator, ",\n ") << result_json(a, b, offset);
        out << "]}\n";
        return;
    }
    for (const Side side : both_sides) {
        out << words(tr("{0}: {1}×{2}; solid pixels: {3}",
                        printable(path_text(request.images[side])), masks[side].width(),
                        masks[side].height(), masks[side].solid_count()))
            << '\n';
    }
    for (const Pixel offset : request.offsets) {
        out << fmt::format("({}, {}): {}\n", offset.x, offset.y, words(result_text(a, b, offset)));
    }
}

}  // namespace hitlab
