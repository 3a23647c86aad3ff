// Text with characters that the built-in fonts lack, such as Chinese. A page has the browser letter
// it, a whole line at a time, so that scripts which join their letters come out right too.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/scene/image.hpp"

namespace hitlab {

struct HostLine {
    std::string text;
    float height = 0;  ///< In the screen's pixels.
    bool is_bold = false;

    auto operator<=>(const HostLine&) const = default;
};

class HostFont {
public:
    using Measure = std::function<int(const HostLine&)>;
    /// Draws in white, into an image of the line's size.
    using Draw = std::function<void(const HostLine&, Image&)>;

    HostFont(Measure measure, Draw draw) : measure_(std::move(measure)), draw_(std::move(draw)) {}

    [[nodiscard]] int width_of(const HostLine& line);
    [[nodiscard]] std::shared_ptr<const Image> image_of(const HostLine& line);

    /// Cuts the text at its line breaks. With a width it also wraps, at a space if there is one.
    [[nodiscard]] std::vector<HostLine> lines_of(const HostLine& whole, double width);

    /// Call it between frames. It forgets its images once they are many.
    void trim();

private:
    Measure measure_;
    Draw draw_;
    std::map<HostLine, int> widths_;
    std::map<HostLine, std::shared_ptr<const Image>> images_;
};

}  // namespace hitlab
