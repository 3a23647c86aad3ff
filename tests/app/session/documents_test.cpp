
#include <set>

#include "app/kinds/files/scene_file.hpp"
#include "app/scene/examples.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"

using namespace hitlab;
using action::Answer;

namespace {

App edited(const std::string& path = "") {
    App program;
    if (!path.empty()) program.apply(action::OpenFiles{{path}});
    program.apply(action::AddShape{ShapeKind::circle});
    return program;
}

}  // namespace

TEST_CASE("the examples begin with the scenes of the class") {
    const std::vector<Example> all = examples(Translator());
    const std::array expected{class_polygon, class_circle, class_rectangle, class_rotated,
                              class_triangle};
    for (std::size_t i = 0; i < expected.size(); ++i)
        CHECK(shapes_in(all.at(i).scene) == std::vector{expected[i]});
    std::set<ShapeKind> kinds;
    for (const Shape& shape : shapes_in(all.at(9).scene)) kinds.insert(kind_of(shape));
    CHECK(kinds.size() == kind_ids.all.size());
}

TEST_CASE("save asks for a name once and then writes to it") {
    const Scratch folder;
    App program = edited();
    program.apply(FileCommand::save);
    CHECK(program.dialog() == Dialog::save_file);
    program.apply(action::SaveTo{folder.path("mine")});
    CHECK_FALSE(program.is_unsaved());
    program.apply(action::SetPoint{{1, 1}});
    CHECK(program.is_unsaved());
    program.apply(FileCommand::save);
    CHECK(program.dialog() == Dialog::none);
    CHECK(load_scene(folder.path("mine.json")).scene.point == Vec2{1, 1});
}

TEST_CASE("an imported file is never overwritten and another only after a yes") {
    const Scratch folder;
    const std::string geojson =
        R"({"type": "Polygon", "coordinates": [[[0, 0], [4, 0], [0, 3], [0, 0]]]})";
    const std::string path = folder.write("map.json", geojson);
    App program = edited(path);
    CHECK(suggested_path(program.document().origin(), Translator()) ==
          folder.path("map.hitlab.json"));
    program.apply(FileCommand::save);
    program.apply(action::SaveTo{folder.path("./map.json")});
    CHECK(program.dialog() == Dialog::error);
    CHECK(contents_of(path) == geojson);

    program.apply(Answer::cancel);
    const std::string other = folder.write("other.json", "mine");
    program.apply(action::SaveTo{other});
    program.apply(Answer::no);
    CHECK(contents_of(other) == "mine");
    program.apply(action::SaveTo{other});
    program.apply(Answer::yes);
    CHECK(load_scene(other).scene.shapes.size() == 2);
}

TEST_CASE("leaving with unsaved changes asks") {
    const Scratch folder;
    App program = edited();
    program.apply(FileCommand::quit);
    REQUIRE(program.dialog() == Dialog::confirm_discard);
    SECTION("cancel stays, and a later save does not quit") {
        program.apply(Answer::cancel);
        program.apply(action::SaveTo{folder.path("a.json")});
        CHECK_FALSE(program.documents().has_quit());
    }
    SECTION("discard leaves") {
        program.apply(Answer::no);
        CHECK(program.documents().has_quit());
    }
    SECTION("save leaves only once the file is written") {
        program.apply(Answer::yes);
        program.apply(action::SaveTo{folder.path("no/such.json")});
        CHECK_FALSE(program.documents().has_quit());
        program.apply(Answer::cancel);
        program.apply(action::SaveTo{folder.path("a.json")});
        CHECK(program.documents().has_quit());
    }
}

TEST_CASE("playing with an example or undoing every edit leaves nothing to save") {
    App program = edited();
    program.apply(WorkspaceCommand::undo);
    program.apply(action::SetPoint{{5, 2}});
    program.apply(FileCommand::quit);
    CHECK(program.documents().has_quit());
}

TEST_CASE("saving on the way to reopening the same file keeps what was saved") {
    const Scratch folder;
    const std::string path = folder.write("a.json", contents_of(fixture_path));
    App program = edited(path);
    program.apply(action::OpenFiles{{path}});
    program.apply(Answer::yes);
    CHECK(program.scene().shapes.size() == 7);
}

TEST_CASE("a bad file leaves the open scene as it was") {
    const Scratch folder;
    App program = edited();
    const Scene before = program.scene();
    program.apply(action::OpenFiles{{fixture_path, folder.write("bad.json", "{\"shapes\": [1]}")}});
    CHECK_THAT(english(program.documents().dialog_subject()),
               mentions("bad.json: line 1, column 13"));
    CHECK(program.scene() == before);
}

TEST_CASE("the language changes live and takes an example's names with it") {
    App program;
    program.apply(PreferenceCommand::next_language);
    CHECK(program.scene().shapes[0].name() == "bandera");
    CHECK_FALSE(program.is_unsaved());
    program.apply(action::AddShape{ShapeKind::circle});
    program.apply(ShapeCommand::duplicate);
    program.apply(PreferenceCommand::next_language);
    CHECK(program.scene().shapes[2].name() == "círculo 2");
    CHECK(program.is_unsaved());
}

TEST_CASE("no two commands of a view share a shortcut") {
    const App program;
    for (const ViewType& type : all_views()) {
        program.apply(type.id);
        const CommandList commands = program.session().commands();
        for (const CommandInfo& info : commands.all()) {
            CAPTURE(view_ids[type.id], english(info.label));
            CHECK(commands.find(info.command) == &info);
            for (const KeyPress press : info.shortcuts)
                CHECK((commands.action_for(press).value().as<Command>() == info.command));
        }
    }
}

TEST_CASE("an outline that is being drawn is not dropped by another command") {
    App program;
    program.apply(ShapeCommand::draw_polygon);
    program.apply(action::Press{{{7, 1}}});
    program.apply(action::Release{});
    program.apply(ShapeCommand::draw_polygon);
    program.apply(action::AddShape{ShapeKind::circle});
    CHECK(program.editor().draft().value().vertices.size() == 1);
}

TEST_CASE("a scene that opens in the drone's view is what the drone flies over") {
    const Scratch folder;
    const std::vector<std::filesystem::path> files{folder.write(
        "a.json",
        R"({"view": "drone", "shapes": [{"kind": "circle", "center": [0, 0], "radius": 4}]})")};
    CHECK(App(Translator(), read_files(files)).drone().zones().shapes().size() == 1);
    App running;
    running.apply(action::OpenFiles{files});
    CHECK(running.drone().zones().shapes().size() == 1);
}

TEST_CASE("an action that nobody takes fails a test") {
    const App app;
    CHECK_THROWS_WITH(app.apply(DroneCommand::play), mentions("DroneCommand"));
    CHECK_NOTHROW(app.apply(action::Tick{1}));
}
