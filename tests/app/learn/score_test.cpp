// What scores, what it is out of, and what the student is told.
#include "tests/app/helpers.hpp"
#include "tests/support/headless.hpp"

using namespace hitlab;

namespace {

void write_right_code(const App& app) {
    app.apply(action::SetEditorText{
        starter_source(app.code().task(), {Starter::Kind::listing}, Translator())});
    app.apply(action::Tick{1});
}

Feedback::Kind kind_of_feedback(const App& app) {
    return app.lesson_run().value().feedback().value().kind;
}

}  // namespace

TEST_CASE("skipped steps count, and the list says which remain") {
    Headless window({1280, 2400});
    const App& app = window.program;
    app.apply(action::StartLesson{find_built_in_lesson("circle"), 0});
    for (int step = 0; step < 10; ++step) app.apply(LessonCommand::next);
    write_right_code(app);
    app.apply(LessonCommand::next);
    window.settle();
    CHECK_THAT(window.text(), mentions("Right at the first try: 1 of 8."));
    app.apply(action::StartPractice{{practice::Topic::ray, 77}});
    for (int question = 0; question < 2; ++question) app.apply(LessonCommand::next);
    app.apply(action::GiveAnswer{std::get<Prediction>(app.lesson_run().value().step().task).fixed});
    app.apply(ViewId::lessons);
    window.settle();
    CHECK_THAT(
        window.text(),
        mentions("Read to the end. Steps 1, 4, 5, 6, 7, 9, 10 and 12 remain. Right at the first "
                 "try: 1 of 8."));
    window.use("Practise");
    CHECK_THAT(window.text(), mentions("Ray crossings, set 77. Right at the first try: 1 of 3."));
}

TEST_CASE("the path suggests the first lesson that has not been read to its end") {
    StudyRecord record;
    CHECK(next_on_path(record)->id == "three-answers");
    for (const LessonStep& step : built_in_lessons().front()->steps)
        record.done["three-answers"].insert(step.id);
    CHECK(next_on_path(record)->id == "circle");
    record.read.insert("circle");
    CHECK(next_on_path(record)->id == "rectangle");
}

TEST_CASE("no command but Show the solution costs a mark without asking first") {
    for (const auto& [lesson, step] : {std::pair("circle", "squares"),
                                       {"circle", "unsquared"},
                                       {"ray", "write"},
                                       {"bits", "guess"},
                                       {"boxes", "corners-only"},
                                       {"broad-phase", "five-zones"},
                                       {"tolerance", "ragged"}}) {
        const App model;
        model.apply(step_named(lesson, step));
        const CommandList commands = model.session().commands();
        for (const CommandInfo& info : commands.all()) {
            if (info.command.as<AnswerCommand>() ||
                info.command == Command(LessonCommand::show_solution))
                continue;
            CAPTURE(lesson, step, english(info.label));
            const App app;
            app.apply(step_named(lesson, step));
            app.apply(info.command);
            app.apply(info.command);
            CHECK(app.record().answers.empty());
        }
    }
}

TEST_CASE("an answer that was looked at first does not score") {
    const App app;
    const auto look = [&](Command command) {
        app.apply(command);
        REQUIRE(app.dialog() == Dialog::confirm);
        app.apply(action::Answer::yes);
    };
    app.apply(step_named("circle", "squares"));
    look(WorkspaceCommand::toggle_answer);
    CHECK_FALSE(app.display().is_hidden());
    app.apply(action::GiveAnswer{13});
    CHECK(kind_of_feedback(app) == Feedback::Kind::helped);
    app.apply(step_named("circle", "unsquared"));
    look(MistakeCommand::show_failure);
    CHECK(kind_of_feedback(app) == Feedback::Kind::shown);
    app.apply(step_named("three-answers", "two-answers"));
    look(MistakeCommand::toggle_hatching);
    app.apply(action::SetPoint{{3, 5}});
    CHECK(kind_of_feedback(app) == Feedback::Kind::helped);
    app.apply(step_named("ray", "write"));
    look(CodeCommand::toggle_mended_line);
    write_right_code(app);
    CHECK(kind_of_feedback(app) == Feedback::Kind::helped);
    CHECK(app.progress().empty());
    app.apply(LessonCommand::reset);
    CHECK((kind_of_feedback(app) == Feedback::Kind::helped && app.score().right == 0));
}

TEST_CASE("a student who declines to look keeps the mark") {
    const App app;
    app.apply(step_named("circle", "squares"));
    app.apply(Lens::steps);
    app.apply(action::Answer::cancel);
    CHECK(app.display().is_hidden());
    app.apply(action::GiveAnswer{13});
    CHECK(app.score().right == 1);
}

TEST_CASE("a question that was answered looks answered") {
    Headless window;
    const App& app = window.program;
    app.apply(step_named("circle", "guess"));
    window.settle();
    CHECK_THAT(window.text(), mentions("Showing the solution costs the mark"));
    window.use("A) inside");
    CHECK(window.widget("A) inside ✗").is_control());
    app.apply(LessonCommand::next);
    app.apply(LessonCommand::back);
    window.settle();
    CHECK_THAT(window.text(),
               mentions("Your first answer was “inside”") && !mentions("costs the mark"));
}

TEST_CASE("homework offers neither its answer key nor the finished function") {
    Headless window;
    const App& app = window.program;
    app.apply(action::OpenFiles{{fixtures + "released_0_2/homework.json"}});
    window.settle();
    window.use("Contents");
    CHECK_THAT(window.text(), mentions("Hand it in") && !mentions("Printable sheet"));
    window.gui.push(KeyPress{Key::escape});
    app.apply(action::GoToLessonStep{4});
    app.apply(action::SetEditorText{
        starter_source(CodeTask::circle, starter_from("unsquared-radius"), Translator())});
    window.settle();
    CHECK_THAT(window.text(), mentions("classic mistake") && !mentions("Step through") &&
                                  !mentions("mended line"));
    for (const Action& action :
         std::vector<Action>{Lens::steps, StepCommand::next, ViewId::shapes, Lens::steps,
                             Lens::mistakes, LessonCommand::save_sheet}) {
        app.apply(action);
        CHECK((app.status().dock == Dock::none && app.dialog() == Dialog::none));
    }
}

TEST_CASE("a practice question that is opened by a link shows no score before any answer") {
    Headless window;
    window.program.apply(action::StartPractice{{practice::Topic::ray, 77}, 4});
    window.settle();
    CHECK_THAT(window.text(), mentions("Question 5") && !mentions("right of"));
}
