#include <sstream>

#include "app/hosts/cli/program.hpp"
#include "app/io/png.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/render/figure/page.hpp"
#include "app/scene/examples.hpp"
#include "app/session/exports.hpp"
#include "app/widgets/fonts.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/processes.hpp"

using namespace hitlab;

namespace {

namespace fs = std::filesystem;

bool has_viewer() {
    static const bool found = Process({"sh", "-c", "command -v rsvg-convert"}, ".").wait() == 0;
    if (!found) skip("rsvg-convert is not installed");
    return found;
}

/// As librsvg draws it, which refuses XML that is not well formed.
Image viewed(const std::string& svg) {
    const Scratch folder;
    Process viewer({"rsvg-convert", folder.write("in.svg", svg), "-o", "out.png"}, folder.path());
    const std::optional<int> status = viewer.wait();
    CAPTURE(viewer.output());
    REQUIRE(status == 0);
    return load_png(folder.path("out.png"));
}

/// The greatest difference in the mean colour of a square of pixels, from 0 to 255. Two renderers
/// smooth edges differently, but a mark that is missing or misplaced changes a whole square.
double worst_difference(const Image& a, const Image& b, int side) {
    REQUIRE(a.size == b.size);
    double worst = 0;
    for (int top = 0; top + side <= a.size.height; top += side) {
        for (int left = 0; left + side <= a.size.width; left += side) {
            std::array<int, 3> sums{};
            for (int i = 0; i < side * side; ++i) {
                const std::size_t at = a.index(left + i % side, top + i / side);
                sums[0] += a.pixels[at].r - b.pixels[at].r;
                sums[1] += a.pixels[at].g - b.pixels[at].g;
                sums[2] += a.pixels[at].b - b.pixels[at].b;
            }
            for (const int sum : sums) worst = std::max(worst, std::abs(sum) / (1.0 * side * side));
        }
    }
    return worst;
}

void check_formats_agree(Picture picture, const FigureStyle& style = {}) {
    const auto difference = [&](int side) {
        return worst_difference(viewed(figure_svg(picture, style)), figure_image(picture, style),
                                side);
    };
    CHECK(difference(32) < 20);  // The viewer kerns and hints its text, and may use another font.
    std::erase_if(picture.marks,
                  [](const Mark& mark) { return std::holds_alternative<Label>(mark); });
    CHECK(difference(8) < 24);
}

App program_with(const Scene& scene) {
    App program(Translator("en"), work_of(scene));
    program.apply(action::Resize{{640, 480}});
    return program;
}

std::size_t count_of(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

const Shape star{Polygon{{Part{{{{0, 5}, {-3, -4}, {5, 2}, {-5, 2}, {3, -4}}}}}}};

}  // namespace

TEST_CASE("each example's SVG is drawn by a viewer as its PNG is") {
    if (!has_viewer()) return;
    for (std::size_t i = 0; i < examples(Translator("es")).size(); ++i) {
        CAPTURE(i);
        App program(Translator("es"), example_work(i, Translator("es")));
        program.apply(action::Resize{{640, 480}});
        check_formats_agree(program.figure());
    }
}

TEST_CASE("the SVG and the PNG agree in every view and theme and at any zoom") {
    if (!has_viewer()) return;
    const Shape ellipse{Circle{{0, 0}, 1}, {{4, 1}, 30, {9, 0}}};
    App program = program_with(scene_of({star, ellipse}, {1, 0}, 0.2));
    SECTION("field and band") {
        program.apply(Layer::band);
        check_formats_agree(program.figure());
        program.apply(Layer::field);
        check_formats_agree(program.figure(), {Theme::dark, 1.5});
    }
    SECTION("far in") {
        program.apply(action::Zoom{1e9, {0, 5}});
        check_formats_agree(program.figure());
    }
    SECTION("masks") {
        program.apply(ViewId::masks);
        check_formats_agree(program.figure());
        program.apply(Layer::sprite_colors);
        check_formats_agree(program.figure(), {Theme::dark, 2});
    }
    SECTION("swarm") {
        program.apply(ViewId::swarm);
        check_formats_agree(program.figure());
    }
}

TEST_CASE("the comparison of figures notices a marker or a label that is missing") {
    const Picture blank{{.drawing = {.camera = {.size = {128, 128}}}}};
    const auto difference = [&](const Mark& mark, int side) {
        return worst_difference(figure_image(blank), figure_image({blank.backdrop, {mark}}), side);
    };
    CHECK(difference(Marker{{64, 64}, Symbol::disc, 4}, 8) > 24);
    CHECK(difference(Label{{{0, 40}, {128, 58}}, "P (2, 3)", {Role::ink, Face::bold}}, 32) > 20);
}

TEST_CASE("a figure measures text as the window does") {
    ImGui::CreateContext();
    Fonts fonts;
    fonts.load(1, Form::desk);
    const MeasureText measure = figure_measure();
    for (const Face face : {Face::text, Face::bold, Face::small, Face::caption, Face::mono}) {
        for (const char* text : {"P (−2.5, 3)", "¿caja: ε ≈ 0? ✓"}) {
            const ImVec2 size = fonts.font(face)->CalcTextSizeA(fonts.size(face), 1e6F, 0, text);
            CHECK(measure(text, face).x == Approx(size.x).epsilon(0.05));
            CHECK(measure(text, face).y == size.y);
        }
    }
    ImGui::DestroyContext();
}

TEST_CASE("a figure's marks cover the area that geometry gives") {
    const auto ink_of = [](const Mark& mark) {
        const Image image =
            figure_image({{.drawing = {.camera = {.size = {100, 100}}}}, {mark}}, {.scale = 2});
        double area = 0;
        for (const Color pixel : image.pixels)
            area += (255.0 - pixel.r) / (255 - color_of(Role::ink, Theme::light).r);
        return area / 4;
    };
    CHECK(ink_of(Line{{10, 10}, {40, 50}, {Role::ink, 3}}) == Approx(150).epsilon(0.01));
    CHECK(ink_of(Line{{10, 10}, {40, 50}, {Role::ink, 3, Dash::dashed}}) ==
          Approx(90).epsilon(0.01));
    CHECK(ink_of(Marker{{50, 50}, Symbol::disc, 10}) == Approx(314.16).epsilon(0.02));
    CHECK(ink_of(Marker{{0, 100}, Symbol::square, 10}) == Approx(100).epsilon(0.01));
    CHECK(ink_of(Patch{{{-50, 90}, {500, 500}}, Role::ink}) == Approx(1000).epsilon(0.01));
}

TEST_CASE("a figure has real paths and text and nothing that is only for editing") {
    App program = program_with(scene_of({star}, {1, 0}));
    program.apply(ShapeAction(action::Select{0, std::nullopt}));
    const Picture picture = program.figure();
    const std::string svg = figure_svg(picture);
    CHECK_THAT(svg, mentions(">P (1, 0)</text>") && mentions(">E</text>") && mentions("evenodd") &&
                        !mentions("<image") && !mentions("drag"));
    for (const Mark& mark : picture.marks) {
        if (const auto* marker = std::get_if<Marker>(&mark)) CHECK(marker->fill != Role::paper);
    }
}

TEST_CASE("a name stays text in SVG and HTML") {
    const std::string name = "</text><b a='\"'>&lt;\x01\xFF\xEF\xBF\xBF";
    const std::string safe = "&lt;/text&gt;&lt;b a=&#39;&quot;&#39;&gt;&amp;lt; \uFFFD\uFFFD";
    const Scene scene{ShapeList({{name, star}, {"]]>ñ", {Circle{{9, 0}, 2}}}})};
    const std::string svg = figure_svg(program_with(scene).figure(), {}, name);
    CHECK(count_of(svg, '>' + safe + '<') == 2);
    CHECK_THAT(svg, mentions(">]]&gt;ñ<") && !mentions("<b"));
    const std::string html = html_page({name, text_element("p", name, name)}, Translator("en"));
    CHECK(count_of(html, safe) == 3);
    CHECK_THAT(html, !mentions("<b "));
    if (has_viewer()) CHECK(viewed(svg).size == PixelSize{640, 480});
}

TEST_CASE("render draws the point and the layers that are asked for at the size given") {
    const Scratch folder;
    const std::string scene = folder.write("scene.json", scene_json(scene_of({star}, {1, 0})));
    const auto svg_for = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"render", scene, "-o", folder.path("a.SVG")});
        REQUIRE(run_command(options).status == 0);
        return contents_of(folder.path("a.SVG"));
    };
    CHECK_THAT(svg_for({"--lang", "en"}),
               mentions("P (1, 0)") && mentions("box: ") && mentions("width=\"1280\""));
    CHECK_THAT(svg_for({"--point", "-1,3", "--show", "none", "--lang", "en"}),
               mentions("P (−1, 3)") && !mentions("box: ") && !mentions("<image"));
    CHECK_THAT(svg_for({"--show", "field,boxes", "--lang", "es", "--size", "400x300"}),
               mentions("caja: ") && mentions("<image"));
    for (const PixelSize size : {PixelSize{64, 64}, {333, 77}, {1921, 1079}, {8192, 64}}) {
        const std::string text = std::to_string(size.width) + "x" + std::to_string(size.height);
        REQUIRE(run_command({"render", scene, "-o", folder.path("a.png"), "--size", text}).status ==
                0);
        CHECK(load_png(folder.path("a.png")).size == size);
    }
}

TEST_CASE("render and worksheet refuse bad options and write nothing") {
    const Scratch folder;
    const std::string text = scene_json(scene_of({star}));
    const std::string scene = folder.write("scene.svg", text);
    const std::string out = folder.path("out.png");
    struct Case {
        std::vector<std::string> arguments;
        int status;
        std::string message;
    };
    for (Case bad : std::vector<Case>{
             {{"render", scene}, 2, "needs a file to write"},
             {{"render", "-o", out}, 2, "exactly one scene"},
             {{"render", scene, "-o", folder.path("out.jpg")}, 2, ".png or .svg"},
             {{"render", scene, "-o", scene}, 2, "also being read"},
             {{"render", scene, "-o", out, "--show", "ray,feild"}, 2, "did you mean \"field\""},
             {{"render", scene, "-o", out, "--size", "8193x100"}, 2, "8192x8192"},
             {{"render", scene, "-o", out, "--size", "0x0"}, 2, "64x64"},
             {{"render", scene, "-o", out, "--point", "1e99,0"}, 1, "1e15"},
             {{"render", folder.path("none.json"), "-o", out}, 1, "no such file"},
             {{"render", scene, "-o", folder.path("none/out.png")}, 1, "cannot be written"},
             {{"worksheet"}, 2, "needs a file to write"},
             {{"worksheet", scene, "-o", out}, 2, "reads no file"},
             {{"worksheet", "-o", out, "--count", "0"}, 2, "from 1 to 1000"},
             {{"worksheet", "-o", out, "--count", "1001"}, 2, "from 1 to 1000"},
             {{"worksheet", "-o", out, "--seed", "1.5"}, 2, "whole number"},
             {{"worksheet", "-o", out, "--seed", "18446744073709551616"}, 2, "whole number"}}) {
        CAPTURE(bad.arguments);
        bad.arguments.emplace_back("--lang=en");
        const Result result = run_command(bad.arguments);
        CHECK(result.status == bad.status);
        CHECK_THAT(result.errors, mentions(bad.message));
        CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
    }
    CHECK(contents_of(scene) == text);
}

TEST_CASE("the same seed gives the same worksheet with its key on a new page") {
    const Scratch folder;
    const auto sheet = [&](const char* seed, const char* language) {
        REQUIRE(run_command({"worksheet", "-o", folder.path("a.html"), "--seed", seed, "--count",
                             "20", "--lang", language})
                    .status == 0);
        return contents_of(folder.path("a.html"));
    };
    const auto questions = [](const std::string& html) {
        const std::size_t start = html.find("<section");
        return html.substr(start, html.find("class=\"new-page\"") - start);
    };
    const std::string html = sheet("5", "en");
    CHECK(html == sheet("5", "en"));
    CHECK(questions(html) != questions(sheet("6", "en")));
    CHECK(count_of(questions(html), "<svg ") == 20);
    CHECK(count_of(html, "<section") == 40);
    CHECK_THAT(questions(html), !mentions("so P is"));
    CHECK_THAT(html, mentions("so P is") && !mentions("<script") && !mentions("href="));
    CHECK_THAT(sheet("5", "es"),
               mentions("lang=\"es\"") && mentions("Soluciones") && !mentions("Where is"));
}

TEST_CASE("an export asks before it replaces and never touches the scene") {
    using action::Answer;
    const Scratch folder;
    const std::vector<fs::path> files{folder.write("scene.svg", scene_json(scene_of({star})))};
    App program(Translator("en"), read_files(files));
    const DocumentController& documents = program.documents();
    program.apply(ShapeAction(action::AddShape{ShapeKind::circle}));
    program.apply(ShareCommand::export_png);
    REQUIRE(documents.dialog() == Dialog::save_file);
    CHECK(documents.starting_path() == folder.path("figure.png"));

    SECTION("replacing") {
        const std::string old = folder.write("old.png", "old");
        for (const Answer answer : {Answer::no, Answer::yes}) {
            CHECK(contents_of(old) == "old");
            program.apply(action::SaveTo{folder.path("old")});
            REQUIRE(documents.dialog() == Dialog::confirm_replace);
            program.apply(answer);
        }
        CHECK(load_png(old).size.width == 2 * program.camera().size.x);
        CHECK(english(program.notice()->text) == "Saved old.png.");
        CHECK(documents.document().origin().file == files[0]);
        CHECK(program.is_unsaved());
    }
    SECTION("errors keep the dialog") {
        for (const fs::path& path : {files[0], folder.path("none/a.png")}) {
            program.apply(action::SaveTo{path});
            REQUIRE(documents.dialog() == Dialog::error);
            program.apply(Answer::cancel);
        }
        program.apply(action::SaveTo{folder.path("a.svg")});
        CHECK(contents_of(folder.path("a.svg")).starts_with("<svg"));
        CHECK(load_scene(files[0]).scene.shapes.size() == 1);
    }
    SECTION("a scene saved afterwards is a scene") {
        program.apply(Answer::cancel);
        program.apply(FileCommand::save_as);
        program.apply(action::SaveTo{folder.path("b")});
        CHECK(load_scene(folder.path("b.json")).scene.shapes.size() == 2);
    }
    SECTION("a worksheet") {
        program.apply(ShareCommand::export_worksheet);
        program.apply(action::SaveTo{folder.path("sheet")});
        CHECK_THAT(contents_of(folder.path("sheet.html")), mentions("Answer key"));
    }
}
