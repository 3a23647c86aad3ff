// A small picture of each frame of a sheet with its hitbox, which is what an export holds.
#pragma once

#include "app/canvas/shapes/fitting.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

class FrameStrip {
public:
    /// A click shows that frame. Of a large sheet it has the frames round the one that is showing.
    void draw(Ui& ui, const Fitting& fitting, Side side);

private:
    /// A picture, with all that it was drawn from.
    struct Thumbnail {
        std::shared_ptr<const Image> sheet{};
        FrameGrid grid{};
        Footprint footprint{};
        std::vector<Shape> shapes{};
        double side = 0;
        Theme theme{};
        bool operator==(const Thumbnail&) const = default;
    };

    static Image image_for(const Thumbnail& thumbnail, int frame, double scale);

    std::map<int, std::pair<Thumbnail, std::shared_ptr<const Image>>> drawn_;  ///< By the frame.
};

}  // namespace hitlab
