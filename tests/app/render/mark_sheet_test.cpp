#include "app/render/mark_sheet.hpp"
#include "tests/support/catch.hpp"

using namespace hitlab;

TEST_CASE("P's label does not step out of a notch to the far side of the outline") {
    const Camera camera{.zoom = 30};
    MarkSheet sheet(camera, [](std::string_view, Face) { return Vec2{56, 16}; });
    const Vec2 tip{-1, GENERATE(0.0, 0.1)};
    sheet.avoid({tip, {1, 3}});
    sheet.avoid({tip, {1, -3}});
    sheet.avoid({{0, 0}, {20, 0}});
    sheet.reserve({camera.to_canvas({0, 9}), camera.to_canvas({9, -9})});
    sheet.label({}, {.text = "P (5, 2)", .priority = Priority::point, .side = {-1, 0}});
    const Box box = std::get<Label>(std::move(sheet).finish().at(0)).box;
    CHECK(box.max.x > camera.to_canvas(tip).x);
}
