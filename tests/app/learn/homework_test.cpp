// Making an assignment, doing it, and marking it; and worksheets.
#include "app/base/utf8.hpp"
#include "app/learn/homework/draft_lesson.hpp"
#include "app/learn/practice/worksheet.hpp"
#include "app/marking/tasks.hpp"
#include "app/views/code/code_view.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

/// Where is P, two practice questions, and a function to write.
App teacher_with_draft() {
    App app;
    app.apply(LessonCommand::add_step);
    LessonDraft draft = app.document().scene().lesson;
    draft.title = "Week <1>";
    draft.is_assignment = true;
    draft.steps.at(0).question = "Where is {P}?";
    draft.steps.at(0).task = DraftMeasure{"location"};
    draft = with_step(draft, {.task = DraftPractice{"push", 2, 5}});
    app.apply(action::SetLessonDraft{
        with_step(draft, {.task = CodeTask::circles, .question = "Write it"})});
    return app;
}

std::string saved_as(const App& app, const Action& request, const std::filesystem::path& path) {
    app.apply(request);
    app.apply(action::SaveTo{path});
    return path_text(path);
}

/// A careless student is wrong about P and in the code, and skips a question.
std::string hand_in(const std::string& lesson, const std::string& name, bool is_careful,
                    const std::filesystem::path& path) {
    const App app;
    app.apply(action::OpenFiles{{lesson}});
    app.apply(action::GiveAnswer{is_careful ? 0.0 : 2.0});
    app.apply(LessonCommand::reset);
    app.apply(action::GiveAnswer{0});
    for (int i = 0; i < 2; ++i) {
        app.apply(LessonCommand::next);
        if (is_careful || i == 0)
            app.apply(action::GiveAnswer{
                std::get<Prediction>(app.lesson_run().value().step().task).fixed});
    }
    app.apply(LessonCommand::next);
    CHECK_FALSE(app.is_enabled(LessonCommand::show_solution));
    app.apply(action::SetEditorText{starter_source(
        CodeTask::circles, starter_from(is_careful ? "listing" : "squared-radii"), Translator())});
    app.apply(LessonCommand::next);
    CHECK_FALSE(app.is_unsaved());
    app.apply(action::SetStudent{name});
    return saved_as(app, LessonCommand::save_result, path);
}

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("a lesson is made in the form and previewed") {
    Headless window({1280, 1000});
    const App& app = window.program;
    app.apply(Layer::field);
    app.apply(LessonCommand::add_step);
    window.settle();
    for (const auto& [field, text] : {std::pair("Title of the lesson", "Mine"),
                                      {"Question", "Which?"},
                                      {"Choice A", "This"},
                                      {"Choice B", "That"}}) {
        window.use(field, WidgetRole::field);
        window.type(text);
        window.settle();
    }
    window.use("B is right");
    window.use("Preview");
    CHECK(app.display().shows(Layer::field));
    window.use("B) That");
    CHECK(app.lesson_run().value().feedback().value().kind == Feedback::Kind::right);
}

TEST_CASE("a lesson that is being made is undone and saved and recovered like a scene") {
    const Scratch folder;
    const App app = teacher_with_draft();
    const LessonDraft draft = app.document().scene().lesson;
    CHECK(app.is_unsaved());
    app.apply(WorkspaceCommand::undo);
    CHECK(app.document().scene().lesson.steps.size() == 1);
    app.apply(WorkspaceCommand::redo);
    app.apply(action::OpenExample{2});
    CHECK((app.dialog() == Dialog::none && app.document().scene().lesson == draft &&
           app.is_unsaved()));
    const App reloaded;
    reloaded.apply(action::Paste{app.stored_link()});
    CHECK(reloaded.document().scene().lesson == draft);
    const App reopened;
    reopened.apply(
        action::OpenFiles{{saved_as(app, FileCommand::save_as, folder.path("work.json"))}});
    CHECK(reopened.document().scene().lesson == draft);
}

TEST_CASE("a lesson that is not ready names the step and the cause") {
    Headless window({1280, 720}, teacher_with_draft());
    const App& app = window.program;
    LessonDraft draft = app.document().scene().lesson;
    draft.steps.at(0).task = DraftChoices{{"only one", ""}};
    app.apply(action::SetLessonDraft{draft});
    app.apply(DraftCommand::preview);
    window.settle();
    CHECK(std::ranges::any_of(window.output.widgets, [](const Widget& widget) {
        return widget.name.find("step 1: type at least two choices") != std::string::npos;
    }));
}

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
    const App teacher = teacher_with_draft();
    const std::string lesson = saved_as(teacher, DraftCommand::save, folder.path("week.json"));
    const std::string ana = hand_in(lesson, "Ana", true, folder.path("ana.json"));
    const std::string luis = hand_in(lesson, "=Luis <b>\x1b[2J", false, folder.path("luis.json"));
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
    window.program.apply(action::OpenFiles{{luis, ana, lesson}});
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

TEST_CASE("work that has been recovered is not replaced by an example without a question") {
    const App teacher = teacher_with_draft();
    const App app;
    app.apply(action::Paste{teacher.stored_link()});
    app.apply(action::OpenExample{2});
    CHECK(app.dialog() == Dialog::confirm_discard);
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
