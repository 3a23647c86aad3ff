// A student's code belongs to their record, wherever it was typed.
#include "app/session/recovery/recovery.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"

using namespace hitlab;

namespace {

const std::string release_0_2 = fixtures + "released_0_2/";

action::StartLesson circle_code_step() { return step_named("circle", "write"); }

std::string right_circle_code() {
    return starter_source(CodeTask::circle, {Starter::Kind::listing}, Translator());
}

std::string copied_by(Tab& tab, const Action& command) {
    tab.apply(command);
    return tab.app.session().take_clipboard_request().copy.value();
}

}  // namespace

TEST_CASE("code outlasts examples, practice and a restart, and is in the saved progress") {
    const Scratch folder;
    FragileStorage storage(folder.path("device"));
    Tab tab(storage);
    tab.apply(ViewId::code);
    tab.write_code("// one");
    CHECK_FALSE(tab.app.is_unsaved());
    tab.apply(ViewId::shapes);
    tab.apply(action::AddShape{ShapeKind::circle});
    tab.apply(action::OpenExample{2});
    tab.apply(action::Answer::no);
    tab.apply(action::StartPractice{{practice::Topic::ray, 1}});
    tab.apply(ViewId::code);
    CHECK(tab.code() == "// one");
    tab.write_code("// two");
    tab.apply(circle_code_step());
    tab.write_code("// three");
    tab.apply(ShareCommand::save_progress);
    tab.apply(action::SaveTo{folder.path("mine.json")});

    FragileStorage elsewhere(folder.path("other"));
    Tab other_device(elsewhere);
    other_device.apply(action::OpenFiles{{folder.path("mine.json")}});
    Tab restarted(storage);
    for (Tab* later : {&restarted, &other_device}) {
        later->apply(ViewId::code);
        CHECK(later->code() == "// two");
        later->apply(circle_code_step());
        CHECK(later->code() == "// three");
    }
}

TEST_CASE("showing the solution loses neither the code before it nor what is typed after it") {
    const Scratch folder;
    FragileStorage storage(folder.path());
    Tab tab(storage);
    tab.apply(circle_code_step());
    tab.write_code("half(done)");
    tab.apply(LessonCommand::show_solution);
    CHECK(tab.app.code().grades().passed());
    tab.write_code(tab.code() + "// a note of my own");
    Tab restarted(storage);
    restarted.apply(circle_code_step());
    CHECK_THAT(restarted.code(), mentions(right_circle_code()) && mentions("// half(done)") &&
                                     mentions("// a note of my own"));
    CHECK(restarted.app.score().right == 0);
}

TEST_CASE("two windows show the same code, and an undo is kept too") {
    const Scratch folder;
    FragileStorage storage(folder.path());
    Tab one(storage);
    Tab two(storage);
    one.apply(ViewId::code);
    two.apply(ViewId::code);
    one.write_code("// first");
    two.idle();
    CHECK(two.code() == "// first");
    two.write_code("// second");
    two.apply(WorkspaceCommand::undo);
    one.idle();
    CHECK((one.code() == "// first" && two.code() == "// first"));
    two.apply(WorkspaceCommand::redo);
    one.idle();
    CHECK(one.code() == "// second");
}

TEST_CASE("clearing the progress leaves no code to score for the next student") {
    const Scratch folder;
    FragileStorage storage(folder.path());
    Tab tab(storage);
    tab.apply(ViewId::code);
    tab.write_code("// mine");
    tab.apply(circle_code_step());
    tab.write_code(right_circle_code());
    REQUIRE(tab.app.score().right == 1);
    tab.apply(ViewId::lessons);
    tab.apply(LessonCommand::clear_progress);
    tab.apply(ViewId::code);
    tab.apply(WorkspaceCommand::undo);
    CHECK_THAT(tab.code(), !mentions("mine"));
    tab.apply(circle_code_step());
    CHECK(tab.app.lesson_run().value().is_open());
    CHECK(Tab(storage).app.record() == StudyRecord{});
}

TEST_CASE(
    "a link holds only the code that was chosen, and its reader is asked before it is taken") {
    const Scratch folder;
    FragileStorage storage(folder.path("sender"));
    Tab sender(storage);
    sender.apply(ViewId::code);
    sender.write_code("// polygon");
    sender.apply(action::ChooseTask{CodeTask::boxes});
    sender.write_code("// boxes");
    const auto enclosed = [](const std::string& link) {
        return parse_link(link, Translator()).work.value_or(Work{}).enclosed;
    };
    CHECK(enclosed(copied_by(sender, ShareCommand::copy_link)) ==
          Enclosures{{{CodeTask::boxes, {std::string("// boxes")}}}});
    CHECK_THAT(english(sender.app.notice().value().text), mentions("your code for “Two boxes”"));
    sender.apply(ViewId::shapes);
    CHECK(enclosed(copied_by(sender, ShareCommand::copy_link)).empty());
    sender.apply(circle_code_step());
    sender.write_code(right_circle_code());
    CHECK(enclosed(copied_by(sender, ShareCommand::copy_link)).empty());
    CHECK_THAT(english(sender.app.notice().value().text), mentions("without your code"));

    FragileStorage elsewhere(folder.path("reader"));
    Tab reader(elsewhere);
    reader.apply(action::AddShape{ShapeKind::circle});
    reader.apply(action::Paste{copied_by(sender, action::ShareWithCode{ShareCommand::copy_link})});
    CHECK(reader.app.lesson_run().value().is_open());
    CHECK((reader.app.record() == StudyRecord{} && reader.app.is_unsaved()));
    reader.apply(reader.app.notice().value().offer.value());
    CHECK(reader.code() == right_circle_code());
}

TEST_CASE("code in a released scene is offered, and stays in the file until it is taken") {
    const Scratch folder;
    const std::string file =
        folder.write("a.json", contents_of(release_0_2 + "scene_with_code.json"));
    const App app;
    app.apply(action::OpenFiles{{file}});
    CHECK(app.notice().value().offer == Command(ShareCommand::take_enclosures));
    CHECK((app.record().code.empty() && app.code().task() == CodeTask::triangle));
    CHECK(std::get<Triangle>(app.status().scene->shapes[0].shape().geometry).vertices[1] ==
          Vec2{5, 1});
    app.apply(ViewId::shapes);
    app.apply(FileCommand::save);
    CHECK_THAT(contents_of(file), mentions("my triangle") && mentions("half a circle"));

    const App reloaded;
    reloaded.apply(action::OpenLink{app.stored_link(), LinkOrigin::storage});
    CHECK(reloaded.record().code.empty());
    reloaded.apply(ShareCommand::take_enclosures);
    CHECK(reloaded.code().attempt().source.str() == "// my triangle\n");
    CHECK(reloaded.record().code.at("circle/write").source.str() == "// half a circle\n");
}

TEST_CASE("code that the released page or window stored moves to the record once") {
    const Scratch folder;
    std::filesystem::copy(release_0_2 + "student", folder.path());
    FragileStorage storage(folder.path());
    const bool is_page = GENERATE(false, true);
    std::filesystem::create_directories(folder.path("recovery/1"));
    std::filesystem::rename(folder.path("recovery.json"), folder.path("recovery/1/work.json"));
    const auto start = [&](Tab& tab) {
        if (is_page)
            tab.apply(action::OpenLink{contents_of(folder.path("work.link")), LinkOrigin::storage});
        if (!is_page) Recovery(folder.path(), tab.app.session()).update();
        tab.apply(action::Answer::cancel);
    };
    Tab first(storage);
    start(first);
    const StudyRecord record = Tab(storage).app.record();
    CHECK(record.code.at(own_code_key(CodeTask::triangle)).source.str() == "// my triangle\n");
    CHECK(record.code.at("circle/write").source.str() == "// half a circle\n");
    CHECK((record.code.size() == 3 && record.student == "Íñigo"));

    first.apply(LessonCommand::clear_progress);
    Tab second(storage);
    start(second);
    CHECK(second.app.record().code.empty());
}

TEST_CASE("a record that has gone from storage is written again") {
    const Scratch folder;
    FragileStorage storage(folder.path("device"));
    Tab tab(storage);
    tab.apply(ViewId::code);
    tab.write_code("// mine");
    storage.remove("answers.json");
    tab.idle();
    CHECK(Tab(storage).app.record().code == tab.app.record().code);
}
