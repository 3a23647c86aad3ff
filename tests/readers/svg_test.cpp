#include <numbers>

#include "app/scene/scene_size.hpp"
#include "tests/readers/reading.hpp"

using namespace hitlab;

namespace {

std::string svg(const std::string& contents) {
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\n" + contents + "</svg>";
}

Shape only_shape_of(const std::string& contents) {
    const Scene scene = scene_in(svg(contents));
    CAPTURE(contents);
    REQUIRE(scene.shapes.size() == 1);
    return scene.shapes[0].shape();
}

using NameList = std::vector<std::string>;

}  // namespace

TEST_CASE("circles and rectangles of an SVG stay circles and rectangles") {
    CHECK(only_shape_of("<circle cx='1' cy='2' r='3' transform='translate(10) scale(2)'/>") ==
          Shape{Circle{{12, 4}, 6}});
    CHECK(only_shape_of("<rect x='1' width='1in' height='50%' transform='scale(-1 1)'/>") ==
          Shape{Rectangle{{-97, 0}, {96, 50}}});
    CHECK(only_shape_of("<rect x='-2' y='-1' width='4' height='2' transform='rotate(30)'/>") ==
          Shape{RotatedRectangle{{0, 0}, {4, 2}, 30}});
    CHECK(only_shape_of("<ellipse cx='5' rx='4' ry='2'/>") ==
          Shape{Circle{{}, 1}, {{4, 2}, 0, {5, 0}}});
    CHECK(scene_in(svg("<circle r='1'/>")).y_axis == YAxis::down);
}

TEST_CASE("every spelling of path data gives the same outline") {
    const Shape wanted = polygon_of({{{2, -1}, {8, -1}, {8, 0.5}, {0.5, 0.5}}}, FillRule::non_zero);
    for (const std::string data :
         {"M2 -1 L8 -1 L8 0.5 L0.5 0.5 Z", "M2-1 8-1 8 .5.5.5z", "m2-1h6v1.5H.5",
          "\n M 2,-1\n l 6e0,0 0,15e-1 -7.5,+0 z M 50 50", "M2-1A0 5 0 018-1V.5L.5.5"}) {
        CHECK(only_shape_of("<path d='" + data + "'/>") == wanted);
        CHECK(shapes_in(scene_in(data)) == std::vector{wanted});
    }
    CHECK(only_shape_of("<path d='M0 0a5 5 0 0110 0 5 5 0 00.5.5z'/>") ==
          only_shape_of("<path d='M 0 0 a 5 5 0 0 1 10 0 a 5 5 0 0 0 0.5 0.5 z'/>"));
}

TEST_CASE("a flattened curve is within a ten-thousandth of the drawing's size") {
    const Shape disc = only_shape_of("<path d='M10 50A40 40 0 1 0 90 50A40 40 0 1 0 10 50'/>");
    const Shape arch = only_shape_of("<path d='M0 0Q50 100 100 0'/>");
    for (int i = 0; i <= 1000; ++i) {
        const double t = i / 1000.0;
        const Vec2 heading{std::cos(2 * std::numbers::pi * t), std::sin(2 * std::numbers::pi * t)};
        REQUIRE(locate(disc, Vec2{50, 50} + heading * 40, 80e-4) == Location::border);
        REQUIRE(locate(arch, {100 * t, 200 * t * (1 - t)}, 100e-4) == Location::border);
    }
}

TEST_CASE("only what an SVG paints with an area is a shape") {
    const LoadedScene loaded = parse(svg(R"(
        <style>/* a */ .off { display: none } g.bare > circle, #x { fill: none } a:hover { opacity: 0 }
          @media (prefers-color-scheme: dark) { circle { fill: none } } .on { fill: red !important }</style>
        <defs><circle id="def" r="1"/></defs><symbol><circle r="1"/></symbol><other:circle r="1"/>
        <circle r="1" fill='url(#gone)'/><circle r="1" fill="none" style="fill:undefined"/>
        <circle class="a off" r="1"/>
        <g visibility="hidden"><circle r="1"/><circle id="shown" r="1" visibility="visible"/></g>
        <g class="bare"><circle r="1" fill="red"/><g><circle id="deeper" r="1"/></g></g>
        <circle id="important" class="on" style="fill: none" r="1"/>
        <g fill="none" stroke="black">
          <path id="closed" d="M0 0h9v9z M20 20h9v9"/><path d="M0 0h9v9"/><line x2="9"/>
          <polyline id="returns" points="0,0 9,0 9,9 0,0"/><circle r="1" stroke-width="0"/></g>
        <switch><g requiredExtensions="x"/><circle id="chosen" r="1"/><circle r="2"/></switch>
        <rect width="0" height="4"/><text>Hi</text><text>Ho</text><image href="http://example.com/a.png"/>)"));
    CHECK(names_in(loaded.scene) ==
          NameList{"shown", "deeper", "important", "closed", "returns", "chosen"});
    CHECK(ring_vertex_count(loaded.scene.shapes[3].shape()) == 3);
    CHECK(english(loaded.warning.value()) ==
          "f: skipped 3 features with no area, 2 texts, 1 image");
}

TEST_CASE("the fill rule comes from attributes, style sheets and style, in that order") {
    const auto fill_of = [](const std::string& before, const std::string& attributes) {
        return std::get<Polygon>(only_shape_of(before + "<path id='p' class='c' d='M0 0h9v9z' " +
                                               attributes + "/></g>")
                                     .geometry)
            .fill;
    };
    CHECK(fill_of("<g>", "") == FillRule::non_zero);
    CHECK(fill_of("<g fill-rule='evenodd'>", "") == FillRule::even_odd);
    CHECK(fill_of("<style>.c{fill-rule:evenodd}</style><g>", "fill-rule='nonzero'") ==
          FillRule::even_odd);
    CHECK(fill_of("<style><![CDATA[#p{fill-rule:evenodd} g .c{fill-rule:nonzero}]]></style><g>",
                  "") == FillRule::even_odd);
    CHECK(fill_of("<style>#p{fill-rule:evenodd}</style><g>", "style='FILL-RULE : nonzero'") ==
          FillRule::non_zero);
}

TEST_CASE("a use places its target and lends it its name") {
    const Scene scene = scene_in(svg(R"svg(
        <defs><circle id="dot" r="1"/><g id="pair"><circle id="left" r="1"/><circle cx="3" r="1"/></g></defs>
        <symbol id="icon" viewBox="0 0 2 2"><rect width="2" height="1"/></symbol>
        <use href="#dot" x="5" transform="scale(2)"/><use id="mine" xlink:href="#dot"/>
        <use id="both" href="#pair"/><use href="#icon" x="10" width="40" height="20"/>)svg"));
    CHECK(names_in(scene) == NameList{"dot", "mine", "left", "both", "rectangle 5"});
    CHECK(scene.shapes[0].shape() == Shape{Circle{{10, 0}, 2}});
    CHECK(scene.shapes[4].shape() == Shape{Rectangle{{20, 0}, {20, 10}}});
    CHECK(
        only_shape_of("<svg width='40' height='20' viewBox='0 0 2 2' overflow='visible' "
                      "preserveAspectRatio='xMinYMax slice'><rect width='2' height='2'/></svg>") ==
        Shape{Rectangle{{0, -20}, {40, 40}}});
}

TEST_CASE("a clip or an opaque mask cuts a shape, and leaves a whole one as it is") {
    const auto clipped = [](const std::string& definition) {
        const std::string property = definition.starts_with("<mask") ? "mask" : "clip-path";
        return svg(definition + "<g " + property +
                   "='url(#c)'><rect id='r' x='20' y='20' width='20' height='20'/></g>");
    };
    for (const char* whole :
         {"<clipPath id='c'><rect x='20' y='20' width='20' height='20'/></clipPath>",
          "<clipPath id='c'><path d='M20 20H40V40H20z'/></clipPath>",
          "<clipPath id='c' transform='translate(30 30)'><circle r='15'/></clipPath>",
          "<mask id='c' fill='white'><rect width='99' height='99'/></mask>",
          "<mask id='c' style='mask-type:alpha'><rect width='99' height='99'/></mask>"}) {
        CHECK(shapes_in(scene_in(clipped(whole))) ==
              std::vector<Shape>{{Rectangle{{20, 20}, {20, 20}}}});
    }
    for (const auto& [cutting, gone] : std::vector<std::pair<std::string, Vec2>>{
             {"<clipPath id='c'><path d='M30 0H99V99H30z'/><path d='M25 0V99H99V0z'/></clipPath>",
              {24, 30}},
             {"<clipPath id='c'><circle cx='30' cy='30' r='13'/></clipPath>", {20.2, 20.2}},
             {"<clipPath id='c'><path d='M20 20H22V40H20zM25 20H40V40H25z'/></clipPath>", {23, 30}},
             {"<clipPath id='c'><path d='M0 0H99V99H0zM29 29v2h2v-2z'/></clipPath>", {30, 30}},
             {"<mask id='c'><rect width='99' height='99' fill='#fff'/><circle cx='30' cy='30' "
              "r='2'/></mask>",
              {30, 31}},
             {"<mask id='c' maskUnits='userSpaceOnUse' x='25'><rect width='99' height='99' "
              "fill='#fff'/></mask>",
              {24, 30}}}) {
        CAPTURE(cutting);
        const Scene scene = scene_in(clipped(cutting));
        CHECK((is_inside(scene, {35, 35}) && !is_inside(scene, gone)));
    }
    const auto holed = [&](const std::string& attributes) {
        return clipped(
            "<mask id='c'><rect width='99' height='99' fill='#fff'/><circle cx='30' cy='30' "
            "r='2' " +
            attributes + "/></mask>");
    };
    for (const std::string black :
         {"rgba(0, 0, 0, 1)", "#000000ff", "hsl(0,0%,0%)", "#231F20", "#000"})
        CHECK(!is_inside(scene_in(holed("fill='" + black + "'")), {30, 30}));
    check_refusals({{holed("opacity='0.2'"), "only in part"},
                    {holed("fill='currentColor'"), "only in part"},
                    {holed("stroke='white'"), "strokes"},
                    {holed("style='filter:url(#f)'"), "a filter"}});
    const Scene framed = scene_in(svg("<svg width='5' height='5'><circle r='4'/></svg>"));
    CHECK((is_inside(framed, {1, 1}) && !is_inside(framed, {-1, 1})));
    check_refusals({
        {clipped("<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' "
                 "height='1'/></clipPath>"),
         "cut by “c”, because its units are objectBoundingBox"},
        {clipped("<mask id='c'><text>A</text></mask>"), "it holds text or an image"},
    });
}

TEST_CASE(
    "a rounded frame does not count against the limit for the shapes that are well inside it") {
    const Scene scene =
        scene_in(svg("<clipPath id='c'><rect width='99' height='99' rx='10'/></clipPath><g "
                     "clip-path='url(#c)'>" +
                     repeated("<circle cx='50' cy='50' r='9'/>", 12'000) + "</g>"));
    CHECK(scene.shapes[11'999].shape() == Shape{Circle{{50, 50}, 9}});
}

TEST_CASE("a transparent hotspot is a hidden shape") {
    const LoadedScene loaded = parse(svg(R"(<circle id="seen" r="1"/>
        <circle id="clear" r="2" fill="transparent"/><circle id="faded" r="3" opacity="0"/>
        <circle id="caught" r="4" fill="none" pointer-events="all" visibility="hidden"/>
        <circle r="5" opacity="0" pointer-events="none"/><circle r="6" fill="none"/>)"));
    CHECK(names_in(loaded.scene) == NameList{"seen", "clear", "faded", "caught"});
    CHECK(std::ranges::count_if(loaded.scene.shapes.entries(),
                                [](const ListedShape& entry) { return entry.traits.hidden; }) == 3);
    CHECK_THAT(english(loaded.warning.value()), mentions("read as hidden: 3"));
}

TEST_CASE("an SVG that cannot be read rightly is refused with its cause") {
    check_refusals({
        {svg("<path d='M0 0L5'/>"), "line 2, column 1 (path): d: expected a number"},
        {svg("<path d='L0 0'/>"), "expected \"M\""},
        {svg("<path d='M0 0A1 1 0 2 0 1 1'/>"), "expected 0 or 1"},
        {svg("<polygon points='0,0 1,1 2'/>"), "points: each vertex needs"},
        {svg("<circle r='-1'/>"), "r: it cannot be negative"},
        {svg("<circle r='2em'/>"), "“2em” is not a length"},
        {svg("<circle r='1e15' transform='scale(9)'/>"), "1e15"},
        {svg("<circle r='1' transform='spin(4)'/>"), "transform: “spin(4)” is not read"},
        {svg("<circle r='1' style='r: 4px'/>"), "as an attribute"},
        {svg("<circle r='1' style='clip-path: inset(1px)'/>"), "“inset(1px)” is not read"},
        {svg("<style>circle:first-child{display:none}</style>"),
         "“circle:first-child” is not read"},
        {svg("<style>rect[id]{fill:red}</style><rect fill='none'/>"), "“rect[id]” is not read"},
        {svg("<style>@media (min-width:9px){*{opacity:0}}</style>"),
         "“(min-width:9px)” is not read"},
        {svg("<circle r='1' style='--f:none;fill:var(--f)'/>"), "“var(--f)” is not read"},
        {svg("<circle r='1' fill='url(b.svg#g)'/>"), "in another file"},
        {svg("<style>@import url(a.css);</style>"), "in another file"},
        {svg("<use href='other.svg#a'/>"), "“other.svg#a” is in another file"},
        {svg("<g id='a'><use href='#b'/></g><g id='b'><use href='#a'/></g>"),
         "“a” refers to itself"},
        {svg("<circle id='Per\xFA' r='1'/>"), "save the file as UTF-8"},
        {svg("<g>"), "never closed"},
        {"<!DOCTYPE svg [<!ENTITY a SYSTEM 'file:///secret'>]>" + svg("&a;"),
         "entities are not read"},
        {svg(repeated("<g>", 70) + repeated("</g>", 70)), "limit of 64"},
    });
}

TEST_CASE("the limits count what use and flattening make") {
    const auto multiplied = [](const std::string& leaf, int levels) {
        std::string defs = "<g id='0'>" + leaf + "</g>";
        for (int i = 1; i <= levels; ++i)
            defs += "<g id='" + std::to_string(i) + "'>" +
                    repeated("<use href='#" + std::to_string(i - 1) + "'/>", 10) + "</g>";
        return svg("<defs>" + defs + "</defs><use href='#" + std::to_string(levels) + "'/>");
    };
    check_refusals({{multiplied(repeated("<circle r='1'/>", 30), 9), "limit of 200000 shapes"},
                    {multiplied(repeated("<desc/>", 100), 12), "limit of 96 MiB"},
                    {multiplied("<path d='M0 0" + repeated("a50 50 0 1 0 1 0", 10) + "'/>", 4),
                     "limit of 5000000 vertices"}});
}
