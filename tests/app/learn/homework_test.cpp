// Doing an assignment and marking it; and worksheets.
#include "tests/support/homework.hpp"
#include "app/base/utf8.hpp"
#include "app/grading/tasks.hpp"
#include "app/learn/practice/worksheet.hpp"
#include "app/views/code/code_view.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("Finish offers the result of an assignment once and then leaves") {
    const Scratch folder;
    const App app;
    app.apply(action::OpenFiles{{folder.write(
        "a.json", R"({"title": "A", "assignment": true, "steps": [{"use": "circle/guess"}]})")}});
    app.apply(action::SetStudent{"Eva"});
    for (int i = 0; i < 5 && app.dialog() == Dialog::none; ++i) app.apply(LessonCommand::next);
    REQUIRE(app.dialog() == Dialog::save_file);
    app.apply(action::SaveTo{folder.path("eva.json")});
    app.apply(LessonCommand::next);
    CHECK((app.dialog() == Dialog::none && !app.lesson_run()));
}

TEST_CASE("an assignment is marked afresh and bad results are named") {
    const Scratch folder;
    const App teacher;
    make_assignment(teacher);
    const std::string lesson = saved_as(teacher, DraftCommand::save, folder.path("week.json"));
    const std::string ana = hand_in(lesson, "Ana", Care::careful, folder.path("ana.json"));
    const std::string luis =
        hand_in(lesson, "=Luis <b>\x1b[2J", Care::careless, folder.path("luis.json"));
    const std::string text = contents_of(ana);
    const std::string later = with_replaced(text, R"("edition":")", R"("edition":"0)");
    const std::string other = folder.write(
        "other.json", with_replaced(with_replaced(later, "own-", "x-"), "Week", "Month"));
    const Result csv =
        run_command({"marks", lesson, luis, ana, folder.write("twice.json", text),
                     folder.write("cut.json", text.substr(0, 90)), other, "--format", "csv"});
    CHECK(csv.status == 0);
    CHECK(csv.out == "name,file,score,out_of,1,2,3,4\n'=Luis <b> [2J," + luis +
                         ",1,4,0,1,,0\nAna," + ana + ",4,4,1,1,1,1\n");
    CHECK_THAT(csv.errors, mentions("twice.json: it is the same result") &&
                               mentions("cut.json: line 1") &&
                               mentions("other.json: it is for another assignment"));
    CHECK_THAT(run_command({"marks", lesson, luis, ana}).out,
               mentions("Where is {P}?") && mentions("outside (1)") &&
                   mentions("Squares each radius (1)") && !mentions("\x1b"));
    CHECK(run_command({"marks", lesson, other}).status == 1);

    // The teacher's own window knows the assignment, so the results alone will do.
    teacher.apply(action::OpenFiles{{ana}});
    Headless window({1280, 720}, App(Translator()));
    window.program.apply(action::OpenFiles{{luis, lesson}});
    window.program.apply(action::OpenFiles{{ana}});
    window.settle();
    window.use("Save to print…");
    window.program.apply(action::SaveTo{folder.path("marks.html")});
    CHECK_THAT(contents_of(folder.path("marks.html")), mentions("Week &lt;1&gt;") &&
                                                           mentions("1/4") && mentions("4/4") &&
                                                           !mentions("<b>"));
    CHECK((teacher.dialog() == Dialog::none && teacher.view() == ViewId::lessons));
}

TEST_CASE("a goal in an assignment is marked from the screen that met it") {
    const Scratch folder;
    const std::string lesson = folder.write(
        "goals.json",
        R"({"title": "Goals", "assignment": true, "steps": [{"use": "circle/unsquared"}, {"use": "boxes/corners-only"}, {"use": "broad-phase/thousand"}]})");
    const App app;
    app.apply(action::OpenFiles{{lesson}});
    app.apply(action::SetPoint{{3, 2}});
    app.apply(LessonCommand::next);
    app.apply(action::PlaceSecondShape{{3, 3}});
    app.apply(LessonCommand::next);
    app.apply(action::SetBroadPhase{BroadPhase::boxes});
    app.apply(action::SetStudent{"Eva"});
    const std::string result = saved_as(app, LessonCommand::save_result, folder.path("eva.json"));
    CHECK_THAT(run_command({"marks", lesson, result, "--format", "csv"}).out,
               mentions(",3,3,1,1,1"));
    const std::string moved =
        folder.write("moved.json", with_replaced(contents_of(result), "[3, 2]", "[1, 1]"));
    CHECK_THAT(run_command({"marks", lesson, moved, "--format", "csv"}).out,
               mentions(",2,3,0,1,1"));
}

TEST_CASE("another student starts an assignment afresh") {
    const App app;
    app.apply(PreferenceCommand::toggle_projector);
    app.apply(action::OpenFiles{{fixtures + "released_0_2/homework.json"}});
    app.apply(action::GiveAnswer{2});
    app.apply(action::GoToLessonStep{4});
    app.apply(action::SetEditorText{"// the first student's"});
    app.apply(LessonCommand::change_student);
    CHECK(app.record().code.empty());
    app.apply(action::GiveAnswer{0});
    CHECK(app.score().right == 1);
}

TEST_CASE("another student gets no work from an assignment that is no longer kept") {
    const App app;
    StudyRecord record;
    record.answers["lesson/old"]["s1"] = {.is_right = true};
    record.answers["circle"]["guess"] = {.is_right = true};
    for (const char* key :
         {"older/s1/circle", "circle/s1/circle", "circle/write", "your-code/circle"})
        record.code[key] = {std::string("// mine")};
    app.apply(action::ReplaceRecord{record});
    app.apply(action::OpenFiles{{fixtures + "released_0_2/homework.json"}});
    app.apply(LessonCommand::change_student);
    record.answers.erase("lesson/old");
    record.code.erase("older/s1/circle");
    record.code.erase("circle/s1/circle");
    CHECK(app.record().answers == record.answers);
    CHECK(app.record().code == record.code);
}

TEST_CASE("a worksheet takes topics and puts its key in another file") {
    const Scratch folder;
    const std::string sheet = path_text(folder.path("sheet.html"));
    const std::string key = path_text(folder.path("key.html"));
    CHECK(run_command(
              {"worksheet", "-o", sheet, "--key", key, "--topic", "sweep", "--topic", "boxes"})
              .status == 0);
    CHECK_THAT(contents_of(sheet), mentions("1. Time of impact") && mentions("2. Two boxes") &&
                                       !mentions("Answer key"));
    CHECK_THAT(contents_of(key), mentions("Answer key") && !mentions("<svg"));
    CHECK(run_command({"worksheet", "-o", sheet, "--key", sheet}).status == 2);
    CHECK(run_command({"worksheet", "-o", sheet, "--topic", "cubes"}).status == 2);

    const App app;
    app.apply(action::StartPractice{{practice::Topic::ray, 41}});
    CHECK_THAT(contents_of(saved_as(app, ShareCommand::export_worksheet, folder.path("set.html"))),
               mentions("worksheet 41") && mentions("2. Ray crossings"));
}
