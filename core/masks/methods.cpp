#include "core/masks/methods.hpp"

#include <array>

namespace hitlab {
namespace {

MethodResult boxes_only(const Mask& a, const Mask& b, Pixel offset) {
    // A game stops at the first comparison that separates the two.
    const std::array separates{offset.x >= a.width(), offset.x <= -b.width(),
                               offset.y >= a.height(), offset.y <= -b.height()};
    const auto first = std::ranges::find(separates, true);
    return {compare_boxes(a, b, offset).has_value(),
            std::min(first - separates.begin() + 1, std::ssize(separates))};
}

MethodResult pixel_by_pixel(const Mask& a, const Mask& b, Pixel offset) {
    NoTrace trace;
    MethodResult result;
    const PixelBox overlap = compare_boxes(a, b, offset).value_or(PixelBox{});
    for (int y = overlap.top; y < overlap.bottom && !result.hit; ++y) {
        for (int x = overlap.left; x < overlap.right && !result.hit; ++x) {
            ++result.operations;
            result.hit =
                test_point(a, {x, y}, trace) && test_point(b, {x - offset.x, y - offset.y}, trace);
        }
    }
    return result;
}

MethodResult packed_words(const Mask& a, const Mask& b, Pixel offset) {
    MethodResult result;
    auto count_words = [&]<class AnyStep>(const AnyStep& step) {
        if constexpr (std::is_same_v<AnyStep, WordStep>) ++result.operations;
        return step;
    };
    result.hit = test_masks(a, b, offset, count_words) == Contact::hit;
    return result;
}

}  // namespace

MethodResult run_method(Method method, const Mask& a, const Mask& b, Pixel offset) {
    switch (method) {
        case Method::boxes_only: return boxes_only(a, b, offset);
        case Method::pixel_by_pixel: return pixel_by_pixel(a, b, offset);
        case Method::packed_words: return packed_words(a, b, offset);
    }
    return {};
}

}  // namespace hitlab
