// What the screens of the built-in lessons show, and what a student's score counts.
#include <regex>
#include "app/io/link_text.hpp"
#include "app/learn/lesson_list.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/device.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

Picture lesson_picture(const App& app) {
    return figure_of(app.workspace().view(),
                     [&](MarkSheet& sheet) { app.session().lessons().mark(sheet); });
}

bool has_label(const Picture& picture, const std::string& pattern) {
    const std::regex wanted(pattern);
    return std::ranges::any_of(picture.marks, [&](const Mark& mark) {
        const auto* label = std::get_if<Label>(&mark);
        return label != nullptr && std::regex_search(label->text, wanted);
    });
}

bool has_line(const Picture& picture, Dash dash) {
    return std::ranges::any_of(picture.marks, [&](const Mark& mark) {
        return std::holds_alternative<Line>(mark) && std::get<Line>(mark).stroke.dash == dash;
    });
}

void check_names_are_drawn(const App& app, const Phrase& phrase) {
    const std::string said = phrase.in(Translator());
    const Picture picture = lesson_picture(app);
    const auto says = [&](const std::string& pattern) {
        return std::regex_search(said, std::regex(pattern));
    };
    CAPTURE(said);
    if (app.view() != ViewId::shapes && app.view() != ViewId::pair) return;
    const std::vector<Picture> beside = app.workspace().view().side_figures();
    if (says("dashed"))
        CHECK((has_line(beside.empty() ? picture : beside[0], Dash::dashed) ||
               picture.marks.size() > 24));
    if (app.view() == ViewId::pair || !app.display().shows_point()) return;
    if (says("\\bP\\b")) CHECK(has_label(picture, "^P\\b"));
    if (says("\\b[Tt]he ray\\b(?! test)") && app.status().lens() == Lens::summary)
        CHECK(has_line(picture, Dash::dotted));
    for (const std::string letter : {"B", "C", "D", "E"}) {
        if (says("\\b[A-E]?" + letter + "[A-E]?\\b")) CHECK(has_label(picture, "^" + letter + "$"));
    }
}

Feedback::Kind kind_shown(const App& app) {
    return app.lesson_run().value().feedback().value().kind;
}

}  // namespace

TEST_CASE("what a step names is drawn and the picture does not jump") {
    for (const SharedLesson& lesson : built_in_lessons()) {
        for (const LessonStep& step : lesson->steps) {
            if (!lesson->presenting && step.sets_code()) continue;
            CAPTURE(lesson->id, step.id);
            const App app;
            app.apply(action::ReduceMotion{true});
            app.apply(step_named(lesson->id, step.id));
            check_names_are_drawn(app, step.text);
            const Camera asked = app.camera();
            if (!std::holds_alternative<Prediction>(step.task)) continue;
            app.apply(LessonCommand::show_solution);
            check_names_are_drawn(app, step.explanation);
            CHECK((app.camera() == asked || app.view() == ViewId::masks));
        }
    }
}

TEST_CASE("no asked screen holds its answer") {
    Headless window({1280, 720});
    const App& app = window.program;
    for (const SharedLesson& lesson : built_in_lessons()) {
        for (const LessonStep& step : lesson->steps) {
            const auto* prediction = std::get_if<Prediction>(&step.task);
            if (prediction == nullptr) continue;
            CAPTURE(lesson->id, step.id);
            app.apply(step_named(lesson->id, step.id));
            window.frame(0.001);
            // A question on what an algorithm does next shows its work, and asks for no result.
            if (!app.display().is_hidden()) {
                CHECK(prediction->measure == nullptr);
                CHECK(app.workspace().view().explanation()->has_steps());
                continue;
            }
            CHECK(std::ranges::count(window.output.widgets, WidgetRole::status, &Widget::role) ==
                  0);
            CHECK(is_empty(window.output.layout.results));
            // Where the words give P's coordinates and ask where it is, seeing it would be the
            // answer.
            const bool gives_place = step.text.in(Translator()).find("{P}") != std::string::npos;
            if (gives_place && prediction->measure != nullptr &&
                prediction->measure->which == MeasureId::location)
                CHECK_FALSE(has_label(lesson_picture(app), "^P\\b"));
        }
    }
}

TEST_CASE("a hunt for a bug does not name it") {
    Headless window({1280, 720});
    window.program.apply(step_named("find-the-bug", "hunt"));
    window.settle();
    const std::string title = english(info_of(Mistake::vertex_twice).title);
    CHECK(std::ranges::none_of(window.output.widgets, [&](const Widget& widget) {
        return (widget.name + widget.value).find(title) != std::string::npos;
    }));
    CHECK(is_empty(window.output.layout.dock));
}

TEST_CASE("a wrong answer gets its own reason on the picture and another try") {
    Headless window({1280, 720});
    const App& app = window.program;
    app.apply(step_named("circle", "squares"));
    const auto reason_for = [&](double given) {
        app.apply(LessonCommand::reset);
        app.apply(action::GiveAnswer{given});
        return app.lesson_run().value().feedback().value().rebuttal.why.in(Translator());
    };
    CHECK_THAT(reason_for(3.606), mentions("the distance itself"));
    CHECK_THAT(reason_for(5), mentions("give 5 are on the dashed circle"));
    CHECK(has_label(lesson_picture(app), "^5$"));
    CHECK(app.display().is_hidden());
    window.settle();
    window.use("Try again");
    app.apply(action::GiveAnswer{13});
    CHECK(kind_shown(app) == Feedback::Kind::right);
    CHECK((app.score().answered == 1 && app.score().right == 0));
}

TEST_CASE("16.25 is no tie with 16") {
    const App app;
    app.apply(step_named("circle", "tie"));
    app.apply(action::SetPoint{{4, 0.5}});
    CHECK(app.lesson_run().value().is_open());
}

TEST_CASE("the score and an opened lesson outlast a restart") {
    const Scratch folder;
    FolderStorage storage(folder.path());
    Tab first(storage);
    first.apply(action::OpenFiles{{fixtures + "lesson_version_1.json"}});
    first.apply(action::StartPractice{{practice::Topic::push, 3}});
    first.apply(
        action::GiveAnswer{std::get<Prediction>(first.app.lesson_run().value().step().task).fixed});
    const Tab second(storage);
    const App& app = second.app;
    app.apply(action::StartPractice{{practice::Topic::push, 3}, 1});
    CHECK((app.score().answered == 1 && app.score().right == 1));
    app.apply(action::OpenKeptLesson{0});
    CHECK(app.lesson_run().value().lesson().id == "fixture");
}

TEST_CASE("lessons from links keep their progress apart") {
    const App app;
    for (const std::string title : {"One", "Two"}) {
        const std::string file =
            R"({"title": ")" + title +
            R"(", "steps": [{"title": "a", "text": "b"}, {"title": "c", "text": "d"}]})";
        app.apply(action::Paste{pack_link(
            R"({"format": "hitlab-link", "version": 1, "lesson": {"step": "1", "file": )" +
            json_string(file) + "}}")});
        app.apply(LessonCommand::next);
    }
    CHECK(app.progress().size() == 2);
}

TEST_CASE("a link to a step that has left the class opens it in its own lesson") {
    const App app;
    app.apply(action::Paste{pack_link(
        R"({"format": "hitlab-link", "version": 1, "lesson": {"id": "class", "step": "triangle/weights"}})")});
    CHECK(app.lesson_run().value().lesson().id == "triangle");
    CHECK(app.lesson_run().value().step().id == "weights");
}

TEST_CASE("a figure has the local view and the microscope and the corners' letters") {
    const Scratch folder;
    const App app(Translator(),
                  work_of(scene_of({{RotatedRectangle{{0, 0}, {6, 2}, 30}}}, {2, 1.5})));
    const auto exported = [&](const std::string& name) {
        app.apply(ShareCommand::export_svg);
        app.apply(action::SaveTo{folder.path(name)});
        return contents_of(folder.path(name));
    };
    app.apply(Layer::local_view);
    CHECK_THAT(exported("local.svg"), mentions(">LOCAL SPACE") && mentions(">D<"));
    app.apply(Lens::microscope);
    CHECK_THAT(exported("close.svg"), mentions(">EXACT<") && mentions(">THE USUAL FORMULA<"));
}

TEST_CASE("the answer to a question on GJK or EPA is drawn, and no hint speaks of dragging P") {
    const App app;
    app.apply(action::StartPractice{{GENERATE(practice::Topic::gjk, practice::Topic::epa), 3}});
    CHECK_THAT(english(app.status().hint) + english(app.status().touch_hint), !mentions("Drag P"));
    const auto lines = [&] {
        return std::ranges::count_if(lesson_picture(app).marks, [](const Mark& mark) {
            const auto* line = std::get_if<Line>(&mark);
            return line != nullptr && line->stroke.role == Role::third;
        });
    };
    CHECK(lines() == 0);
    app.apply(LessonCommand::show_solution);
    CHECK(lines() > 0);
}

TEST_CASE("while the answer is hidden, the room for a second picture says what it is for") {
    Headless window;
    window.program.apply(step_named("epa", "depth"));
    window.settle();
    CHECK_THAT(window.text(), mentions("A second picture comes with the answer."));
    window.program.apply(LessonCommand::show_solution);
    window.settle();
    CHECK_THAT(window.text(), !mentions("A second picture"));
}

TEST_CASE("a step's card comes before the question that is about the card") {
    Headless window;
    window.program.apply(step_named("gjk", "stop"));
    window.settle();
    const std::string text = window.text();
    REQUIRE_THAT(text, mentions("What should it do now?"));
    CHECK(text.find("Ask for the support point") < text.find("What should it do now?"));
}
