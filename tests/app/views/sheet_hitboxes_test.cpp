// A sprite's hitboxes belong to that sprite, and an export is what the screen shows.
#include <regex>

#include "app/io/png.hpp"
#include "app/scene/gutters.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/headless.hpp"

using namespace hitlab;

namespace {

constexpr int cell = 24;
constexpr int drawn_frames = 5;

/// Six cells in a row. The last is empty, and each of the others has an L of its own size.
Image six_cells(int thickness = 5) {
    Image image;
    image.reset({6 * cell, cell});
    for (int frame = 0; frame < drawn_frames; ++frame) {
        for (int y = 3; y < 15 + frame; ++y) {
            for (int x = 2; x < (y < 3 + thickness ? 21 - frame : 2 + thickness); ++x)
                image.pixels[image.index(frame * cell + x, y)] = {200, 90, 40, 255};
        }
    }
    return image;
}

void open_six_cells(const App& app, const Scratch& folder) {
    app.apply(ViewId::fit);
    app.apply(action::OpenFiles{{folder.write("hero.png", encode_png(six_cells()))}});
    app.apply(SheetCommand::take_suggestion);
}

/// The pieces that Matter.js would be given for a frame, as one list of shapes.
ShapeList exported_frame(const Scene& scene, int frame) {
    const std::string text = exported(scene, ExportTarget::matter, {}, Translator()).text;
    static const std::regex row(R"(frame: (\d+), radius: (\S+), vertices: \[(.*)\])");
    static const std::regex vertex(R"(x: (\S+), y: (\S+) )");
    std::vector<SceneShape> pieces;
    for (std::sregex_iterator found(text.begin(), text.end(), row), end; found != end; ++found) {
        if (const int of = std::stoi((*found)[1]); of != 0 && of != frame + 1) continue;
        const std::string vertices = (*found)[3];
        Ring ring;
        for (std::sregex_iterator at(vertices.begin(), vertices.end(), vertex); at != end; ++at)
            ring.push_back({std::stod((*at)[1]), downward(scene.y_axis) * std::stod((*at)[2])});
        const double radius = std::stod((*found)[2]);
        pieces.emplace_back(
            "piece", radius > 0 ? Shape{Circle{ring[0], radius}} : Shape{Polygon{{{{ring}}}}});
    }
    return ShapeList(pieces);
}

int frames_exported(const App& app) {
    int count = 0;
    for (int frame = 0; frame < 6; ++frame)
        count += exported_frame(app.scene(), frame).size() > 0 ? 1 : 0;
    return count;
}

Misfit misfit_of(const App& app) { return app.canvas().fitting().value().misfit(Frames::all); }

void drag_a_corner(const App& app, Vec2 from, Vec2 by) {
    app.apply(action::Press{{from}});
    app.apply(action::Move{{from + by}});
    app.apply(action::Release{});
}

void act_at_random(const App& app, const Scratch& folder, RandomShapes& rng) {
    switch (rng.between(0, 10)) {
        case 0: return app.apply(action::FitToFrames{static_cast<Frames>(rng.between(0, 2))});
        case 1: return app.apply(action::SetFrame{Side::a, 1.0 * rng.between(0, 5)});
        case 2: return app.apply(rng.one_in(3) ? WorkspaceCommand::redo : WorkspaceCommand::undo);
        case 3: return app.apply(action::SetPieceVertices{1.0 * rng.between(3, 8)});
        case 4: return app.apply(ShapeCommand::toggle_y_axis);
        case 5:
            return app.apply(action::SetUnderlay{
                Underlay{Side::a, rng.one_in(2) ? Anchor::origin : Anchor::corner}});
        case 6:
            return app.apply(action::OpenFiles{
                {folder.write("hero.png", encode_png(six_cells(rng.between(4, 7))))}});
        case 7: return drag_a_corner(app, {2, 3}, {1.0 * rng.between(-2, 2), -2});
        default:
            return app.apply(action::Propose{
                rng.among(std::vector{Hitbox::box, Hitbox::circle, Hitbox::capsule, Hitbox::hull,
                                      Hitbox::outline, Hitbox::convex})});
    }
}

/// How many sample points, away from the outlines, do the screen and the export disagree about?
int disagreements(const App& app, int frame, RandomShapes& rng) {
    app.apply(action::SetFrame{Side::a, 1.0 * frame});
    const Scene& scene = app.scene();
    const ShapeList pieces = exported_frame(scene, frame);
    int count = 0;
    for (int i = 0; i < 300; ++i) {
        const Vec2 p{rng.uniform(-cell, cell), rng.uniform(-cell, cell)};
        const Location shown = locate(scene.shapes.all(), p, 0.05).location;
        if (shown != Location::border && shown != locate(pieces.all(), p).location) ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("Fit opens on a sprite with a proposal, and leaves the example as it was") {
    const App app;
    const std::vector<Shape> example = shapes_in(app.scene());
    app.apply(ViewId::fit);
    CHECK((app.canvas().fitting().has_value() && app.scene().shapes.size() == 1));
    CHECK(shapes_in(app.scene()) != example);
    app.apply(ViewId::shapes);
    CHECK((shapes_in(app.scene()) == example && !app.is_unsaved()));
}

TEST_CASE("the gutters of a sheet suggest its cells") {
    CHECK(suggested_grid(six_cells(), {}).value().count() == 6);
    for (const int side : {16, 32, 48, 64}) {
        for (int count = 2; count < 9; ++count) {
            Image narrow;
            narrow.reset({side * count, side});
            for (int x = 0; x < side * count; ++x)
                narrow.pixels[narrow.index(x, 5)].a =
                    std::abs(x % side - side / 2) <= side / 8 ? 255 : 0;
            CAPTURE(side, count);
            CHECK(suggested_grid(narrow, {}).value() ==
                  FrameGrid{.cell = {side, side}, .columns = count});
        }
    }
    Image one;
    one.reset({cell, cell});
    std::fill_n(one.pixels.begin() + 100, 200, Color{0, 0, 0, 255});
    CHECK_FALSE(suggested_grid(one, {}));
}

TEST_CASE("every frame that is given a hitbox keeps it") {
    const Scratch folder;
    const App app;
    open_six_cells(app, folder);
    app.apply(action::Propose{Hitbox::convex});
    app.apply(SheetCommand::next_frame);
    app.apply(action::Propose{Hitbox::convex});
    CHECK(frames_exported(app) == 2);
    CHECK(exported_frame(app.scene(), 0).bounds() == Box{{2, 3}, {21, 15}});
    CHECK(exported_frame(app.scene(), 1).bounds() == Box{{2, 3}, {20, 16}});
    app.apply(action::FitToFrames{Frames::each});
    CHECK(frames_exported(app) == drawn_frames);
    app.apply(action::OpenFiles{{folder.write("hero.png", encode_png(six_cells(6)))}});
    CHECK((frame_count(app.scene()) == 6 && frames_exported(app) == drawn_frames));
}

TEST_CASE("a sheet that comes back after another has its cut and its hitboxes") {
    const Scratch folder;
    const App app;
    open_six_cells(app, folder);
    app.apply(action::Propose{Hitbox::circle});
    app.apply(action::Propose{Hitbox::box});
    app.apply(WorkspaceCommand::undo);
    app.apply(action::FitToFrames{Frames::each});
    CHECK(std::holds_alternative<Circle>(app.scene().shapes[0].shape().geometry));
    app.apply(action::SetUnderlay{});
    app.apply(action::OpenFiles{{folder.write("slime.png", encode_png(six_cells(7)))}});
    CHECK(is_empty(app.scene().shapes.bounds()));
    app.apply(action::OpenFiles{{folder.path("hero.png")}});
    CHECK((frame_count(app.scene()) == 6 && frames_exported(app) == drawn_frames));
}

TEST_CASE("a proposal for the whole sheet is made again for each frame when it is cut") {
    const Scratch folder;
    const App app;
    app.apply(ViewId::fit);
    app.apply(action::OpenFiles{{folder.write("hero.png", encode_png(six_cells()))}});
    app.apply(action::Propose{Hitbox::box});
    app.apply(SheetCommand::take_suggestion);
    CHECK(exported_frame(app.scene(), 1).bounds() == Box{{2, 3}, {20, 16}});
}

TEST_CASE("One for each keeps the hitboxes that frames have, and a new sprite takes none of them") {
    const Scratch folder;
    const App app;
    open_six_cells(app, folder);
    app.apply(action::Propose{Hitbox::hull});
    drag_a_corner(app, {2, 3}, {-2, -2});
    app.apply(action::FitToFrames{Frames::each});
    CHECK((frames_exported(app) == drawn_frames &&
           exported_frame(app.scene(), 0).bounds().min == Vec2{0, 1}));
    app.apply(ViewId::masks);
    app.apply(action::SelectSprite{Side::a});
    app.apply(action::OpenFiles{{folder.write("slime.png", encode_png(six_cells(7)))}});
    CHECK(is_empty(app.scene().shapes.bounds()));
}

TEST_CASE("a corner that pieces share moves in all of them") {
    const Scratch folder;
    const App app;
    open_six_cells(app, folder);
    app.apply(action::Propose{Hitbox::convex});
    const auto pieces_at = [&](Vec2 corner) {
        return std::ranges::count_if(
            std::get<Polygon>(app.scene().shapes[0].shape().geometry).parts,
            [&](const Part& part) { return std::ranges::count(part.rings[0], corner) > 0; });
    };
    const auto sharing = pieces_at({7, 8});
    REQUIRE(sharing > 1);
    drag_a_corner(app, {7, 8}, {2, 2});
    CHECK((pieces_at({7, 8}) == 0 && pieces_at({9, 10}) == sharing));
}

TEST_CASE("the hitboxes stay on their sprite, and other shapes stay out of its export") {
    const Scratch folder;
    const App app;
    app.apply(action::Paste{
        R"({"shapes": [{"name": "mine", "kind": "circle", "center": [4, 4], "radius": 2}]})"});
    REQUIRE(app.scene().shapes.size() == 2);
    open_six_cells(app, folder);
    app.apply(action::FitToFrames{Frames::each});
    app.apply(action::Propose{Hitbox::convex});
    CHECK_THAT(exported(app.scene(), ExportTarget::matter, {}, Translator()).text,
               !mentions("mine") && !mentions("flag"));
    const Misfit fitted = misfit_of(app);
    for (int turn = 0; turn < 2; ++turn) {
        app.apply(ShapeCommand::toggle_y_axis);
        CHECK(misfit_of(app) == fitted);
    }
    app.apply(action::SetUnderlay{Underlay{Side::a, Anchor::origin}});
    app.apply(action::SetUnderlay{});
    app.apply(ShapeCommand::toggle_y_axis);
    app.apply(action::SetUnderlay{Underlay{}});
    CHECK(misfit_of(app) == fitted);
}

TEST_CASE("changing the frame is no step of undo") {
    const Scratch folder;
    const App app;
    open_six_cells(app, folder);
    app.apply(action::Propose{Hitbox::box});
    app.apply(FitCommand::play);
    for (int i = 0; i < 3; ++i) app.apply(action::Tick{0.2});
    app.apply(WorkspaceCommand::undo);
    CHECK(app.scene().shapes.size() == 0);
    app.apply(SheetCommand::next_frame);
    app.apply(WorkspaceCommand::redo);
    CHECK(frames_exported(app) == 1);
}

TEST_CASE("Fit shows a strip of the frames, and says what an export holds") {
    const Scratch folder;
    Headless window({1280, 1400});
    open_six_cells(window.program, folder);
    window.program.apply(action::Propose{Hitbox::box});
    window.settle();
    CHECK_THAT(window.text(), mentions("Frames with a hitbox: 1 of 5. None yet for: 2, 3, 4, 5."));
    window.use("Frame 3");
    CHECK(frame_shown(window.program.scene()) == 2);
}

TEST_CASE("after random actions in Fit, the export is each frame's hitbox on the screen") {
    const Scratch folder;
    int compared = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        RandomShapes rng(seed);
        const App app;
        open_six_cells(app, folder);
        for (int i = 0; i < 25; ++i) act_at_random(app, folder, rng);
        app.apply(action::SetFrame{Side::a, 0});
        if (is_empty(app.scene().shapes.bounds())) continue;
        for (int frame = 0; frame < frame_count(app.scene()); ++frame, ++compared)
            CHECK(disagreements(app, frame, rng) == 0);
    }
    CHECK(compared > 100);
}
