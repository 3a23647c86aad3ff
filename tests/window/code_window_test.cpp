// Writing a function in the real program, on an Xvfb that the test starts for itself.
#include "app/kinds/files/scene_file.hpp"
#include "app/session/storage/study_record_json.hpp"
#include "tests/window/twinned.hpp"

using namespace hitlab;

TEST_CASE("a wrong function is mended in the editor of the real window") {
    const VirtualDisplay display;
    if (display.name().empty()) return skip("Xvfb is not installed");
    const Scratch folder;
    const Scene scene{.code = {CodeTask::circle}};
    const Attempt wrong{
        std::string("const f = (p, c, r) => (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= r")};
    std::filesystem::create_directory(folder.path("hitlab"));
    folder.write("hitlab/answers.json",
                 study_record_json({.code = {{own_code_key(CodeTask::circle), wrong}}}));
    folder.write("a.json", scene_json(scene, ViewId::code));
    Work work = work_of(scene, ViewId::code);
    work.then.emplace_back(action::KeepCode{own_code_key(CodeTask::circle), wrong});
    Twinned app(display, folder, {"a.json"}, work);
    const Box results = app.headless.output.layout.results;
    const Vec2 edge_of_marks{center_of(results).x, results.min.y + 12};
    REQUIRE(app.shows(edge_of_marks, Role::mismatch));

    app.use("Next failing case");
    app.use("Your function");
    app.window.press({"KP_Multiply"});
    app.window.press({"r"});
    REQUIRE(app.shows(edge_of_marks, Role::first));
    CHECK(eventually([&] {
        return contents_of(folder.path("hitlab/answers.json")).find("<= r*r") != std::string::npos;
    }));
}
