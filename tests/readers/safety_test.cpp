// What the program must not do to a user's files, terminal or spreadsheet.
#include "tests/app/command_line.hpp"
#include "tests/readers/reading.hpp"
#include "tests/support/app.hpp"

using namespace hitlab;

namespace {

std::string disc_named(const std::string& name) {
    return R"({"kind": "circle", "center": [0, 0], "radius": 1, "name": ")" + name + "\"}";
}

}  // namespace

TEST_CASE("no output option writes over a file of another type") {
    const Scratch folder;
    const std::string scene = contents_of(fixture_path);
    for (const std::string name : {"mine.json", "mine.png", "mine.svg", "mine.html"}) {
        const std::string path = folder.write(name, scene);
        for (const std::vector<std::string>& command :
             std::vector<std::vector<std::string>>{{"--screenshot", path},
                                                   {"worksheet", "-o", path},
                                                   {"render", fixture_path, "-o", path}}) {
            const Result result = run_command(command);
            CAPTURE(command, result.errors);
            CHECK(result.status != 0);
            CHECK_FALSE(result.window);
            CHECK(contents_of(path) == scene);
        }
    }
}

TEST_CASE("an output may replace its own kind, but never an input") {
    const Scratch folder;
    const std::string figure = folder.write("a.svg", "");
    const std::string image = folder.path("a.png");
    for (int round = 0; round < 2; ++round) {
        CHECK(run_command({"render", fixture_path, "-o", figure, "--show", "none"}).status == 0);
        CHECK(run_command({"render", fixture_path, "-o", image, "--size", "64x64"}).status == 0);
        CHECK(run_command({"worksheet", "-o", folder.path("a.html"), "--count", "1"}).status == 0);
    }
    CHECK(run_command({"--screenshot", image}).window);
    CHECK_FALSE(run_command({image, "--screenshot", image}).window);
    CHECK_THAT(run_command({"render", figure, "-o", figure, "--lang", "en"}).errors,
               mentions("also being read"));
}

TEST_CASE("Save asks for another name rather than erase comments") {
    const Scratch folder;
    const std::string typed = "{\"shapes\": [ // for Tuesday\n" + disc_named("a") + "]}";
    const std::filesystem::path path = folder.write("class.json", typed);
    App program(Translator("en"), read_files(std::array{path}));
    program.apply(FileCommand::save);
    REQUIRE(program.dialog() == Dialog::confirm_erase_comments);
    program.apply(action::Answer::no);
    REQUIRE(program.dialog() == Dialog::save_file);
    program.apply(action::SaveTo{program.documents().starting_path()});
    CHECK(contents_of(path) == typed);
    CHECK(load_scene(folder.path("class-edited.json")).scene.shapes.size() == 1);
    CHECK_FALSE(has_comments(
        folder.write("url.json", "{\"shapes\": [" + disc_named("http://a /* b */") + "]}")));
}

TEST_CASE("a name reaches neither the terminal's controls nor a spreadsheet's formulas") {
    const Scratch folder;
    const auto output = [&](const std::string& names, std::vector<std::string> command) {
        command.insert(command.end(),
                       {folder.write("s.json", "{\"shapes\": [" + names + "]}"), "--point", "0,0"});
        const Result result = run_command(command);
        return result.out + result.errors;
    };
    for (const char* verb : {"classify", "explain"}) {
        for (const char* format : {"text", "json", "csv", "js"}) {
            const std::string text =
                output(disc_named(R"(a\u001b]0;x\u0007\u009b2J)"), {verb, "--format", format});
            CAPTURE(text);
            CHECK(text.find_first_of("\x1b\x07\x9b") == std::string::npos);
        }
    }
    CHECK_THAT(output(disc_named("ok;=1+1"), {"classify", "--format", "csv"}),
               mentions(",ok;'=1+1\n"));
    CHECK_THAT(
        output(disc_named("ok") + "," + disc_named(" @SUM(1)"), {"classify", "--format", "csv"}),
        mentions(",ok;' @SUM(1)\n"));
}

TEST_CASE("a failed open leaves the scene as it was") {
    App program(Translator("en"));
    const Scene before = program.scene();
    program.apply(action::OpenFiles{{cases_folder + "kml_polygon_hole.kml"}});
    CHECK_THAT(english(program.documents().dialog_subject()),
               mentions("not a format that hitlab reads"));
    program.apply(action::Answer::cancel);
    program.apply(action::Paste{contents_of(cases_folder + "godot_polygon_transforms.tscn")});
    CHECK_THAT(english(program.notice().value().text), mentions("not a format that hitlab reads"));
    CHECK(program.scene() == before);
}
