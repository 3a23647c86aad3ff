#include "app/session/recovery/recovery.hpp"

#include "app/kinds/files/scene_file.hpp"
#include "app/session/recovery/recovery_file.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/processes.hpp"

using namespace hitlab;
using action::Answer;

namespace {

/// One run of the program. Unless it quits, its end is a crash.
struct Run {
    explicit Run(const Scratch& folder)
        : recovery(folder.path(), program.session(), std::chrono::milliseconds(1)) {}

    void apply(const Action& action) {
        program.apply(action);
        recovery.update();
    }

    [[nodiscard]] std::size_t shapes_on_offer() const {
        return (program.documents().offered_work() != nullptr)
                   ? program.documents().offered_work()->screen.scene.shapes.size()
                   : 0;
    }

    App program;
    Recovery recovery;
};

/// The first example has one shape.
void crash_with(std::size_t shapes, const Scratch& folder) {
    Run run(folder);
    run.apply(Answer::cancel);
    while (run.program.scene().shapes.size() < shapes)
        run.apply(action::AddShape{ShapeKind::circle});
}

std::vector<std::filesystem::path> kept_files(const Scratch& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& slot : std::filesystem::directory_iterator(folder.path("recovery"), missing)) {
        if (exists(slot.path() / "work.json", missing)) files.push_back(slot.path() / "work.json");
    }
    return files;
}

}  // namespace

TEST_CASE("work comes back whole after a crash and stays safe until it is saved") {
    const Scratch folder;
    const std::string file = folder.write("año 1.json", contents_of(fixture_path));
    std::string before;
    {
        Run run(folder);
        run.apply(action::OpenFiles{{file}});
        run.apply(action::SetPoint{{0.1 + 0.2, 7}});
        run.apply(ViewId::masks);
        run.apply(action::SetOffset{{3, -4}});
        before = scene_json(run.program.scene(), ViewId::masks);
    }
    Run(folder).apply(Answer::yes);
    {
        Run run(folder);
        run.apply(Answer::yes);
        CHECK(run.program.is_unsaved());
        CHECK(run.program.view() == ViewId::masks);
        CHECK(contents_of(file) == contents_of(fixture_path));
        run.apply(FileCommand::save);
        CHECK(contents_of(file) == before);
    }
    CHECK(std::filesystem::is_empty(folder.path("recovery")));
}

TEST_CASE("nothing is offered after quitting or after only playing with an example") {
    const Scratch folder;
    Run(folder).apply(action::SetPoint{{1, 1}});
    CHECK(kept_files(folder).empty());
    {
        Run run(folder);
        run.apply(action::AddShape{ShapeKind::circle});
        REQUIRE(eventually([&] { return kept_files(folder).size() == 1; }));
        run.apply(FileCommand::quit);
        run.apply(Answer::no);
    }
    CHECK(Run(folder).shapes_on_offer() == 0);
}

TEST_CASE("work that is put off is offered again and work that is discarded is not") {
    const Scratch folder;
    crash_with(2, folder);
    const std::filesystem::path older = kept_files(folder).at(0);
    last_write_time(older, last_write_time(older) - std::chrono::hours(1));
    crash_with(3, folder);
    {
        Run run(folder);
        CHECK(run.shapes_on_offer() == 3);
        run.apply(Answer::no);
        CHECK(run.shapes_on_offer() == 2);
        run.apply(FileCommand::quit);
        CHECK(run.program.documents().has_quit());
    }
    CHECK(Run(folder).shapes_on_offer() == 2);
    CHECK(kept_files(folder) == std::vector{older});
}

TEST_CASE("a running copy's work is not offered and a crashed one's is offered to one copy") {
    const Scratch folder;
    {
        Run busy(folder);
        busy.apply(action::AddShape{ShapeKind::circle});
        REQUIRE(eventually([&] { return kept_files(folder).size() == 1; }));
        Run other(folder);
        CHECK(other.shapes_on_offer() == 0);
        other.apply(FileCommand::quit);
    }
    const Run first(folder);
    const Run second(folder);
    CHECK(first.shapes_on_offer() == 2);
    CHECK(second.shapes_on_offer() == 0);
}

TEST_CASE("a half-drawn polygon and the work behind a lesson come back") {
    const Scratch folder;
    {
        Run run(folder);
        run.apply(ShapeCommand::draw_polygon);
        for (const Vec2 at : {Vec2{1, 1}, {3, 1}}) {
            run.apply(action::Press{{at}});
            run.apply(action::Release{});
        }
        run.apply(LessonCommand::start_first);
    }
    {
        Run run(folder);
        run.apply(Answer::yes);
        run.apply(FileCommand::quit);
        REQUIRE(run.program.dialog() == Dialog::confirm_discard);
    }
    Run run(folder);
    run.apply(Answer::yes);
    CHECK(run.program.editor().draft().value().vertices == Ring{{1, 1}, {3, 1}});
    CHECK(shapes_in(run.program.scene()) == std::vector{class_polygon});
}

TEST_CASE("recovered work is not saved over a file that has changed since") {
    const Scratch folder;
    const std::filesystem::path file = folder.write("a.json", contents_of(fixture_path));
    {
        Run run(folder);
        run.apply(action::OpenFiles{{file}});
        run.apply(action::SetPoint{{1, 1}});
    }
    last_write_time(file, last_write_time(file) + std::chrono::hours(1));
    Run run(folder);
    run.apply(Answer::yes);
    run.apply(FileCommand::save);
    CHECK(run.program.dialog() == Dialog::confirm_overwrite);
    CHECK(contents_of(file) == contents_of(fixture_path));
}

TEST_CASE("two copies with one file open do not save over each other unasked") {
    const Scratch folder;
    const std::filesystem::path file = folder.write("a.json", contents_of(fixture_path));
    Run first(folder);
    Run second(folder);
    for (Run* run : {&first, &second}) {
        run->apply(action::OpenFiles{{file}});
        run->apply(action::SetPoint{{run == &first ? 1.0 : 2.0, 0}});
    }
    for (Run* run : {&first, &first, &second}) run->apply(FileCommand::save);
    CHECK(first.program.dialog() == Dialog::none);
    second.apply(Answer::no);
    second.apply(action::SaveTo{file});
    CHECK(load_scene(file).scene.point.x == 1);
    second.apply(Answer::yes);
    CHECK(load_scene(file).scene.point.x == 2);
    CHECK_FALSE(second.program.is_unsaved());
}

TEST_CASE("damaged work is set aside and a folder that cannot be written is named") {
    const Scratch folder;
    crash_with(2, folder);
    resize_file(kept_files(folder).at(0), 50);
    CHECK_THAT(english(Run(folder).program.notice().value().text), mentions("set aside"));
    CHECK_FALSE(Run(folder).program.notice());

    const Scratch blocked;
    blocked.write("recovery", "a file where the folder should be");
    Run run(blocked);
    run.apply(action::AddShape{ShapeKind::circle});
    REQUIRE(eventually([&] { return run.recovery.update() == Recovery::News::some; }));
    CHECK_THAT(english(run.program.notice().value().text), mentions("would not survive a crash"));
    std::filesystem::remove(blocked.path("recovery"));
    CHECK(eventually([&] { return kept_files(blocked).size() == 1; }));
}

TEST_CASE("version 1 of recovered work opens whole") {
    const Work recovered = load_recovery(fixtures + "recovery_version_1.json");
    const Scene& scene = recovered.screen.scene;
    const Origin& work = recovered.origin;
    CHECK(shapes_in(scene) == std::vector{class_triangle});
    CHECK(scene.rule == BorderRule::open);
    CHECK(english(work.title) == "año.json");
    CHECK(scene.draft == Draft{{{1, 1}, {2, 0.1}}, 0});
    CHECK(work.file == "/gone/año.json");
    CHECK(work.stamp == FileStamp{-4639478400.25, 812});
    CHECK(work.imports == std::vector<std::filesystem::path>{"/maps/coast.wkt"});
}

TEST_CASE("work from a newer version is left where it is and older work is still offered") {
    const Scratch folder;
    crash_with(2, folder);
    const std::string newer = R"({"format": "hitlab-recovery", "version": 99})";
    std::filesystem::create_directory(folder.path("recovery/later"));
    const std::filesystem::path file = folder.write("recovery/later/work.json", newer);
    last_write_time(file, last_write_time(file) + std::chrono::hours(1));

    Run run(folder);
    CHECK_THAT(english(run.program.notice().value().text), mentions("left where it is"));
    run.recovery.update();
    CHECK(run.shapes_on_offer() == 2);
    CHECK(contents_of(file) == newer);
}

TEST_CASE("work in a stand-in is recovered without calling the user's scene unsaved") {
    const Scratch folder;
    {
        Run run(folder);
        run.apply(ViewId::pair);
        run.apply(action::Rename{1, "jib"});
    }
    Run run(folder);
    run.apply(Answer::yes);
    CHECK(run.program.document().scene().shapes[1].name() == "jib");
    CHECK(run.program.document().is_unsaved());
    CHECK_FALSE(run.program.workspace().users_document().is_unsaved());
}
