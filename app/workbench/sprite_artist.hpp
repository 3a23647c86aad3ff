// The pictures of the two views of masks.
#pragma once

#include "app/picture/mark_sheet.hpp"
#include "app/workbench/frame_pictures.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

class SpriteArtist {
public:
    Picture draw(const Workbench& workbench, MarkSheet sheet);

private:
    Stamp stamp_for(const Comparison& comparison, Side side, bool in_color);

    /// A sprite's colours as posed, and the mask that they go with.
    struct Colors {
        std::shared_ptr<const Mask> mask{};
        std::shared_ptr<const Image> image{};
    };
    Both<Colors> colors_;
    SheetArtist sheet_artist_;
};

/// The part of the canvas that the rows of bits take; of no height while they are not shown.
Box bit_strip_box(const Workbench& workbench);

Picture swarm_picture(const Swarm& swarm, Reveal reveal, MarkSheet sheet);

}  // namespace hitlab
