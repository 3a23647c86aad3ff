// A game's own material in the workbench: sheets, hitboxes, y down, the clipboard and reloading.
#include <regex>

#include "app/base/upside_down.hpp"
#include "app/canvas/shapes/editing.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/explain/mistakes/mistake_check.hpp"
#include "app/explain/mistakes/suspects.hpp"
#include "app/io/file_watch.hpp"
#include "app/io/png.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/render/raster.hpp"
#include "app/scene/sheet.hpp"
#include "app/session/exports.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/masks.hpp"
#include "tests/support/sheets.hpp"

using namespace hitlab;
namespace fs = std::filesystem;

namespace {

std::string notice_of(const App& program) {
    return program.notice() ? english(program.notice()->text) : "";
}

/// The sheet under the shapes, in cells, at its diamond.
struct Fitted {
    Fitted() : png(folder.write("sheet.png", encode_png(four_frames()))) {
        program.apply(ViewId::fit);
        program.apply(action::OpenFiles{{png}});
        program.apply(action::SetCell{Side::a, {16, 16}});
        program.apply(SheetCommand::next_frame);
    }
    [[nodiscard]] const Fitting& fitting() const { return program.canvas().fitting().value(); }
    [[nodiscard]] const Sprite& sprite() const { return sprites_of(program.scene()).sprites.a; }
    void drag(Vec2 from, Vec2 to) const {
        program.apply(action::Press{{from, Snapping::off}});
        program.apply(action::Move{{to, Snapping::off}});
        program.apply(action::Release{});
    }

    Scratch folder;
    fs::path png;
    App program;
};

/// Pixel by pixel, from the sheet itself.
Misfit counted(const Scene& scene, int frame) {
    const Image sheet = four_frames();
    Misfit misfit;
    for (int y = -40; y < 56; ++y) {
        for (int x = -40; x < 56; ++x) {
            const bool solid =
                is_within({16, 16}, {x, y}) && sheet.pixels[sheet.index(16 * frame + x, y)].a > 0;
            const Vec2 center{x + 0.5, scene.y_axis == YAxis::down ? y + 0.5 : 15.5 - y};
            const bool covered = std::ranges::any_of(scene.shapes.all(), [&](const SceneShape& s) {
                return contains(s.shape(), center, BorderRule::half_open);
            });
            misfit.ghosts += covered && !solid ? 1 : 0;
            misfit.misses += solid && !covered ? 1 : 0;
        }
    }
    return misfit;
}

}  // namespace

TEST_CASE("ghosts and misses are those that a loop over the pixels counts") {
    Fitted app;
    RandomShapes rng(91);
    rng.origin = {8, 8};
    rng.unit = 2.5;
    for (int i = 0; i < 12; ++i) {
        if (i % 3 == 0) app.program.apply(ShapeCommand::remove_shape);
        rng.coarse = rng.one_in(2);
        app.program.apply(action::AddShape{ShapeKind::circle});
        const Scene& scene = app.program.scene();
        app.program.apply(
            action::Replace{scene.shapes.size() - 1, rng.exact_shape(), Edit::reshape});
        app.program.apply(ShapeCommand::toggle_y_axis);
        Misfit all;
        for (const int frame : {0, 1, 2}) {  // The blank cell is left out.
            all.ghosts += counted(app.program.scene(), frame).ghosts;
            all.misses += counted(app.program.scene(), frame).misses;
        }
        const Misfit current = counted(app.program.scene(), 1);
        REQUIRE(app.fitting().misfit(Frames::current) == current);
        REQUIRE(app.fitting().misfit(Frames::all) == all);
        REQUIRE(Misfit{app.fitting().ghosts()->solid_count(),
                       app.fitting().misses()->solid_count()} == current);
    }
}

TEST_CASE("a proposal is one ordinary shape with the figures of its row") {
    Fitted app;
    app.program.apply(SheetCommand::next_frame);
    for (const Hitbox hitbox : all_hitboxes()) {
        app.program.apply(ShapeCommand::toggle_y_axis);
        app.program.apply(action::Propose{hitbox});
        REQUIRE(app.program.scene().shapes.size() == 1);
        const Misfit misfit = counted(app.program.scene(), 2);
        CHECK(app.fitting().proposals()[static_cast<std::size_t>(hitbox)].misfit == misfit);
        CHECK((hitbox >= Hitbox::outline || misfit.misses == 0));
    }
    CHECK(app.fitting().proposals()[0].shape == Shape{Rectangle{{1, 1}, {14, 14}}});
    CHECK(app.fitting().proposals().back().cost > app.fitting().proposals()[0].cost);
    app.program.apply(action::SetOutlineVertices{3});
    CHECK(outer_ring(app.program.scene()).size() == 3);
    app.program.apply(action::SetOutlineVertices{1000});
    CHECK(counted(app.program.scene(), 2) == Misfit{});

    app.program.apply(action::FitToFrames{Frames::all});
    app.program.apply(action::Propose{Hitbox::hull});
    CHECK(app.fitting().misfit(Frames::all).misses == 0);
}

TEST_CASE("a hitbox that the frames share stays shared after its file is opened again") {
    Fitted app;
    app.program.apply(action::FitToFrames{Frames::all});
    app.program.apply(action::Propose{Hitbox::box});
    app.program.apply(FileCommand::save_as);
    app.program.apply(action::SaveTo{app.folder.path("hero.json")});
    const App later;
    later.apply(action::OpenFiles{{app.folder.path("hero.json")}});
    later.apply(action::Propose{Hitbox::hull});
    REQUIRE(later.scene().shapes.size() == 1);
    CHECK_FALSE(later.scene().shapes.entry(0).traits.frame);

    // The choice does not spread to a file whose frames have a hitbox each.
    app.program.apply(action::FitToFrames{Frames::each});
    app.program.apply(FileCommand::save_as);
    app.program.apply(action::SaveTo{app.folder.path("each.json")});
    later.apply(WorkspaceCommand::undo);
    later.apply(action::OpenFiles{{app.folder.path("each.json")}});
    later.apply(action::Propose{Hitbox::hull});
    CHECK(later.scene().shapes.size() > 1);
}

TEST_CASE("bad input is explained and changes nothing") {
    Fitted app;
    app.program.apply(action::SetFrame{Side::a, 3});
    const Scene scene = app.program.scene();
    const Sprite sprite = app.sprite();
    for (const auto& [action, cause] : std::vector<std::pair<Action, std::string>>{
             {action::Propose{Hitbox::hull}, "no solid pixel"},
             {action::SetCell{Side::a, {15, 16}}, "cells of 15×16 do not divide a sheet of 64×16"},
             {action::SetCell{Side::a, {128, 16}}, "do not divide"},
             {action::SetCell{Side::a, {0, 1.5}}, "whole numbers"},
             {action::SetFrame{Side::a, 4}, "from 1 to 4"},
             {action::Paste{"1 2 3 4 5"}, "odd count"},
             {action::Paste{"[[0,0],[1,1]]"}, "three vertices"},
             {action::Paste{"POINT (1 2)"}, "no area"},
             {action::Paste{""}, "no text"}}) {
        app.program.apply(action);
        CHECK_THAT(notice_of(app.program), mentions(cause));
        CHECK(app.program.scene() == scene);
        CHECK(app.sprite() == sprite);
    }
}

TEST_CASE("a frame's neighbours never leak into its mask however it is turned") {
    Fitted app;
    const std::int64_t diamond = app.fitting().frame()->solid_count();
    CHECK(diamond == 84);
    app.program.apply(ViewId::masks);
    app.program.apply(action::SelectSprite{Side::a});
    app.program.apply(action::SetFrame{Side::a, 3});
    for (const double angle : {0, 30, 45, 90}) {
        app.program.apply(action::SetAngle{angle});
        CHECK(app.program.sprites().comparison().mask(Side::a).solid_count() == 0);
    }
    app.program.apply(SheetCommand::next_frame);
    CHECK(app.program.sprites().comparison().mask(Side::a).solid_count() == 256);
}

TEST_CASE("a dragged rectangle becomes the frame without leaving the view") {
    Fitted app;
    app.program.apply(SheetCommand::pick_frame);
    REQUIRE(app.program.is_on(SheetCommand::pick_frame));
    app.drag({44.8, -13.2}, {35.1, -2.9});
    CHECK_FALSE(app.program.is_on(SheetCommand::pick_frame));
    const Sheet sheet = app.sprite().sheet.value();
    CHECK(frame_box(sheet.grid, sheet.frame) == PixelBox{35, 3, 45, 13});
    CHECK(app.fitting().frame()->solid_count() == 10 * 10 - 8 * 8 + 4);
}

TEST_CASE("a dragged rectangle that is a pixel out takes the cell that the gutters suggest") {
    Fitted app;
    app.program.apply(SheetCommand::pick_frame);
    app.drag({31.1, 0}, {48, -16});
    const Sheet sheet = app.sprite().sheet.value();
    CHECK(
        (sheet.grid.count() == 4 && frame_box(sheet.grid, sheet.frame) == PixelBox{32, 0, 48, 16}));
}

TEST_CASE("sheets and y down and the underlay are saved") {
    Fitted app;
    app.program.apply(action::SetUnderlay{Underlay{Side::a, Anchor::origin}});
    app.program.apply(action::Propose{Hitbox::box});
    CHECK(app.program.scene().shapes[0].shape() == Shape{Rectangle{{-6, -6}, {12, 12}}});
    app.program.apply(action::SaveTo{app.folder.path("scene.json")});
    const Scene scene = load_scene(app.folder.path("scene.json")).scene;
    CHECK(scene.y_axis == YAxis::down);
    CHECK(scene.underlay == app.program.scene().underlay);
    const Sprite sprite = scene.sprites.value().sprites.a;
    CHECK(sprite.image->pixels == app.sprite().image->pixels);
    CHECK(sheet_of(sprite).image->pixels == four_frames().pixels);
    CHECK(sheet_of(sprite).frame == 1);

    const std::string text = std::regex_replace(contents_of(app.folder.path("scene.json")),
                                                std::regex(R"("count": \[4)"), R"("count": [5)");
    CHECK_THROWS_AS(parse_scene({"scene", text}), FileError);
}

TEST_CASE("a mask is saved pixel for pixel") {
    Fitted app;
    app.program.apply(SheetCommand::save_mask);
    app.program.apply(action::SaveTo{app.folder.path("mask")});
    const Image image = load_png(app.folder.path("mask.png"));
    CHECK(mask_of(image.pixels, image.size.width, image.size.height) == *app.fitting().frame());
}

TEST_CASE("with the answer hidden the frame shows no ghosts and no misses") {
    Fitted app;
    app.program.apply(action::Propose{Hitbox::box});
    CHECK(app.program.figure().backdrop.drawing.stamps.size() == 3);
    app.program.apply(WorkspaceCommand::toggle_answer);
    CHECK(app.program.figure().backdrop.drawing.stamps.size() == 1);
}

TEST_CASE("what is copied pastes back") {
    App program;
    program.apply(CopyCommand::shape);
    const std::string text = program.session().take_clipboard_request().copy.value();
    program.apply(ShareCommand::paste);
    CHECK(program.session().take_clipboard_request().paste);
    program.apply(action::Paste{text});
    REQUIRE(program.scene().shapes.size() == 2);
    CHECK(program.scene().shapes[1].shape() ==
          moved(program.scene().shapes[0].shape(), step_aside(program.editor())));
    program.apply(WorkspaceCommand::undo);
    CHECK(program.scene().shapes.size() == 1);
}

TEST_CASE("y down mirrors the picture and changes no number or verdict") {
    Shape ellipse = class_circle;
    ellipse.transform = {{1, 0.4}, 25, {9, 1}};
    App program(Translator(), work_of(scene_of({class_polygon, ellipse})));
    program.apply(Layer::grid);
    program.apply(Layer::field);
    const Backdrop up = program.figure().backdrop;
    const Scene before = program.scene();
    program.apply(ShapeCommand::toggle_y_axis);
    const Backdrop down = program.figure().backdrop;
    CHECK(program.scene().shapes == before.shapes);
    CHECK(program.result().verdict.location == Location::inside);

    const Image a = Rasteriser().draw(up.drawing, Theme::light, 1);
    const Image b = Rasteriser().draw(down.drawing, Theme::light, 1);
    const Field& field = *up.shading.field;
    int differing = 0;
    for (int y = 0; y < a.size.height; ++y) {
        for (int x = 0; x < a.size.width; ++x) {
            const int mirrored = b.pixels[b.index(x, a.size.height - 1 - y)].a;
            const float distance =
                down.shading.field
                    ->distances[sample_index(field.grid, x / 2, field.grid.rows - 1 - y / 2)];
            if (std::abs(a.pixels[a.index(x, y)].a - mirrored) > 40 ||
                std::abs(field.distances[sample_index(field.grid, x / 2, y / 2)] - distance) > 0.5F)
                ++differing;
        }
    }
    CHECK(differing == 0);
    CHECK(a.pixels != b.pixels);

    const double seen = program.camera().to_canvas(before.point).y;
    program.apply(action::Nudge{{0, 1}, Stride::normal});
    CHECK(program.camera().to_canvas(program.scene().point).y < seen);
    CHECK(program.words()(tr("{0} rises", std::string("AB"))) == "AB falls");
    program.apply(WorkspaceCommand::undo);
    program.apply(WorkspaceCommand::undo);
    CHECK(program.camera().y_axis == YAxis::up);
}

TEST_CASE("every explanation that says up or down has a mirror image") {
    const std::regex literal(R"re(tr\(\s*"([^"]*)"(\s*"([^"]*)")?(\s*"([^"]*)")?)re");
    const std::regex upright(
        R"(\b(above|below|top|bottom|rises|rising|clockwise|(its|your) (left|right)|left of u|lower end)\b)");
    int found = 0;
    for (const auto& entry : fs::recursive_directory_iterator(HITLAB_SOURCE_DIR "/app")) {
        const std::string path = entry.path().string();
        if (!path.ends_with(".cpp") ||
            !std::regex_search(path, std::regex("app/(kinds|explain)/(?!mask_|bit_|files/)")))
            continue;
        const std::string source = contents_of(path);
        for (std::sregex_iterator at(source.begin(), source.end(), literal);
             at != std::sregex_iterator(); ++at) {
            const std::string text = at->str(1) + at->str(3) + at->str(5);
            const bool symmetric = text.find("rising and falling") != std::string::npos ||
                                   text.find("is between the bottom and top") != std::string::npos;
            if (symmetric || !std::regex_search(text, upright)) continue;
            CAPTURE(text);
            CHECK(upside_down(text) != text);
            ++found;
        }
    }
    CHECK(found > 20);
}

TEST_CASE("a changed PNG is reloaded with the camera and the frame and the paint kept") {
    Fitted app;
    app.program.apply(ViewId::masks);
    app.program.apply(action::SetOffset{{40, 3}});
    app.program.apply(action::SelectSprite{Side::a});
    app.program.apply(MaskCommand::paint_tool);
    app.drag({0.5, -0.5}, {0.5, -0.5});
    app.program.apply(SheetCommand::next_frame);
    app.program.apply(SheetCommand::previous_frame);
    const Camera camera = app.program.camera();
    CHECK(watched_files(app.program.document()) == std::vector{app.png});

    Image next = four_frames();
    next.pixels[next.index(31, 15)] = sheet_green;
    const std::string bytes = encode_png(next);
    const Sprite before = app.sprite();
    app.folder.write("sheet.png", bytes.substr(0, bytes.size() / 2));
    app.program.apply(action::Reload{app.png});
    CHECK(app.sprite() == before);
    CHECK(app.program.dialog() == Dialog::none);

    app.folder.write("sheet.png", bytes);
    app.program.apply(action::Reload{app.png});
    const Comparison& comparison = app.program.sprites().comparison();
    CHECK(comparison.mask(Side::a).is_solid({15, 15}));
    CHECK(comparison.mask(Side::a).is_solid({0, 0}));
    CHECK(comparison.mask(Side::a).solid_count() == 86);
    CHECK(comparison.offset() == Pixel{40, 3});
    CHECK(app.program.camera() == camera);
}

TEST_CASE("a changed outline is reloaded round the edits") {
    const Scratch folder;
    const auto write = [&](int size, const std::string& end = "))") {
        const std::string side = std::to_string(size);
        return fs::path(folder.write("a.wkt", "POLYGON((0 0, " + side + " 0, 0 4)) POLYGON((9 9, " +
                                                  side + " 9, 9 8" + end));
    };
    const fs::path path = write(4);
    App program(Translator(), read_files({&path, 1}));
    const Camera camera = program.camera();
    program.apply(action::Reload{write(5)});
    CHECK(outer_ring(program.scene())[1] == Vec2{5, 0});
    CHECK_FALSE(program.is_unsaved());
    program.apply(action::Reload{write(6, "")});
    CHECK(outer_ring(program.scene())[1] == Vec2{5, 0});

    Shape moved = program.scene().shapes[0].shape();
    moved.transform.translate = {1, 1};
    program.apply(action::Replace{0, moved, Edit::move_shape});
    program.apply(action::Replace{1, class_circle, Edit::reshape});
    program.apply(action::Reload{write(7)});
    CHECK(shapes_in(program.scene()) ==
          std::vector{Shape{polygon_of({{{0, 0}, {7, 0}, {0, 4}}}).geometry, moved.transform},
                      class_circle});
    CHECK_THAT(notice_of(program), mentions("stay as they are"));
    CHECK(program.camera() == camera);
    CHECK(program.is_unsaved());
}

TEST_CASE("a file is reported once it has stopped changing") {
    const Scratch folder;
    const std::vector<fs::path> files{folder.write("a", "1")};
    FileWatch watch;
    CHECK(watch.look(files).empty());
    for (const char* growing : {"12", "123"}) {
        folder.write("a", growing);
        CHECK(watch.look(files).empty());
    }
    CHECK(watch.look(files) == files);
    CHECK(watch.look(files).empty());
    fs::remove(files[0]);
    CHECK(watch.look(files).empty());
    CHECK(watch.look(files).empty());
}

TEST_CASE("a game's wrong answer leads back to the mistake that gave it") {
    for (const Mistake mistake : mistakes_in(QueryKind::point)) {
        const Scene scene = counterexample_scene(mistake, "a");
        const bool said =
            MistakeCheck(mistake, scene.shapes).answers(0, scene.point).said != Location::outside;
        CAPTURE(id_of(mistake));
        CHECK(std::ranges::count(
                  diagnose(said ? Claim::hit : Claim::miss, scene.shapes[0], scene.point).suspects,
                  mistake) == 1);
        CHECK(diagnose(said ? Claim::miss : Claim::hit, scene.shapes[0], scene.point).right);
    }
    CHECK(diagnose(Claim::miss, {"a", class_circle}, {3, 2}).suspects ==
          std::vector{Mistake::unsquared_radius});
    CHECK(diagnose(Claim::hit, {"a", class_circle}, {30, 2}).suspects.empty());

    const Mask wide = mask_where(100, 1, [](int x, int) { return x == 90; });
    const Mask dot = mask_where(1, 1, [](int, int) { return true; });
    CHECK(std::ranges::count(diagnose(Claim::miss, wide, dot, {90, 0}).suspects,
                             Mistake::one_word) == 1);
}

TEST_CASE("a proposal and the user's own shape are counted apart") {
    Fitted app;
    app.program.apply(action::Paste{"[[0,0],[16,0],[16,16],[0,16]]"});
    const Misfit own = app.fitting().misfit(Frames::current);
    app.program.apply(action::Propose{Hitbox::hull});
    CHECK(app.fitting().misfit(Frames::current) ==
          app.fitting().proposals()[static_cast<std::size_t>(Hitbox::hull)].misfit);
    CHECK(app.fitting().misfit(Frames::current) != own);
    app.program.apply(action::Select{0, {}});
    CHECK(app.fitting().misfit(Frames::current) == own);
}

TEST_CASE("a cell size can be typed side by side after a frame was dragged") {
    Fitted app;
    app.program.apply(SheetCommand::pick_frame);
    app.drag({0.1, -0.1}, {14.9, -10.9});
    const PixelSize dragged = app.sprite().image->size;
    REQUIRE(dragged == PixelSize{15, 11});
    app.program.apply(action::SetCell{Side::a, {16, 1.0 * dragged.height}});
    CHECK(app.sprite().image->size == PixelSize{16, 16});
}
